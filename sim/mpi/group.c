#include "sim/mpi/group.h"

#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/mpi/process.h"

#include <string.h>
#include <xxhash.h>

struct Group {
    int references;
    int size;
    const int32_t *ranks;
    guint hash;
    GHashTable *members; /* by rank; built by the first search */
};

static Group empty_group = {.references = 1};

/* Every other group, once: ranks mostly build the same ones, and a copy each would take quadratic memory. */
static GHashTable *live_groups;

static guint hash_of(const void *group)
{
    return ((const Group *)group)->hash;
}

static gboolean have_same_ranks(const void *first, const void *second)
{
    const Group *left = first, *right = second;
    return left->size == right->size && memcmp(left->ranks, right->ranks, left->size * sizeof(int32_t)) == 0;
}

Group *group_new(const int32_t *ranks, int size)
{
    if (size == 0)
        return group_ref(&empty_group);
    if (!live_groups)
        live_groups = g_hash_table_new(hash_of, have_same_ranks);

    const size_t bytes = size * sizeof *ranks;
    const Group wanted = {.size = size, .ranks = ranks, .hash = XXH3_64bits(ranks, bytes)};
    Group *group = g_hash_table_lookup(live_groups, &wanted);
    if (!group) {
        group = g_memdup2(&wanted, sizeof wanted);
        group->ranks = g_memdup2(ranks, bytes);
        g_hash_table_add(live_groups, group);
    }
    return group_ref(group);
}

Group *group_ref(Group *group)
{
    group->references++;
    return group;
}

void group_unref(Group *group)
{
    if (--group->references > 0)
        return;
    g_hash_table_remove(live_groups, group);
    g_clear_pointer(&group->members, g_hash_table_unref);
    g_free((void *)group->ranks);
    g_free(group);
}

int group_size(const Group *group)
{
    return group->size;
}

const int32_t *group_ranks(const Group *group)
{
    return group->ranks;
}

int group_member_of(Group *group, int rank)
{
    if (!group->members) {
        group->members = g_hash_table_new(NULL, NULL);
        for (int i = 0; i < group->size; i++)
            g_hash_table_insert(group->members, GINT_TO_POINTER(group->ranks[i]), GINT_TO_POINTER(i));
    }
    void *member;
    if (!g_hash_table_lookup_extended(group->members, GINT_TO_POINTER(rank), NULL, &member))
        return MPI_UNDEFINED;
    return GPOINTER_TO_INT(member);
}

int group_compare(Group *left, Group *right)
{
    if (left == right)
        return MPI_IDENT;
    if (left->size != right->size)
        return MPI_UNEQUAL;
    for (int i = 0; i < left->size; i++)
        if (group_member_of(right, left->ranks[i]) == MPI_UNDEFINED)
            return MPI_UNEQUAL;
    return MPI_SIMILAR;
}

MPI_Group group_handle(Call *call, Group *group)
{
    if (group->size > 0)
        return handle_new(call, HANDLE_GROUP, group);
    group_unref(group);
    return handle_of_predefined(HANDLE_GROUP, PREDEFINED_GROUP_EMPTY);
}

bool arg_group(Call *call, const char *name, MPI_Group handle, Group **group)
{
    if (handle_predefined(HANDLE_GROUP, handle))
        *group = &empty_group;
    else
        *group = handle_resolve(call, HANDLE_GROUP, name, handle);
    return *group != NULL;
}

bool arg_group_member(Call *call, const char *name, const int *members, int index, const Group *group)
{
    if (members[index] >= 0 && members[index] < group->size)
        return true;
    return call_reject(call, MPI_ERR_RANK, "%s[%d] is %d, but the group has %d member%s", name, index,
                       members[index], group->size, plural(group->size));
}

void mpi_group_size(Call *call G_GNUC_UNUSED, Group *group, int *size)
{
    *size = group->size;
}

void mpi_group_rank(Call *call, Group *group, int *rank)
{
    *rank = group_member_of(group, call->process->rank);
}

void mpi_group_translate_ranks(Call *call, Group *group1, int n, const int *ranks1, Group *group2,
                               int *ranks2)
{
    if (!arg_array(call, "ranks1", ranks1, n) || !arg_array(call, "ranks2", ranks2, n))
        return;
    for (int i = 0; i < n; i++) {
        if (ranks1[i] == MPI_PROC_NULL)
            ranks2[i] = MPI_PROC_NULL;
        else if (arg_group_member(call, "ranks1", ranks1, i, group1))
            ranks2[i] = group_member_of(group2, group1->ranks[ranks1[i]]);
        else
            return;
    }
}

void mpi_group_compare(Call *call G_GNUC_UNUSED, Group *group1, Group *group2, int *result)
{
    *result = group_compare(group1, group2);
}

/* Constructors may return MPI_GROUP_EMPTY, so it can be freed like their other results. */
void mpi_group_free(Call *call, MPI_Group *handle)
{
    if (!handle_predefined(HANDLE_GROUP, *handle)) {
        Group *group = handle_resolve_to_free(call, HANDLE_GROUP, "group", *handle);
        if (!group)
            return;
        handle_free(call, HANDLE_GROUP, *handle);
        group_unref(group);
    }
    *handle = MPI_GROUP_NULL;
}
