/* Each member exchanges directly with every other, a window of peers at a time: P / window steps. */
#include "sim/coll/algorithms.h"
#include "sim/coll/parts/direct.h"

enum { USUAL_WINDOW = 32 };

static void plan(Schedule *schedule, const Problem *problem)
{
    alltoall_directly(schedule, problem,
                      problem->parameters.window ? problem->parameters.window : USUAL_WINDOW);
}

const Algorithm ALLTOALL_SCATTERED = {"scattered", "direct exchanges with a window of peers at a time",
                                      .plan = plan, .takes = TAKES_WINDOW, .defaults.window = USUAL_WINDOW};
