#include "sim/coll/entry.h"

#include "sim/coll/problem.h"

#include <glib.h>

EntryData entry_data(const CollectiveEvent *entry, const void *data)
{
    if (!data)
        return (EntryData){0};
    const Amount *sent = data, *expected = sent + entry->sends;
    const int32_t *sources = (const int32_t *)(expected + entry->receives);
    const int32_t *destinations = sources + entry->indegree;
    return (EntryData){sent,
                       expected,
                       {entry->dimensions > 0, (int)entry->dimensions, (int)entry->indegree,
                        (int)entry->outdegree, (const GridAxis *)(destinations + entry->outdegree), sources,
                        destinations}};
}

static bool neighbours_are_sound(Neighbours neighbours, int size)
{
    for (int i = 0; i < neighbours.indegree + neighbours.outdegree; i++)
        if (neighbours.sources[i] != NULL_RANK && (uint32_t)neighbours.sources[i] >= (uint32_t)size)
            return false;
    return !neighbours.is_grid ||
           (neighbours.indegree == 2 * neighbours.dimensions && neighbours.outdegree == neighbours.indegree);
}

static MemberRun group_of(const CommEntry *comm, bool is_second)
{
    const int boundary = CLAMP(comm->origin.second_group, 0, comm->size);
    return is_second || !boundary ? (MemberRun){boundary, comm->size - boundary} : (MemberRun){0, boundary};
}

MemberRun entry_own_group(const CollectiveEvent *entry, const CommEntry *comm)
{
    return group_of(comm, entry->member >= comm->origin.second_group);
}

MemberRun entry_peers(const CollectiveEvent *entry, const CommEntry *comm)
{
    return group_of(comm, entry->member < comm->origin.second_group);
}

MemberRun entry_addressees(const CollectiveEvent *entry, const CommEntry *comm)
{
    const bool stays_home =
        comm->origin.second_group && collective_of_call(entry->call) == COLL_REDUCE_SCATTER;
    return stays_home ? entry_own_group(entry, comm) : entry_peers(entry, comm);
}

/* A transfer counts its member within its own group, so only in the first is that its place too. */
MemberRun peers_of_transfer(const TransferInfo *transfer, const CommEntry *comm)
{
    return group_of(comm, (uint32_t)transfer->member < (uint32_t)comm->size &&
                              comm->ranks[transfer->member] == transfer->rank);
}

bool entry_is_sound(const Event *event, const CommEntry *comm)
{
    const CollectiveEvent *entry = &event->collective;
    const uint32_t members = (uint32_t)comm->size;
    const bool is_local = entry->flow == FLOW_NEIGHBOURS;
    const size_t data_size = ((size_t)entry->sends + entry->receives) * sizeof(Amount) +
                             ((size_t)entry->indegree + entry->outdegree) * sizeof(int32_t) +
                             entry->dimensions * sizeof(GridAxis);
    const uint32_t addressees = is_local ? entry->outdegree : (uint32_t)entry_addressees(entry, comm).size;
    const uint32_t sources = is_local ? entry->indegree : (uint32_t)entry_peers(entry, comm).size;
    const bool has_sound_root = entry->root == NO_RANK || (uint32_t)entry->root < members ||
                                (entry->root == NULL_RANK && comm->origin.second_group);
    return (uint32_t)entry->member < members && has_sound_root &&
           (entry->sends <= 1 || entry->sends == addressees) &&
           (entry->receives <= 1 || entry->receives == sources) && event->data_size == data_size &&
           neighbours_are_sound(entry_data(entry, event->data).neighbours, comm->size);
}
