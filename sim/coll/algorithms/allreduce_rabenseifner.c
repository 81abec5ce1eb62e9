/* Rabenseifner's algorithm: a reduce-scatter by recursive halving, then an allgather by recursive
 * doubling. It takes 2 log2 P steps, in which a member sends about twice the vector. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/butterfly.h"

static void plan(Schedule *schedule, const Problem *problem)
{
    const Butterfly butterfly = butterfly_of(team_of_all(problem));
    const Region result = problem_area(problem, AREA_OUTPUT);
    butterfly_reduce_scatter(schedule, problem, butterfly, result);
    for (int bit = butterfly.players / 2; butterfly.player >= 0 && bit > 0; bit /= 2) {
        const int partner = butterfly.player ^ bit, peer = butterfly_member(butterfly, partner);
        schedule_phase(schedule, "double");
        schedule_receive(schedule, peer, butterfly_share(problem, result, partner, 2 * bit));
        schedule_send(schedule, peer, butterfly_share(problem, result, butterfly.player, 2 * bit));
    }
    butterfly_unfold(schedule, butterfly, result, result);
    schedule_number_messages(schedule);
}

const Algorithm ALLREDUCE_RABENSEIFNER = {
    "rabenseifner", "a reduce-scatter by halving, then an allgather by doubling", .plan = plan};
