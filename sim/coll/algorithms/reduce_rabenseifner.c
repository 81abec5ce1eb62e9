/* Rabenseifner's algorithm: a reduce-scatter by recursive halving, then a binomial gather. It takes 2
 * log2 P steps, in which the root receives about twice the vector. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/butterfly.h"
#include "sim/coll/parts/combine.h"

static void gather_shares(Schedule *schedule, const Problem *problem, Butterfly butterfly, int top,
                          Region result)
{
    for (int bit = butterfly.players / 2; bit > 0; bit /= 2) {
        const int partner = butterfly.player ^ bit, peer = butterfly_member(butterfly, partner);
        schedule_phase(schedule, "gather shares");
        if ((butterfly.player ^ top) & bit) {
            schedule_send(schedule, peer, butterfly_share(problem, result, butterfly.player, 2 * bit));
            return;
        }
        schedule_receive(schedule, peer, butterfly_share(problem, result, partner, 2 * bit));
    }
}

static void plan(Schedule *schedule, const Problem *problem)
{
    const Butterfly butterfly = butterfly_of(team_of_all(problem));
    const int top = butterfly_player(butterfly, problem->root);
    const Region result = schedule_scratch(schedule, problem_area(problem, AREA_INPUT).length);
    butterfly_reduce_scatter(schedule, problem, butterfly, result);
    if (butterfly.player >= 0)
        gather_shares(schedule, problem, butterfly, top, result);
    reduce_deliver(schedule, problem, butterfly_member(butterfly, top), result);
    schedule_number_messages(schedule);
}

const Algorithm REDUCE_RABENSEIFNER = {"rabenseifner", "a reduce-scatter by halving, then a gather",
                                       .plan = plan};
