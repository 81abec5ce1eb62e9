/*
 * Info objects, and hints on communicators.
 * ranks: 1 2
 */
#include "expect.h"

static MPI_Info two_hints(void)
{
    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, "colour", "green");
    MPI_Info_set(info, "shape", "round");
    return info;
}

static int key_count(MPI_Info info)
{
    int count;
    MPI_Info_get_nkeys(info, &count);
    return count;
}

/* The result lasts until the next call. */
static const char *lookup(MPI_Info info, const char *key, int max_length)
{
    static char value[MPI_MAX_INFO_VAL + 1];
    int found;
    MPI_Info_get(info, key, max_length, value, &found);
    return found ? value : "(absent)";
}

static void set_replace_and_delete(void)
{
    MPI_Info info = two_hints();
    MPI_Info_set(info, "colour", "red");
    EXPECT_EQ(key_count(info), 2);
    EXPECT_STRING(lookup(info, "colour", MPI_MAX_INFO_VAL), "red");
    EXPECT_STRING(lookup(info, "Colour", MPI_MAX_INFO_VAL), "(absent)");
    MPI_Info_delete(info, "colour");
    EXPECT_EQ(key_count(info), 1);
    EXPECT_STRING(lookup(info, "colour", MPI_MAX_INFO_VAL), "(absent)");
    MPI_Info_free(&info);
    EXPECT(info == MPI_INFO_NULL);
}

static void lengths_leave_out_the_terminator(void)
{
    MPI_Info info = two_hints();
    int length, found;
    MPI_Info_get_valuelen(info, "shape", &length, &found);
    EXPECT(found);
    EXPECT_EQ(length, 5);
    EXPECT_STRING(lookup(info, "shape", length), "round");
    MPI_Info_get_valuelen(info, "size", &length, &found);
    EXPECT(!found);
    EXPECT_EQ(length, 5);
    MPI_Info_free(&info);
}

static void a_duplicate_is_independent_and_in_the_same_order(void)
{
    MPI_Info info = two_hints(), copy;
    MPI_Info_dup(info, &copy);
    EXPECT_EQ(key_count(copy), 2);
    for (int i = 0; i < 2; i++) {
        char key[MPI_MAX_INFO_KEY + 1], copied_key[MPI_MAX_INFO_KEY + 1];
        MPI_Info_get_nthkey(info, i, key);
        MPI_Info_get_nthkey(copy, i, copied_key);
        EXPECT_STRING(copied_key, key);
        MPI_Info_set(info, key, "changed");
    }
    MPI_Info_free(&info);
    EXPECT_STRING(lookup(copy, "colour", MPI_MAX_INFO_VAL), "green");
    MPI_Info_free(&copy);
}

/* A library may drop hints it does not know, so only the ownership of the objects is certain. */
static void communicators_accept_unknown_hints(void)
{
    MPI_Info info = two_hints(), in_use;
    MPI_Comm comm;
    MPI_Comm_dup_with_info(MPI_COMM_WORLD, info, &comm);
    MPI_Comm_set_info(comm, info);
    MPI_Info_free(&info);
    MPI_Comm_get_info(comm, &in_use);
    MPI_Comm_free(&comm);
    EXPECT(key_count(in_use) >= 0);
    MPI_Info_free(&in_use);
}

static void the_environment_can_be_read(void)
{
    EXPECT(key_count(MPI_INFO_ENV) >= 0);
}

int main(void)
{
    return RUN_TESTS(set_replace_and_delete, lengths_leave_out_the_terminator,
                     a_duplicate_is_independent_and_in_the_same_order, communicators_accept_unknown_hints,
                     the_environment_can_be_read);
}
