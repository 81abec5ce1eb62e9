#include "sim/check/roster.h"

#include "sim/coll/recall.h"

static bool add_stand_ins(Roster *roster, Problem *problems, const Problem *model)
{
    const Neighbours *neighbours = model->neighbours;
    if (model->varies || (neighbours && !neighbours->is_grid))
        return false;
    for (int member = 0; member < model->size; member++) {
        if (problems[member].size)
            continue;
        rankset_add(&roster->absent, member);
        problems[member] = *model;
        problems[member].member = member;
        if (neighbours) {
            Neighbours *own = neighbours_in_grid(neighbours->axes, neighbours->dimensions, member);
            g_ptr_array_add(roster->grids, own);
            problems[member].neighbours = own;
        }
    }
    return true;
}

bool roster_fill(Roster *roster, const Checker *checker, const Gathering *gathering)
{
    const int size = gathering->members->size;
    Problem *problems = g_new0(Problem, size);
    roster->cast = (Cast){size, problems, gathering->members->ranks};
    roster->recalled = g_ptr_array_new_with_free_func((GDestroyNotify)recall_release);
    roster->grids = g_ptr_array_new_with_free_func(g_free);

    const Problem *model = NULL; /* one that has no special part */
    int special = 0;
    for (unsigned i = 0; i < gathering->entries->len; i++) {
        const Entry *entry = gathering->entries->pdata[i];
        const Event event = {EVENT_COLLECTIVE, entry->rank, .data = entry->amounts,
                             .data_size = entry->data_size, .collective = entry->call};
        Problem *problem = recall_problem(checker->recall, &event);
        if (!problem)
            return false;
        g_ptr_array_add(roster->recalled, problem);
        if (problems[problem->member].size)
            return false;
        problems[problem->member] = *problem;
        special = problem->kind == COLL_EXSCAN ? 0 : entry->call.root;
        if (problem->member != special)
            model = problem;
    }
    if (gathering->entries->len == (unsigned)size)
        return true;
    return model && (special == NO_RANK || problems[special].size) && add_stand_ins(roster, problems, model);
}

void roster_clear(Roster *roster)
{
    g_free((Problem *)roster->cast.problems);
    rankset_clear(&roster->absent);
    g_clear_pointer(&roster->recalled, g_ptr_array_unref);
    g_clear_pointer(&roster->grids, g_ptr_array_unref);
}
