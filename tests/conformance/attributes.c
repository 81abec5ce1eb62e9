/*
 * Attributes on communicators and datatypes, and when their callbacks run.
 * ranks: 1 3
 */
#include "expect.h"

enum { ABSENT = -1 };

/* Attribute values point into this array, and are known by their index. A copy is the next element. */
static char tokens[8];

/* The extra state of a key: what its delete callback has seen. */
typedef struct {
    int count, tokens[8];
} Deletions;

static int token_index(const char *value, int found)
{
    return found ? (int)(value - tokens) : ABSENT;
}

static int copy_token(void *value, void *copy, int *keep)
{
    *(void **)copy = (char *)value + 1;
    *keep = true;
    return MPI_SUCCESS;
}

static int log_deletion(Deletions *log, void *value)
{
    log->tokens[log->count++] = token_index(value, true);
    return MPI_SUCCESS;
}

static int copy_from_comm(MPI_Comm comm, int key, void *state, void *value, void *copy, int *keep)
{
    (void)comm, (void)key, (void)state;
    return copy_token(value, copy, keep);
}

static int delete_from_comm(MPI_Comm comm, int key, void *value, void *state)
{
    (void)comm, (void)key;
    return log_deletion(state, value);
}

static int copy_from_type(MPI_Datatype type, int key, void *state, void *value, void *copy, int *keep)
{
    (void)type, (void)key, (void)state;
    return copy_token(value, copy, keep);
}

static int delete_from_type(MPI_Datatype type, int key, void *value, void *state)
{
    (void)type, (void)key;
    return log_deletion(state, value);
}

static int comm_token(MPI_Comm comm, int key)
{
    char *value = NULL;
    int found;
    MPI_Comm_get_attr(comm, key, &value, &found);
    return token_index(value, found);
}

static int type_token(MPI_Datatype type, int key)
{
    char *value = NULL;
    int found;
    MPI_Type_get_attr(type, key, &value, &found);
    return token_index(value, found);
}

static void replacing_and_deleting_call_back(void)
{
    Deletions deleted = {0};
    int key;
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, delete_from_comm, &key, &deleted);
    EXPECT_EQ(comm_token(MPI_COMM_WORLD, key), ABSENT);
    MPI_Comm_set_attr(MPI_COMM_WORLD, key, &tokens[rank]);
    MPI_Barrier(MPI_COMM_WORLD); /* no other rank's value may show through */
    EXPECT_EQ(comm_token(MPI_COMM_WORLD, key), rank);
    MPI_Comm_set_attr(MPI_COMM_WORLD, key, &tokens[5]);
    MPI_Comm_delete_attr(MPI_COMM_WORLD, key);
    EXPECT_EQ(comm_token(MPI_COMM_WORLD, key), ABSENT);
    EXPECT_EQ(deleted.count, 2);
    EXPECT_INTS(deleted.tokens, rank, 5);
    MPI_Comm_free_keyval(&key);
    EXPECT_EQ(key, MPI_KEYVAL_INVALID);
}

static void check_copying(MPI_Comm_copy_attr_function *copy_callback, int expected)
{
    MPI_Comm copy, split;
    int key;
    MPI_Comm_create_keyval(copy_callback, MPI_COMM_NULL_DELETE_FN, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_WORLD, key, &tokens[1]);
    MPI_Comm_dup(MPI_COMM_WORLD, &copy);
    MPI_Comm_split(MPI_COMM_WORLD, 0, 0, &split);
    EXPECT_EQ(comm_token(copy, key), expected);
    EXPECT_EQ(comm_token(split, key), ABSENT);
    MPI_Comm_free(&copy);
    MPI_Comm_free(&split);
    MPI_Comm_delete_attr(MPI_COMM_WORLD, key);
    MPI_Comm_free_keyval(&key);
}

static void only_dup_copies(void)
{
    check_copying(MPI_COMM_NULL_COPY_FN, ABSENT);
    check_copying(MPI_COMM_DUP_FN, 1);
    check_copying(copy_from_comm, 2);
}

