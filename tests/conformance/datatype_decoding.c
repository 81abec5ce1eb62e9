/*
 * Asking a datatype how it was made and what it is called.
 * ranks: 1
 */
#include "expect.h"

enum { MAX_ARGUMENTS = 16 };

typedef struct {
    int combiner;
    int int_count, address_count, type_count;
    int ints[MAX_ARGUMENTS];
    MPI_Aint addresses[MAX_ARGUMENTS];
    MPI_Datatype types[MAX_ARGUMENTS];
} Recipe;

#define WITH_INTS(...) .int_count = LENGTH(INTS(__VA_ARGS__)), .ints = {__VA_ARGS__}
#define WITH_ADDRESSES(...) .address_count = LENGTH(INTS(__VA_ARGS__)), .addresses = {__VA_ARGS__}
#define OF_FLOAT .type_count = 1, .types = {MPI_FLOAT}

/* Checks the recipe of a type made of predefined ones, then frees the type. */
#define EXPECT_RECIPE(type, ...) expect_recipe(HERE(#type), type, &(Recipe){__VA_ARGS__})

static Recipe decode(MPI_Datatype type)
{
    Recipe recipe = {0};
    MPI_Type_get_envelope(type, &recipe.int_count, &recipe.address_count, &recipe.type_count,
                          &recipe.combiner);
    if (recipe.combiner != MPI_COMBINER_NAMED)
        MPI_Type_get_contents(type, recipe.int_count, recipe.address_count, recipe.type_count, recipe.ints,
                              recipe.addresses, recipe.types);
    return recipe;
}

static void expect_recipe(Site site, MPI_Datatype type, const Recipe *expected)
{
    Recipe actual = decode(type);
    expect_part(site, "'s combiner", actual.combiner, expected->combiner);
    expect_part(site, "'s number of integers", actual.int_count, expected->int_count);
    expect_part(site, "'s number of addresses", actual.address_count, expected->address_count);
    expect_part(site, "'s number of datatypes", actual.type_count, expected->type_count);
    expect_ints(site, actual.ints, expected->ints, expected->int_count);
    for (int i = 0; i < expected->address_count; i++)
        expect_part(site, "'s address", actual.addresses[i], expected->addresses[i]);
    for (int i = 0; i < expected->type_count; i++)
        expect_part(site, " having the right part", actual.types[i] == expected->types[i], true);
    MPI_Type_free(&type);
}

static void regular_constructors(void)
{
    MPI_Datatype type;
    MPI_Type_dup(MPI_FLOAT, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_DUP, OF_FLOAT);
    MPI_Type_contiguous(0, MPI_FLOAT, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_CONTIGUOUS, WITH_INTS(0), OF_FLOAT);
    MPI_Type_vector(3, 2, 2, MPI_FLOAT, &type); /* contiguous in effect, but not by name */
    EXPECT_RECIPE(type, MPI_COMBINER_VECTOR, WITH_INTS(3, 2, 2), OF_FLOAT);
    MPI_Type_create_hvector(3, 2, -16, MPI_FLOAT, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_HVECTOR, WITH_INTS(3, 2), WITH_ADDRESSES(-16), OF_FLOAT);
    MPI_Type_create_resized(MPI_FLOAT, -4, 12, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_RESIZED, WITH_ADDRESSES(-4, 12), OF_FLOAT);
}

static void listed_blocks_keep_even_empty_ones(void)
{
    const int lengths[] = {3, 0}, displacements[] = {7, 1};
    const MPI_Aint offsets[] = {32, 8};
    MPI_Datatype type;
    MPI_Type_indexed(2, lengths, displacements, MPI_FLOAT, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_INDEXED, WITH_INTS(2, 3, 0, 7, 1), OF_FLOAT);
    MPI_Type_create_hindexed(2, lengths, offsets, MPI_FLOAT, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_HINDEXED, WITH_INTS(2, 3, 0), WITH_ADDRESSES(32, 8), OF_FLOAT);
    MPI_Type_create_indexed_block(2, 4, displacements, MPI_FLOAT, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_INDEXED_BLOCK, WITH_INTS(2, 4, 7, 1), OF_FLOAT);
    MPI_Type_create_hindexed_block(2, 4, offsets, MPI_FLOAT, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_HINDEXED_BLOCK, WITH_INTS(2, 4), WITH_ADDRESSES(32, 8), OF_FLOAT);
    MPI_Type_create_struct(2, lengths, offsets, (MPI_Datatype[]){MPI_CHAR, MPI_DOUBLE}, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_STRUCT, WITH_INTS(2, 3, 0), WITH_ADDRESSES(32, 8), .type_count = 2,
                  .types = {MPI_CHAR, MPI_DOUBLE});
}

