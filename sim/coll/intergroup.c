#include "sim/coll/intergroup.h"

#include "sim/coll/algorithms.h"
#include "sim/coll/parts/combine.h"
#include "sim/coll/parts/spread.h"

enum { PEERS_AT_A_TIME = 32 };

static Team group_at(const Problem *problem, bool is_second)
{
    const int first = is_second ? problem->second_group : 0;
    const int size = is_second ? problem->size - first : problem->second_group;
    const int index = problem->member - first;
    return (Team){size, index >= 0 && index < size ? index : -1, .first = first};
}

static Team own_group(const Problem *problem)
{
    return group_at(problem, problem->member >= problem->second_group);
}

static Team other_group(const Problem *problem)
{
    return group_at(problem, problem->member < problem->second_group);
}

static bool is_root(const Problem *problem)
{
    return problem->member == problem->root;
}

/* The rest of the root's group take no part. */
static bool faces_root(const Problem *problem)
{
    return problem->root != NULL_RANK && !is_root(problem);
}

static Region input_of(const Problem *problem)
{
    return problem_area(problem, AREA_INPUT);
}

static Region output_of(const Problem *problem)
{
    return problem_area(problem, AREA_OUTPUT);
}

static void collect_blocks(Schedule *schedule, const Problem *problem)
{
    const Team other = other_group(problem);
    for (int i = 0; i < other.size; i++)
        schedule_receive(schedule, team_member(other, i), problem_block(problem, AREA_OUTPUT, i));
}

/* ---- With a root ---- */

static void plan_bcast(Schedule *schedule, const Problem *problem)
{
    const Team own = own_group(problem);
    schedule_phase(schedule, "cross over");
    if (is_root(problem))
        schedule_send(schedule, other_group(problem).first, input_of(problem));
    if (!faces_root(problem))
        return;
    if (own.index == 0)
        schedule_receive(schedule, problem->root, output_of(problem));
    spread_in_team(schedule, own, 0, output_of(problem));
}

static void plan_gather(Schedule *schedule, const Problem *problem)
{
    schedule_phase(schedule, "gather");
    if (is_root(problem))
        collect_blocks(schedule, problem);
    else if (faces_root(problem))
        schedule_send(schedule, problem->root, input_of(problem));
}

static void plan_scatter(Schedule *schedule, const Problem *problem)
{
    const Team other = other_group(problem);
    schedule_phase(schedule, "scatter");
    for (int i = 0; is_root(problem) && i < other.size; i++)
        schedule_send(schedule, team_member(other, i), problem_block(problem, AREA_INPUT, i));
    if (faces_root(problem))
        schedule_receive(schedule, problem->root, output_of(problem));
}

static void plan_reduce(Schedule *schedule, const Problem *problem)
{
    const Team own = own_group(problem);
    const Region combined =
        faces_root(problem) ? combine_in_team(schedule, own, 0, input_of(problem)) : (Region){0};
    schedule_phase(schedule, "cross over");
    if (is_root(problem))
        schedule_receive(schedule, other_group(problem).first, output_of(problem));
    else if (faces_root(problem) && own.index == 0)
        schedule_send(schedule, problem->root, combined);
}

/* ---- Both ways at once ---- */

/* Only the other group knows the sizes of all of this one's blocks, so its leader collects them. */
static void plan_allgather(Schedule *schedule, const Problem *problem)
{
    const Team own = own_group(problem);
    schedule_phase(schedule, "cross over");
    if (own.index == 0)
        collect_blocks(schedule, problem);
    schedule_send(schedule, other_group(problem).first, input_of(problem));
    spread_in_team(schedule, own, 0, output_of(problem));
}

/* The ith of one group and the kth of the other meet in round i + k, modulo the size of the larger. */
static void plan_alltoall(Schedule *schedule, const Problem *problem)
{
    const Team own = own_group(problem), other = other_group(problem);
    const int rounds = MAX(own.size, other.size);
    const int earliest = rounds - own.index < other.size ? rounds - own.index : 0;
    for (int i = 0, window = -1; i < other.size; i++) {
        const int peer = (earliest + i) % other.size, round = (own.index + peer) % rounds;
        if (round / PEERS_AT_A_TIME != window)
            schedule_phase(schedule, "exchange");
        window = round / PEERS_AT_A_TIME;
        const Region incoming = problem_block(problem, AREA_OUTPUT, peer);
        const Region outgoing = problem_block(problem, AREA_INPUT, peer);
        if (incoming.length)
            schedule_receive(schedule, team_member(other, peer), incoming);
        if (outgoing.length)
            schedule_send(schedule, team_member(other, peer), outgoing);
    }
}

/* Leaves the reduction of the other group's input in this leader's `result`. */
static void combine_and_swap(Schedule *schedule, const Problem *problem, Region result)
{
    const Team own = own_group(problem);
    const Region combined = combine_in_team(schedule, own, 0, input_of(problem));
    if (own.index != 0)
        return;
    schedule_phase(schedule, "cross over");
    schedule_receive(schedule, other_group(problem).first, result);
    schedule_send(schedule, other_group(problem).first, combined);
}

static void plan_allreduce(Schedule *schedule, const Problem *problem)
{
    combine_and_swap(schedule, problem, output_of(problem));
    spread_in_team(schedule, own_group(problem), 0, output_of(problem));
}

/* The blocks of the input are those of the member's own group, and so divide the result too. */
static void plan_reduce_scatter(Schedule *schedule, const Problem *problem)
{
    const Team own = own_group(problem);
    const Region whole = schedule_scratch(schedule, own.index == 0 ? input_of(problem).length : 0);
    combine_and_swap(schedule, problem, whole);
    schedule_phase(schedule, "scatter");
    if (own.index != 0) {
        schedule_receive(schedule, own.first, output_of(problem));
        return;
    }
    for (int i = 0; i < own.size; i++) {
        const Region block = problem_block(problem, AREA_INPUT, i);
        const Region share = region_part(whole, block.offset, block.length);
        if (i)
            schedule_send(schedule, team_member(own, i), share);
        else
            schedule_copy(schedule, share, output_of(problem));
    }
}

const Algorithm *intergroup_algorithm(CollectiveKind kind)
{
    static const Algorithm ALGORITHMS[COLL_KINDS] = {
        [COLL_BCAST] = {"intergroup-binomial", .plan = plan_bcast},
        [COLL_GATHER] = {"intergroup-linear", .plan = plan_gather},
        [COLL_SCATTER] = {"intergroup-linear", .plan = plan_scatter},
        [COLL_ALLGATHER] = {"intergroup-gather-bcast", .plan = plan_allgather},
        [COLL_ALLTOALL] = {"intergroup-scattered", .plan = plan_alltoall},
        [COLL_REDUCE] = {"intergroup-binomial", .plan = plan_reduce},
        [COLL_ALLREDUCE] = {"intergroup-reduce-bcast", .plan = plan_allreduce},
        [COLL_REDUCE_SCATTER] = {"intergroup-reduce-scatter", .plan = plan_reduce_scatter},
    };
    return kind == COLL_BARRIER ? &BARRIER_DISSEMINATION : &ALGORITHMS[kind];
}
