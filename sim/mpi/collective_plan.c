#include "sim/mpi/collective_plan.h"

#include "sim/coll/intergroup.h"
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
    append(data, neighbours->axes, neighbours->dimensions, sizeof(GridAxis));
}

static int place_of_root(const Comm *comm, const Collective *collective)
{
    if (!collective->has_root)
        return NO_RANK;
    if (collective->root == MPI_PROC_NULL)
        return NULL_RANK;
    return collective->root == MPI_ROOT ? comm->place : comm->first_peer + collective->root;
}

static const Neighbours *neighbours_of(const Comm *comm, const Collective *collective)
{
    return collective->flow == FLOW_NEIGHBOURS ? comm->topology->neighbours : NULL;
}

static CollectiveEvent emit_entry(const Request *request, const Collective *collective, bool only_meets)
{
    const TransferInfo *info = &request->info;
    const Comm *comm = request->comm;
    const Neighbours *neighbours = neighbours_of(comm, collective);
    CollectiveEvent entry = {.comm = info->comm,
                             .ordinal = info->collective,
                             .member = comm->place,
                             .root = place_of_root(comm, collective),
                             .call = info->call,
                             .site = info->site,
                             .op = collective->op ? op_info(collective->op) : (OpInfo){.name = ""},
                             .flow = collective->flow,
                             .varies = collective->varies,
                             .in_place = collective->in_place,
                             .may_overtake = info->may_overtake,
                             .only_meets = only_meets,
                             .nonblocking_before = request->is_persistent ? info->collective - 1
                                                                          : comm->nonblocking_collectives};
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
        shared->locations = locations_of_members(locations_of_ranks(), group_ranks(shared->group),
                                                 comm->places, &shared->hosts);
    const CollectiveEvent entry =
        emit_entry(request, collective->prepared ? collective->prepared : collective, collective->only_meets);

    Problem problem = problem_outline(&entry, comm->places);
    problem.kind = collective->kind;
    problem.second_group = comm_is_inter(comm) ? group_size(shared->sides[0]) : 0;
    problem.input = blocks_of(&collective->send);
    problem.output = blocks_of(&collective->receive);
    problem.places = shared->locations;
    problem.hosts = shared->hosts;
    problem.neighbours = neighbours_of(comm, collective);
    return problem;
}

void collective_problem_clear(Problem *problem)
{
    g_clear_pointer(&problem->input.offsets, g_free);
    g_clear_pointer(&problem->output.offsets, g_free);
}

static bool plan_by(const Library *library, Schedule *schedule, const Problem *problem, GError **error)
{
    if (problem->second_group)
        return schedule_plan(schedule, intergroup_algorithm(problem->kind), problem, error);
    return library_is_scripted(library, problem->kind) ? plans_fetch(schedule, error)
                                                       : library_plan(schedule, library, problem, error);
}

bool plan_schedule(Schedule *schedule, const TransferInfo *info, const Collective *collective,
                   const Problem *problem)
{
    /* A conference relies on its barrier to share memory. */
    const Library *library = collective->only_meets || problem->second_group ? NULL : run_library();
    g_autoptr(GError) error = NULL;
    if (!plan_by(library, schedule, problem, &error))
        run_reject(info->site, error->message);
    return !library;
}