static void array_constructors(void)
{
    MPI_Datatype type;
    MPI_Type_create_subarray(2, INTS(6, 5), INTS(4, 3), INTS(2, 1), MPI_ORDER_FORTRAN, MPI_FLOAT, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_SUBARRAY, WITH_INTS(2, 6, 5, 4, 3, 2, 1, MPI_ORDER_FORTRAN), OF_FLOAT);
    MPI_Type_create_darray(3, 2, 1, INTS(9), INTS(MPI_DISTRIBUTE_CYCLIC), INTS(MPI_DISTRIBUTE_DFLT_DARG),
                           INTS(3), MPI_ORDER_C, MPI_FLOAT, &type);
    EXPECT_RECIPE(type, MPI_COMBINER_DARRAY,
                  WITH_INTS(3, 2, 1, 9, MPI_DISTRIBUTE_CYCLIC, MPI_DISTRIBUTE_DFLT_DARG, 3, MPI_ORDER_C),
                  OF_FLOAT);
}

static void a_derived_part_is_the_callers_to_free(void)
{
    MPI_Datatype inner, outer;
    MPI_Type_vector(2, 1, 5, MPI_FLOAT, &inner);
    MPI_Type_contiguous(3, inner, &outer);
    MPI_Type_free(&inner);
    for (int round = 0; round < 2; round++)
        EXPECT_RECIPE(decode(outer).types[0], MPI_COMBINER_VECTOR, WITH_INTS(2, 1, 5), OF_FLOAT);
    MPI_Type_free(&outer);
}

static void expect_name(MPI_Datatype type, const char *expected)
{
    char name[MPI_MAX_OBJECT_NAME];
    int length;
    MPI_Type_get_name(type, name, &length);
    EXPECT_STRING(name, expected);
    EXPECT_EQ(length, strlen(expected));
}

static void expect_predefined(MPI_Datatype type, const char *name, size_t bytes)
{
    int size;
    expect_name(type, name);
    MPI_Type_size(type, &size);
    EXPECT_EQ(size, bytes);
    EXPECT_EQ(decode(type).combiner, MPI_COMBINER_NAMED);
}

static void predefined_types(void)
{
    expect_predefined(MPI_BYTE, "MPI_BYTE", 1);
    expect_predefined(MPI_LONG_LONG_INT, "MPI_LONG_LONG_INT", sizeof(long long));
    expect_predefined(MPI_INT, "MPI_INT", sizeof(int));
    expect_predefined(MPI_WCHAR, "MPI_WCHAR", sizeof L'a');
    expect_predefined(MPI_UINT16_T, "MPI_UINT16_T", 2);
    expect_predefined(MPI_LONG_DOUBLE, "MPI_LONG_DOUBLE", sizeof(long double));
    expect_predefined(MPI_AINT, "MPI_AINT", sizeof(MPI_Aint));
    expect_predefined(MPI_SHORT_INT, "MPI_SHORT_INT", sizeof(short) + sizeof(int));
    expect_predefined(MPI_DOUBLE_INT, "MPI_DOUBLE_INT", sizeof(double) + sizeof(int));
}

static void derived_types_start_unnamed(void)
{
    char name[] = "halo face";
    MPI_Datatype type = every_other_int(2);
    expect_name(type, "");
    MPI_Type_set_name(type, name);
    name[0] = '?';
    expect_name(type, "halo face");
    MPI_Type_free(&type);
}

int main(void)
{
    return RUN_TESTS(regular_constructors, listed_blocks_keep_even_empty_ones, array_constructors,
                     a_derived_part_is_the_callers_to_free, predefined_types, derived_types_start_unnamed);
}
