#include "sim/coll/entry.h"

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
                        (int)entry->outdegree, (const Axis *)(destinations + entry->outdegree), sources,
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

bool entry_is_sound(const Event *event, int size)
{
    const CollectiveEvent *entry = &event->collective;
    const uint32_t members = (uint32_t)size;
    const bool is_local = entry->flow == FLOW_NEIGHBOURS;
    const size_t data_size = ((size_t)entry->sends + entry->receives) * sizeof(Amount) +
                             ((size_t)entry->indegree + entry->outdegree) * sizeof(int32_t) +
                             entry->dimensions * sizeof(Axis);
    return (uint32_t)entry->member < members && (entry->root == NO_RANK || (uint32_t)entry->root < members) &&
           (entry->sends <= 1 || entry->sends == (is_local ? entry->outdegree : members)) &&
           (entry->receives <= 1 || entry->receives == (is_local ? entry->indegree : members)) &&
           event->data_size == data_size &&
           neighbours_are_sound(entry_data(entry, event->data).neighbours, size);
}