static void a_freed_key_lasts_as_long_as_its_attributes(void)
{
    Deletions deleted = {0};
    MPI_Comm comm, copy;
    int key;
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    MPI_Comm_create_keyval(copy_from_comm, delete_from_comm, &key, &deleted);
    MPI_Comm_set_attr(comm, key, &tokens[3]);
    MPI_Comm_free_keyval(&key);
    MPI_Comm_dup(comm, &copy);
    EXPECT_EQ(deleted.count, 0);
    MPI_Comm_free(&copy);
    MPI_Comm_free(&comm);
    EXPECT_INTS(deleted.tokens, 4, 3, 0);
}

static void datatype_attributes(void)
{
    Deletions deleted = {0};
    MPI_Datatype type = every_other_int(2), copy;
    int keys[3];
    MPI_Type_create_keyval(copy_from_type, delete_from_type, &keys[0], &deleted);
    MPI_Type_create_keyval(MPI_TYPE_DUP_FN, MPI_TYPE_NULL_DELETE_FN, &keys[1], NULL);
    MPI_Type_create_keyval(MPI_TYPE_NULL_COPY_FN, MPI_TYPE_NULL_DELETE_FN, &keys[2], NULL);
    for (int i = 0; i < LENGTH(keys); i++)
        MPI_Type_set_attr(type, keys[i], &tokens[1]);
    MPI_Type_dup(type, &copy);
    EXPECT_INTS(INTS(type_token(copy, keys[0]), type_token(copy, keys[1]), type_token(copy, keys[2])), 2, 1,
                ABSENT);
    MPI_Type_delete_attr(type, keys[0]);
    EXPECT_EQ(type_token(type, keys[0]), ABSENT);
    MPI_Type_free(&copy);
    MPI_Type_free(&type);
    EXPECT_INTS(deleted.tokens, 1, 2, 0);
    for (int i = 0; i < LENGTH(keys); i++)
        MPI_Type_free_keyval(&keys[i]);
}

static int predefined(int key)
{
    int *value, found;
    MPI_Comm_get_attr(MPI_COMM_WORLD, key, &value, &found);
    EXPECT(found);
    return *value;
}

static void predefined_attributes(void)
{
    int host = predefined(MPI_HOST), io = predefined(MPI_IO), largest_tag = predefined(MPI_TAG_UB);
    EXPECT(host == MPI_PROC_NULL || (host >= 0 && host < ranks));
    EXPECT(io == MPI_ANY_SOURCE || io == MPI_PROC_NULL || (io >= 0 && io < ranks));
    EXPECT(predefined(MPI_LASTUSEDCODE) >= MPI_ERR_LASTCODE);
    EXPECT(largest_tag >= 32767);

    MPI_Status status;
    MPI_Sendrecv_replace(&host, 1, MPI_INT, next, largest_tag, previous, MPI_ANY_TAG, MPI_COMM_WORLD,
                         &status);
    EXPECT_STATUS(status, previous, largest_tag, 1);
}

static Deletions deleted_at_finalize;

/* MPI is still whole while MPI_Finalize deletes the attributes of MPI_COMM_SELF. */
static int communicate_at_finalize(MPI_Comm comm, int key, void *value, void *state)
{
    int finalized, count = 1;
    MPI_Finalized(&finalized);
    EXPECT(!finalized);
    MPI_Allreduce(MPI_IN_PLACE, &count, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    EXPECT_EQ(count, ranks);
    return delete_from_comm(comm, key, value, state);
}

static void leave_attributes_on_comm_self(void)
{
    int keys[3];
    const int setting_order[] = {1, 0, 2};
    for (int i = 0; i < LENGTH(keys); i++)
        MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, communicate_at_finalize, &keys[i],
                               &deleted_at_finalize);
    for (int i = 0; i < LENGTH(keys); i++) {
        MPI_Comm_set_attr(MPI_COMM_SELF, keys[setting_order[i]], &tokens[i + 1]);
        MPI_Comm_free_keyval(&keys[setting_order[i]]);
    }
}

int main(void)
{
    int result = RUN_TESTS(replacing_and_deleting_call_back, only_dup_copies,
                           a_freed_key_lasts_as_long_as_its_attributes, datatype_attributes,
                           predefined_attributes, leave_attributes_on_comm_self);
    EXPECT_INTS(deleted_at_finalize.tokens, 3, 2, 1, 0); /* last set, first deleted */
    return result;
}
