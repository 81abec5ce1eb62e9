#include "sim/schedule/planner.h"

#include "sim/coll/recall.h"
#include "sim/schedule/parcel.h"

struct Planner {
    const Algorithm *const *scripts;
    Recall *recall;
    GBytes *parcel; /* for the latest entry */
    size_t delivered;
};

Planner *planner_new(const Algorithm *const scripts[COLL_KINDS], const Catalog *catalog)
{
    for (CollectiveKind kind = 0; kind < COLL_KINDS; kind++)
        if (scripts[kind])
            return g_memdup2(&(Planner){scripts, recall_new(catalog), g_bytes_new(NULL, 0), 0},
                             sizeof(Planner));
    return NULL;
}

void planner_free(Planner *planner)
{
    recall_free(planner->recall);
    g_bytes_unref(planner->parcel);
    g_free(planner);
}

static GBytes *plan(Planner *planner, const Algorithm *script, const Event *entry)
{
    Problem *problem = recall_problem(planner->recall, entry);
    if (!problem)
        return parcel_of_failure("the program has damaged the record of this collective call");
    g_auto(Schedule) schedule = {0};
    g_autoptr(GError) error = NULL;
    const bool has_planned = schedule_plan(&schedule, script, problem, &error);
    recall_release(problem);
    return has_planned ? parcel_of_schedule(&schedule) : parcel_of_failure(error->message);
}

void planner_observe(Planner *planner, const Event *event)
{
    recall_observe(planner->recall, event);
    const CollectiveKind kind =
        event->kind == EVENT_COLLECTIVE ? collective_of_call(event->collective.call) : COLL_KINDS;
    if (kind == COLL_KINDS || !planner->scripts[kind])
        return;
    g_bytes_unref(planner->parcel);
    planner->parcel = plan(planner, planner->scripts[kind], event);
    planner->delivered = 0;
}

Answer planner_answer(Planner *planner)
{
    size_t size;
    const char *bytes = g_bytes_get_data(planner->parcel, &size);
    Answer answer = {.plan_size = (uint32_t)MIN(size - planner->delivered, PLAN_BYTES_PER_ANSWER)};
    if (answer.plan_size)
        memcpy(answer.plan, bytes + planner->delivered, answer.plan_size);
    planner->delivered += answer.plan_size;
    return answer;
}
