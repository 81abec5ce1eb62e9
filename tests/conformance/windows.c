/*
 * Windows of all four kinds, and their properties.
 * ranks: 1 3
 */
#include "expect.h"

static int attribute_of(MPI_Win win, int key)
{
    int *value, found;
    MPI_Win_get_attr(win, key, &value, &found);
    EXPECT(found);
    return *value;
}

static void expect_attributes(MPI_Win win, int flavour, const void *base, MPI_Aint size, int unit)
{
    void *own_base;
    MPI_Aint *own_size;
    int found;
    MPI_Win_get_attr(win, MPI_WIN_BASE, &own_base, &found);
    MPI_Win_get_attr(win, MPI_WIN_SIZE, &own_size, &found);
    EXPECT(own_base == base || (UNDER_MPICH && flavour == MPI_WIN_FLAVOR_ALLOCATE));
    EXPECT_EQ(*own_size, size);
    EXPECT_EQ(attribute_of(win, MPI_WIN_DISP_UNIT), unit);
    EXPECT_EQ(attribute_of(win, MPI_WIN_CREATE_FLAVOR), flavour);
}

static void each_part_has_its_own_size_and_unit(void)
{
    int cells[MAX_RANKS + 1] = {0};
    const int unit = (rank + 1) * (int)sizeof(int);
    MPI_Win win;
    MPI_Win_create(cells, unit + (MPI_Aint)sizeof(int), unit, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    expect_attributes(win, MPI_WIN_FLAVOR_CREATE, cells, unit + (MPI_Aint)sizeof(int), unit);
    MPI_Win_fence(0, win);
    MPI_Put(&next, 1, MPI_INT, next, 1, 1, MPI_INT, win);
    MPI_Win_fence(0, win);
    EXPECT_EQ(cells[rank + 1], rank);
    MPI_Win_free(&win);
    EXPECT(win == MPI_WIN_NULL);
}

static void ranks_are_those_of_the_communicator(void)
{
    int *cell, first;
    MPI_Comm reversed;
    MPI_Win win;
    MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &reversed);
    MPI_Win_allocate(sizeof *cell, 1, MPI_INFO_NULL, reversed, &cell, &win);
    MPI_Comm_free(&reversed);
    expect_attributes(win, MPI_WIN_FLAVOR_ALLOCATE, cell, sizeof *cell, 1);
    *cell = rank;
    MPI_Win_fence(0, win);
    MPI_Get(&first, 1, MPI_INT, 0, 0, 1, MPI_INT, win);
    MPI_Win_fence(0, win);
    EXPECT_EQ(first, ranks - 1);
    MPI_Win_free(&win);
}

static void shared_parts_follow_each_other(void)
{
    int *own, *first, unit, member, members;
    MPI_Aint size;
    MPI_Comm host;
    MPI_Win win;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_rank(host, &member);
    MPI_Comm_size(host, &members);
    MPI_Win_allocate_shared(sizeof *own, sizeof *own, MPI_INFO_NULL, host, &own, &win);
    MPI_Win_shared_query(win, MPI_PROC_NULL, &size, &unit, &first);
    EXPECT(first + member == own && size == sizeof *own && unit == sizeof *own);
    MPI_Win_lock_all(MPI_MODE_NOCHECK, win);
    *own = member;
    MPI_Win_sync(win);
    MPI_Barrier(host);
    MPI_Win_sync(win);
    EXPECT_SEQUENCE(first, members, 0);
    MPI_Win_unlock_all(win);
    MPI_Win_free(&win);
    MPI_Comm_free(&host);
}

static void a_datatype_may_span_attachments(void)
{
    int cells[3] = {0, UNTOUCHED, 0};
    MPI_Aint own, theirs;
    MPI_Datatype ends = every_other_int(2);
    MPI_Win win;
    MPI_Win_create_dynamic(MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    expect_attributes(win, MPI_WIN_FLAVOR_DYNAMIC, MPI_BOTTOM, 0, 1);
    MPI_Win_attach(win, (char *)cells + 1, 0); /* an empty one overlaps nothing */
    MPI_Win_attach(win, &cells[0], sizeof(int));
    MPI_Win_attach(win, &cells[2], sizeof(int));
    MPI_Win_attach(win, &cells[2], 0);
    MPI_Win_detach(win, (char *)cells + 1);
    MPI_Get_address(cells, &own);
    MPI_Sendrecv(&own, 1, MPI_AINT, previous, 0, &theirs, 1, MPI_AINT, next, 0, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
    MPI_Win_fence(0, win);
    MPI_Put(INTS(rank, 7), 2, MPI_INT, next, theirs, 1, ends, win);
    MPI_Type_free(&ends);
    MPI_Win_fence(0, win);
    EXPECT_INTS(cells, previous, UNTOUCHED, 7);
    MPI_Win_detach(win, &cells[0]);
    MPI_Win_free(&win);
}

static int deletions, handled_code;

static int count_deletion(MPI_Win win, int key, void *value, void *state)
{
    deletions += win != MPI_WIN_NULL && key != MPI_KEYVAL_INVALID && value == state;
    return MPI_SUCCESS;
}

static void note_error(MPI_Win *win, int *code, ...) /* NOLINT(readability-non-const-parameter) */
{
    handled_code = *win == MPI_WIN_NULL ? MPI_SUCCESS : *code;
}

static void a_window_keeps_names_hints_attributes_and_handlers(void)
{
    char text[MPI_MAX_OBJECT_NAME];
    int number, key;
    MPI_Errhandler handler;
    MPI_Group group;
    MPI_Info info;
    MPI_Win win;
    MPI_Info_create(&info);
    MPI_Info_set(info, "accumulate_ordering", "none");
    MPI_Win_create(NULL, 0, 1, info, MPI_COMM_WORLD, &win);
    MPI_Info_free(&info);
    MPI_Win_get_info(win, &info);
    MPI_Info_get(info, "accumulate_ordering", sizeof text - 1, text, &number);
    EXPECT_STRING(text, "none");
    MPI_Info_free(&info);

    MPI_Win_set_name(win, "table");
    MPI_Win_get_name(win, text, &number);
    EXPECT_STRING(text, "table");
    MPI_Win_get_group(win, &group);
    MPI_Group_rank(group, &number);
    EXPECT_EQ(number, rank);
    MPI_Group_free(&group);

    MPI_Win_create_errhandler(note_error, &handler);
    MPI_Win_set_errhandler(win, handler);
    MPI_Errhandler_free(&handler);
    MPI_Win_call_errhandler(win, MPI_ERR_OTHER);
    EXPECT_EQ(handled_code, MPI_ERR_OTHER);

    MPI_Win_create_keyval(MPI_WIN_NULL_COPY_FN, count_deletion, &key, &number);
    MPI_Win_set_attr(win, key, &number);
    EXPECT_EQ(attribute_of(win, key), rank);
    MPI_Win_free(&win);
    MPI_Win_free_keyval(&key);
    EXPECT_EQ(deletions, 1);
}

int main(void)
{
    return RUN_TESTS(each_part_has_its_own_size_and_unit, ranks_are_those_of_the_communicator,
                     shared_parts_follow_each_other, a_datatype_may_span_attachments,
                     a_window_keeps_names_hints_attributes_and_handlers);
}
