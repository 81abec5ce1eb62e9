#include "sim/mpi/caucus.h"

#include "generated/implementations.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/process.h"

/* Nobody leaves one before all have come, so a group has only one at a time, whatever the tags. */
typedef struct {
    CommShared *shared;
    int joined;
} Caucus;

static void free_caucus(void *caucus)
{
    comm_shared_unref(((Caucus *)caucus)->shared);
    g_free(caucus);
}

static Caucus *find_caucus(Call *call, CommShared *parent, Group *group, const char *name)
{
    if (!parent->caucuses)
        parent->caucuses = g_hash_table_new_full(NULL, NULL, NULL, free_caucus);
    Caucus *caucus = g_hash_table_lookup(parent->caucuses, group);
    if (!caucus) {
        caucus = g_new(Caucus, 1);
        *caucus = (Caucus){.shared = comm_shared_new(call, group_ref(group), parent->id)};
        comm_shared_name(caucus->shared, name);
        g_hash_table_insert(parent->caucuses, group, caucus);
    }
    return caucus;
}

Comm *caucus_join(Call *call, Comm *comm, Group *group, int tag, const char *name)
{
    Caucus *caucus = find_caucus(call, comm->shared, group, name);
    g_autoptr(Comm) own =
        comm_new(g_rc_box_acquire(caucus->shared), group_member_of(group, call->process->rank), comm);
    g_autofree char *terms = g_strdup_printf("tag %d", tag);
    if (!conference_agrees(call, own, terms))
        return NULL;
    if (++caucus->joined == own->size)
        g_hash_table_remove(comm->shared->caucuses, group);
    return g_steal_pointer(&own);
}

void mpi_comm_create_group(Call *call, Comm *comm, Group *group, int tag, MPI_Comm *result)
{
    if (!arg_intracomm(call, "comm", comm) || !arg_subgroup(call, comm, group))
        return;
    *result = MPI_COMM_NULL;
    if (group_member_of(group, call->process->rank) == MPI_UNDEFINED)
        return;
    g_autoptr(Comm) caucus = caucus_join(call, comm, group, tag, "a group");
    if (caucus)
        *result = comm_publish(call, comm_duplicate(call, caucus))->handle;
}
