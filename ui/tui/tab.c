#include "ui/tui/tab.h"

#include "sim/trace/index.h"

/* About 100 MB of trace, and as much of memory. */
enum { STRETCH = 2000000 };

Tab *tab_new(Branch *branch, Tab *parent, GError **error)
{
    const bool is_running = branch_is_running(branch);
    Trace *trace = branch_open_trace(branch, error);
    if (!trace) {
        branch_free(branch);
        return NULL;
    }
    GThread *indexing = index_begin_preparing(trace);
    Tab *tab = g_new(Tab, 1);
    *tab = (Tab){
        .branch = branch,
        .parent = parent,
        .focus = focus_new(trace),
        .breakpoints = g_ptr_array_new_with_free_func((GDestroyNotify)condition_free),
        .trail = g_array_new(FALSE, FALSE, sizeof(int64_t)),
        .is_running = is_running || trace_run(trace)->is_live,
        .horizon = branch_departure(branch) + STRETCH,
    };
    index_finish_preparing(trace, indexing);
    for (unsigned i = 0; parent && i < parent->breakpoints->len; i++)
        tab_add_breakpoint(tab, condition_text(parent->breakpoints->pdata[i]), NULL);
    if (parent && parent->focus->filter)
        tab_set_filter(tab, condition_text(parent->focus->filter), NULL);
    if (!trace_check(trace, error))
        g_clear_pointer(&tab, tab_free);
    else if (parent)
        parent->horizon = 0; /* the branch gets the machine */
    return tab;
}

void tab_free(Tab *tab)
{
    for (const Pane *pane = tab->panes; pane < tab->panes + VIEW_COUNT; pane++)
        if (pane->view && pane->view->close)
            pane->view->close(pane->state);
    g_ptr_array_unref(tab->breakpoints);
    g_array_unref(tab->trail);
    Trace *trace = tab->focus->trace;
    focus_free(tab->focus);
    trace_close(trace);
    branch_free(tab->branch);
    g_free(tab);
}

Pane *tab_pane(Tab *tab, ViewId view, bool is_inset)
{
    if (!tab->panes[view].view) {
        void *state = VIEWS[view]->open ? VIEWS[view]->open(tab->focus) : NULL;
        tab->panes[view] = tab->insets[view] = pane_of(VIEWS[view], tab->focus, state);
        tab->insets[view].is_inset = true;
    }
    return is_inset ? &tab->insets[view] : &tab->panes[view];
}

/* ---- A run that goes on ---- */

/* A choice keeps its rank, kind and ordinal in every run, but not its number. A wildcard's is best seen at
 * its match, and so is a message that is overtaken. */
static int64_t find_fork(const Tab *tab)
{
    g_autofree TraceRecord *choice = focus_fetch(tab->parent->focus, branch_departure(tab->branch));
    if (!choice)
        return 0;
    if (choice->kind == EVENT_SEND)
        return outline_message(tab->focus->outline, choice->event).match;
    Database *database = trace_database(tab->focus->trace);
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT max(event) FROM choices WHERE rank = ? AND choice = ? AND ordinal = ?",
        value_number(choice->rank), value_string(choice->choice), value_number(choice->ordinal));
    const int64_t event = database_step(database, row) ? sqlite3_column_int64(row, 0) : 0;
    const int64_t match = outline_message(tab->focus->outline, event).match;
    return match && g_strcmp0(choice->choice, "match") == 0 ? match : event;
}

/* Where the cursor stays if the run has ended short of the aim. */
static int64_t last_resort(const Tab *tab)
{
    const Focus *focus = tab->focus;
    for (int i = 0; i < (int)focus->findings->len; i++)
        if (focus_event_of_finding(focus, i) > tab->aimed_from)
            return focus_event_of_finding(focus, i);
    return tab->aim == AIM_START && focus_has_completed(focus) ? 1 : INT64_MAX;
}

static void pursue_aim(Tab *tab)
{
    if (tab->focus->event != tab->led_to)
        tab->aim = AIM_NONE;
    if (tab->aim == AIM_NONE)
        return;
    const int64_t goal = tab->aim == AIM_STOP   ? tab_next_stop(tab, 1)
                         : tab->aim == AIM_FORK ? find_fork(tab)
                                                : 0;
    focus_move(tab->focus, goal ? goal : tab->is_running ? INT64_MAX : last_resort(tab));
    tab->led_to = tab->focus->event;
    if (goal || !tab->is_running)
        tab->aim = AIM_NONE;
}

void tab_aim(Tab *tab, Aim aim, int64_t from)
{
    tab->aim = aim;
    tab->aimed_from = from;
    tab->led_to = tab->focus->event;
    pursue_aim(tab);
}

static void set_paused(Tab *tab, bool is_paused)
{
    if (tab->is_paused != is_paused)
        branch_pause(tab->branch, tab->is_paused = is_paused);
}

bool tab_poll(Tab *tab)
{
    if (!tab->is_running)
        return false;
    Trace *trace = tab->focus->trace;
    const bool was_running = branch_is_running(tab->branch), has_grown = trace_refresh(trace);
    tab->is_running = was_running || trace_run(trace)->is_live;
    if (has_grown) {
        focus_update(tab->focus);
        index_prepare(trace);
    }
    set_paused(tab, was_running && trace_run(trace)->is_live && trace_run(trace)->events >= tab->horizon);
    pursue_aim(tab);
    return has_grown || !tab->is_running;
}

void tab_resume(Tab *tab)
{
    tab->horizon = outline_length(tab->focus->outline) + STRETCH;
    set_paused(tab, false);
}

/* ---- Moving ---- */

void tab_jump(Tab *tab, int64_t event)
{
    if (event != tab->focus->event)
        g_array_append_val(tab->trail, tab->focus->event);
    focus_move(tab->focus, event);
}

bool tab_add_breakpoint(Tab *tab, const char *text, GError **error)
{
    Condition *condition =
        condition_new(text, CONDITION_BREAKPOINT, tab->focus->trace, tab->focus->outline, error);
    if (condition)
        g_ptr_array_add(tab->breakpoints, condition);
    return condition;
}

bool tab_set_filter(Tab *tab, const char *text, GError **error)
{
    Focus *focus = tab->focus;
    Condition *filter =
        *text ? condition_new(text, CONDITION_FILTER, focus->trace, focus->outline, error) : NULL;
    if (*text && !filter)
        return false;
    g_clear_pointer(&focus->filter, condition_free);
    focus->filter = filter;
    return true;
}

int tab_breakpoint_at(const Tab *tab, int64_t event)
{
    for (unsigned i = 0; i < tab->breakpoints->len; i++)
        if (condition_holds(tab->breakpoints->pdata[i], event))
            return (int)i;
    return -1;
}

int64_t tab_next_stop(const Tab *tab, int direction)
{
    const Focus *focus = tab->focus;
    const int finding = focus_next_finding(focus, direction);
    const int64_t limit = finding < 0 ? 0 : focus_event_of_finding(focus, finding);
    const int64_t length = tab->breakpoints->len ? outline_length(focus->outline) : 0;
    for (int64_t event = focus->event + direction; event >= 1 && event <= length && event != limit;
         event += direction)
        if (tab_breakpoint_at(tab, event) >= 0)
            return event;
    return limit;
}
