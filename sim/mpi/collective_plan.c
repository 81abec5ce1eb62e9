#include "sim/mpi/collective_plan.h"

#include "sim/library/library.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/datatype.h"
#include "sim/mpi/op.h"
#include "sim/mpi/topology.h"
#include "sim/run/plans.h"
#include "sim/run/run.h"
#include "sim/smpi/actors.h"

static void append(GByteArray *data, const void *items, int count, size_t size)
{
    g_byte_array_append(data, items, (unsigned)(count * size));
}

static uint32_t append_amounts(GByteArray *data, const Side *side)
{
    const int count = side->varied ? side->count : MIN(side->count, 1);
    for (int i = 0; i < count; i++) {
        const Buffer block = side_block(side, i);
        append(data, &(Amount){block.count, datatype_id(block.type)}, 1, sizeof(Amount));
    }
    return (uint32_t)count;
}

static void append_neighbours(GByteArray *data, CollectiveEvent *entry, const Neighbours *neighbours)
{
    entry->indegree = (uint32_t)neighbours->indegree;
    entry->outdegree = (uint32_t)neighbours->outdegree;
    entry->dimensions = (uint32_t)neighbours->dimensions;
    append(data, neighbours->sources, neighbours->indegree, sizeof(int32_t));
    append(data, neighbours->destinations, neighbours->outdegree, sizeof(int32_t));
    append(data, neighbours->axes, neighbours->dimensions, sizeof(Axis));
}

static CollectiveEvent emit_entry(const Request *request, const Collective *collective,
                                  const Neighbours *neighbours)
{
    const TransferInfo *info = &request->info;
    CollectiveEvent entry = {.comm = info->comm,
                             .ordinal = info->collective,
                             .member = info->member,
                             .root = collective->has_root ? collective->root : NO_RANK,
                             .call = info->call,
                             .site = info->site,
                             .op = collective->op ? op_info(collective->op) : (OpInfo){.name = ""},
                             .flow = collective->flow,
                             .varies = collective->varies,
                             .in_place = collective->in_place,
                             .may_overtake = info->may_overtake,
                             .nonblocking_before = request->comm->nonblocking_collectives};
    g_autoptr(GByteArray) data = g_byte_array_new();
    entry.sends = append_amounts(data, &collective->send);
    entry.receives = append_amounts(data, &collective->receive);
    if (neighbours)
        append_neighbours(data, &entry, neighbours);
    run_emit(&(Event){EVENT_COLLECTIVE, .data = data->data, .data_size = data->len, .collective = entry});
    return entry;
}

static Blocks blocks_of(const Side *side)
{
    if (!side->count)
        return (Blocks){0};
    const Buffer first = side_block(side, 0);
    Blocks blocks = {side->count, .element = datatype_size(first.type)};
    if (!side->varied) {
        blocks.bytes = buffer_bytes(first);
        return blocks;
    }
    blocks.offsets = g_new0(int64_t, side->count + 1);
    for (int i = 0; i < side->count; i++)
        blocks.offsets[i + 1] = blocks.offsets[i] + buffer_bytes(side->varied[i]);
    return blocks;
}

static const Location *locations_of_ranks(void)
{
    static Location *locations;
    if (!locations) {
        locations = g_new(Location, run_ranks());
        for (int rank = 0; rank < run_ranks(); rank++)
            locations[rank] =
                (Location){(int32_t)g_quark_from_string(actors_host_name(rank)), actors_switch(rank)};
    }
    return locations;
}

Problem collective_announce(const Request *request, const Collective *collective)
{
    const Comm *comm = request->comm;
    CommShared *shared = comm->shared;
    if (!shared->locations)
        shared->locations = locations_of_members(locations_of_ranks(), group_ranks(shared->group), comm->size,
                                                 &shared->hosts);
    const Neighbours *neighbours = collective->flow == FLOW_NEIGHBOURS ? comm->topology->neighbours : NULL;
    const CollectiveEvent entry = emit_entry(request, collective, neighbours);

    Problem problem = problem_outline(&entry, comm->size);
    problem.kind = collective->kind;
    problem.input = blocks_of(&collective->send);
    problem.output = blocks_of(&collective->receive);
    problem.places = shared->locations;
    problem.hosts = shared->hosts;
    problem.neighbours = neighbours;
    return problem;
}

void collective_problem_clear(Problem *problem)
{
    g_clear_pointer(&problem->input.offsets, g_free);
    g_clear_pointer(&problem->output.offsets, g_free);
}

bool plan_schedule(Schedule *schedule, const Request *request, const Problem *problem)
{
    g_autoptr(GError) error = NULL;
    /* A constructor relies on its barrier to share memory. */
    const Library *library = collective_of_call(request->info.call) == COLL_KINDS ? NULL : run_library();
    if (library_is_scripted(library, problem->kind) ? !plans_fetch(schedule, &error)
                                                    : !library_plan(schedule, library, problem, &error))
        run_reject(request->info.site, error->message);
    return !library;
}
