/*
 * Derived datatypes in messages: padding, absolute addresses, unlike layouts and lifetimes.
 * ranks: 1 2 3
 */
#include "expect.h"

#include <stddef.h>

typedef struct {
    char kind;
    double position[2];
    short charge;
} Particle;

static MPI_Datatype particle_type(void)
{
    const MPI_Aint offsets[] = {offsetof(Particle, kind), offsetof(Particle, position),
                                offsetof(Particle, charge)};
    MPI_Datatype type;
    MPI_Type_create_struct(3, INTS(1, 2, 1), offsets, (MPI_Datatype[]){MPI_CHAR, MPI_DOUBLE, MPI_SHORT},
                           &type);
    MPI_Type_commit(&type);
    return type;
}

static void shift(const void *outgoing, int count, MPI_Datatype type, void *incoming, int capacity,
                  MPI_Datatype as)
{
    MPI_Sendrecv(outgoing, count, type, next, 0, incoming, capacity, as, previous, 0, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
}

static void a_struct_is_padded_to_its_alignment(void)
{
    MPI_Datatype particle = particle_type();
    MPI_Aint lower_bound, extent;
    int size;
    MPI_Type_size(particle, &size);
    EXPECT_EQ(size, sizeof(char) + 2 * sizeof(double) + sizeof(short));
    MPI_Type_get_extent(particle, &lower_bound, &extent);
    EXPECT_EQ(extent, sizeof(Particle));
    MPI_Type_get_true_extent(particle, &lower_bound, &extent);
    EXPECT_EQ(extent, offsetof(Particle, charge) + sizeof(short));
    MPI_Type_free(&particle);
}

static void padding_is_not_transferred(void)
{
    enum { PAINT = 0x5a };
    const Particle outgoing[2] = {{'e', {1, 2}, -1}, {'p', {3, rank}, 1}};
    Particle incoming[2];
    MPI_Datatype particle = particle_type();
    memset(incoming, PAINT, sizeof incoming);
    shift(outgoing, 2, particle, incoming, 2, particle);
    EXPECT(incoming[0].kind == 'e' && incoming[0].position[1] == 2 && incoming[0].charge == -1);
    EXPECT(incoming[1].kind == 'p' && incoming[1].position[1] == previous && incoming[1].charge == 1);
    const unsigned char *bytes = (const unsigned char *)incoming;
    EXPECT_EQ(bytes[offsetof(Particle, position) - 1], PAINT);
    EXPECT_EQ(bytes[sizeof(Particle) - 1], PAINT);
    MPI_Type_free(&particle);
}

static MPI_Datatype absolute_type(const double *weight, const int *labels)
{
    MPI_Aint addresses[2];
    MPI_Datatype type;
    MPI_Get_address(weight, &addresses[0]);
    MPI_Get_address(labels, &addresses[1]);
    MPI_Type_create_struct(2, INTS(1, 2), addresses, (MPI_Datatype[]){MPI_DOUBLE, MPI_INT}, &type);
    MPI_Type_commit(&type);
    return type;
}

/* The variables are static so that the compiler cannot assume the calls leave them alone. */
static void absolute_addresses(void)
{
    static double weight, received_weight;
    static int labels[2], received_labels[2];
    weight = rank + 0.5;
    fill_sequence(labels, 2, rank);
    MPI_Datatype from = absolute_type(&weight, labels),
                 into = absolute_type(&received_weight, received_labels);
    shift(MPI_BOTTOM, 1, from, MPI_BOTTOM, 1, into);
    EXPECT(received_weight == previous + 0.5);
    EXPECT_SEQUENCE(received_labels, 2, previous);

    MPI_Bcast(MPI_BOTTOM, 1, from, ranks - 1, MPI_COMM_WORLD);
    EXPECT_SEQUENCE(labels, 2, ranks - 1);
    MPI_Type_free(&from);
    MPI_Type_free(&into);
}

static void address_arithmetic(void)
{
    int values[4] = {0};
    MPI_Aint first, last;
    MPI_Get_address(&values[0], &first);
    MPI_Get_address(&values[3], &last);
    EXPECT_EQ(MPI_Aint_diff(last, first), 3 * sizeof(int));
    EXPECT_EQ(MPI_Aint_add(first, 3 * sizeof(int)), last);
}

static void receiving_columns_transposes(void)
{
    MPI_Datatype column, interleaved;
    int matrix[2 * 3];
    MPI_Type_vector(2, 1, 3, MPI_INT, &column);
    MPI_Type_create_resized(column, 0, sizeof(int), &interleaved);
    MPI_Type_commit(&interleaved);
    shift(INTS(0, 1, 2, 3, 4, 5), 6, MPI_INT, matrix, 3, interleaved);
    EXPECT_INTS(matrix, 0, 2, 4, 1, 3, 5);
    MPI_Type_free(&column);
    MPI_Type_free(&interleaved);
}

static void receiving_backwards_reverses(void)
{
    MPI_Datatype backwards;
    int values[5];
    fill_untouched(values, 5);
    MPI_Type_vector(3, 1, -2, MPI_INT, &backwards);
    MPI_Type_commit(&backwards);
    MPI_Type_commit(&backwards); /* a second commit is harmless */
    shift(INTS(1, 2, 3), 3, MPI_INT, &values[4], 1, backwards);
    EXPECT_INTS(values, 3, UNTOUCHED, 2, UNTOUCHED, 1);
    MPI_Type_free(&backwards);
}

static void a_type_may_be_freed_while_in_use(void)
{
    static int outgoing[2 * LARGE], incoming[2 * LARGE];
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Datatype original = every_other_int(LARGE), copy;
    fill_sequence(outgoing, 2 * LARGE, rank);
    fill_untouched(incoming, 2 * LARGE);
    MPI_Type_dup(original, &copy); /* committed, as its original is */
    MPI_Irecv(incoming, 1, original, previous, 0, MPI_COMM_WORLD, &requests[0]);
    MPI_Send_init(outgoing, 1, copy, next, 0, MPI_COMM_WORLD, &requests[1]);
    MPI_Type_free(&original);
    MPI_Type_free(&copy);
    EXPECT(original == MPI_DATATYPE_NULL);

    MPI_Datatype usurper = particle_type(); /* likely to reuse whatever was released too early */
    MPI_Start(&requests[1]);
    MPI_Waitall(2, requests, statuses);
    for (int i = 0; i < 2 * LARGE; i++)
        EXPECT_EQ(incoming[i], i % 2 ? UNTOUCHED : previous + i);
    MPI_Request_free(&requests[1]);
    MPI_Type_free(&usurper);
}

int main(void)
{
    return RUN_TESTS(a_struct_is_padded_to_its_alignment, padding_is_not_transferred, absolute_addresses,
                     address_arithmetic, receiving_columns_transposes, receiving_backwards_reverses,
                     a_type_may_be_freed_while_in_use);
}
