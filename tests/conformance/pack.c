/*
 * MPI_Pack and MPI_Unpack, and MPI_PACKED on either side of a message.
 * ranks: 1 2
 */
#include "expect.h"

enum { CAPACITY = 256 };

typedef struct {
    char bytes[CAPACITY];
    int size, position;
} Parcel;

static void pack(Parcel *parcel, const void *data, int count, MPI_Datatype type)
{
    int before = parcel->size, bound;
    MPI_Pack_size(count, type, MPI_COMM_WORLD, &bound);
    MPI_Pack(data, count, type, parcel->bytes, CAPACITY, &parcel->size, MPI_COMM_WORLD);
    EXPECT(parcel->size >= before && parcel->size - before <= bound);
}

static void unpack(Parcel *parcel, void *data, int count, MPI_Datatype type)
{
    MPI_Unpack(parcel->bytes, parcel->size, &parcel->position, data, count, type, MPI_COMM_WORLD);
}

static Parcel shift_into_parcel(const void *data, int count, MPI_Datatype type)
{
    Parcel parcel = {0};
    MPI_Status status;
    MPI_Sendrecv(data, count, type, next, 0, parcel.bytes, CAPACITY, MPI_PACKED, previous, 0, MPI_COMM_WORLD,
                 &status);
    MPI_Get_count(&status, MPI_PACKED, &parcel.size);
    return parcel;
}

static void mixed_contents_make_a_round_trip(void)
{
    Parcel outgoing = {0};
    double weight = rank + 0.25;
    char word[3];
    int values[3];
    MPI_Datatype alternate = every_other_int(3);
    pack(&outgoing, "ab", 3, MPI_CHAR); /* leaves what follows unaligned */
    pack(&outgoing, &weight, 1, MPI_DOUBLE);
    pack(&outgoing, &rank, 0, MPI_INT);
    pack(&outgoing, INTS(1, 2, 3, 4, 5, 6), 1, alternate);
    MPI_Type_free(&alternate);

    Parcel incoming = shift_into_parcel(outgoing.bytes, outgoing.size, MPI_PACKED);
    unpack(&incoming, word, 3, MPI_CHAR);
    unpack(&incoming, &weight, 1, MPI_DOUBLE);
    unpack(&incoming, values, 3, MPI_INT);
    EXPECT_STRING(word, "ab");
    EXPECT(weight == previous + 0.25);
    EXPECT_INTS(values, 1, 3, 5);
    EXPECT_EQ(incoming.position, incoming.size);
}

static void a_typed_message_can_be_unpacked_in_pieces(void)
{
    int head, tail[4];
    MPI_Datatype spaced = every_other_int(1);
    Parcel parcel = shift_into_parcel(INTS(rank, 8, 9), 3, MPI_INT);
    fill_untouched(tail, 4);
    unpack(&parcel, &head, 1, MPI_INT);
    unpack(&parcel, tail, 2, spaced);
    EXPECT_EQ(head, previous);
    EXPECT_INTS(tail, 8, UNTOUCHED, 9, UNTOUCHED);
    MPI_Type_free(&spaced);
}

static void a_packed_message_can_be_received_typed(void)
{
    Parcel parcel = {0};
    MPI_Status status;
    int values[4];
    pack(&parcel, &rank, 1, MPI_INT);
    pack(&parcel, INTS(8, 9), 2, MPI_INT);
    MPI_Sendrecv(parcel.bytes, parcel.size, MPI_PACKED, next, 0, values, 4, MPI_INT, previous, 0,
                 MPI_COMM_WORLD, &status);
    EXPECT_STATUS(status, previous, 0, 3);
    EXPECT_INTS(values, previous, 8, 9);
}

static void a_parcel_can_be_broadcast(void)
{
    Parcel parcel = {0};
    int values[2];
    if (rank == 0)
        pack(&parcel, INTS(4, 5), 2, MPI_INT);
    MPI_Bcast(&parcel.size, 1, MPI_INT, 0, MPI_COMM_WORLD);
    MPI_Bcast(parcel.bytes, parcel.size, MPI_PACKED, 0, MPI_COMM_WORLD);
    unpack(&parcel, values, 2, MPI_INT);
    EXPECT_INTS(values, 4, 5);
}

int main(void)
{
    return RUN_TESTS(mixed_contents_make_a_round_trip, a_typed_message_can_be_unpacked_in_pieces,
                     a_packed_message_can_be_received_typed, a_parcel_can_be_broadcast);
}
