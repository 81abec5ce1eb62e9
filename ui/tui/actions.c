#include "ui/tui/actions.h"

#include "sim/base/text.h"
#include "ui/tui/branches.h"
#include "ui/tui/help.h"
#include "ui/tui/moves.h"
#include "ui/tui/stops.h"

#include <string.h>

enum { WHEEL_ROWS = 3, SIDEWAYS_COLUMNS = 16 };

#define SELECTORS "to=0 tag=7 size>8KiB at=grid.c:47 call=Send"

static void scroll_row(Order order)
{
    pane_scroll(debugger_pane(order.debugger), order.direction);
}

static void scroll_page(Order order)
{
    Pane *pane = debugger_pane(order.debugger);
    pane_scroll(pane, order.direction * MAX(pane->rect.height - 2, 1));
}

static void scroll_sideways(Order order)
{
    Pane *pane = debugger_pane(order.debugger);
    pane->left = MAX(pane->left + order.direction * SIDEWAYS_COLUMNS, 0);
}

static void follow_row(Order order)
{
    const int64_t event = debugger_pane(order.debugger)->selected_event;
    if (event)
        tab_jump(order.tab, event);
}

static void show_view(Debugger *debugger, ViewId view)
{
    debugger->view = view;
    debugger->help.view = NULL;
}

static void cycle_views(Order order)
{
    ViewId view = order.debugger->view;
    do
        view = (view + VIEW_COUNT + order.direction) % VIEW_COUNT;
    while (!view_applies(view, order.focus->trace));
    show_view(order.debugger, view);
}

static void switch_insets(Order order)
{
    order.debugger->hides_insets = order.debugger->view == VIEW_TIMELINE && !order.debugger->hides_insets;
    show_view(order.debugger, VIEW_TIMELINE);
}

static void switch_help(Order order)
{
    Debugger *debugger = order.debugger;
    debugger->help = pane_of(debugger->help.view ? NULL : &HELP_VIEW, order.focus, NULL);
}

static void go_back_to_main(Order order)
{
    show_view(order.debugger, order.debugger->help.view ? order.debugger->view : VIEW_TIMELINE);
}

static void open_prompt(Order order)
{
    prompt_open(&order.debugger->prompt, ':', "");
}

static void quit(Order order)
{
    order.debugger->has_quit = true;
}

const Action ACTIONS[] = {
    {{{'n', ' '}, {'p'}}, "step", NULL, "next, previous event", move_by_event},
    {{{'m'}, {'M'}}, "match", NULL, "match", move_by_match},
    {{{'s'}, {'S'}}, "call", NULL, "call of this rank", move_by_call},
    {{{']'}, {'['}}, "collective", NULL, "collective of this rank", move_by_collective},
    {{{'}'}, {'{'}}, "phase", NULL, "phase of this rank", move_by_phase},
    {{{'o'}, {'O'}}, "choice", NULL, "wildcard or other choice", move_by_choice},
    {{{'f'}, {'F'}}, "finding", NULL, "finding", move_by_finding},
    {{{'c'}, {'C'}}, "continue", NULL, "continue to a breakpoint", move_to_stop},
    {{{';'}, {','}}, "again", NULL, "hit of the search", move_to_hit},
    {{{'G', PRESS_END}, {'g', PRESS_HOME}}, "end", NULL, "last, first event", move_to_end},
    {{{'e'}}, "other", NULL, "other end of the message", move_to_other_end},
    {{{'d'}}, "parted", NULL, "where the ranks parted", move_to_parting},
    {{{'u', PRESS_BACKSPACE}}, "undo", NULL, "undo a jump", move_back},
    {{{'#'}}, "goto", "412, or a time: 38us", "go to an event", move_to_number},
    {{{'/'}}, "search", "text", "search", move_to_text},
    {{{'b'}}, "break", SELECTORS "; or none for this line", "set a breakpoint", set_breakpoint},
    {{{'B'}}, "breakpoints", NULL, "list and delete them", list_breakpoints},
    {{{'&'}}, "filter", SELECTORS "; or none for all", "keep to some events", set_filter},
    {{{'l', PRESS_RIGHT}, {'h', PRESS_LEFT}}, "lane", NULL, "next, previous rank", select_neighbour},
    {{{'R'}}, "rank", "3", "select a rank", select_rank},
    {{{'j', PRESS_DOWN}, {'k', PRESS_UP}}, "row", NULL, "down, up", scroll_row},
    {{{PRESS_PAGE_DOWN, CONTROL('f')}, {PRESS_PAGE_UP, CONTROL('b')}},
     "page",
     NULL,
     "by a page",
     scroll_page},
    {{{'>'}, {'<'}}, "sideways", NULL, "scroll right, left", scroll_sideways},
    {{{PRESS_ENTER}}, "follow", NULL, "go to the row's event", follow_row},
    {{{PRESS_TAB}, {PRESS_BACK_TAB}}, "view", NULL, "next, previous view", cycle_views},
    {{{PRESS_ESCAPE}}, "main", NULL, "back to the main screen", go_back_to_main},
    {{{'v'}}, "insets", NULL, "the timeline alone", switch_insets},
    {{{'w'}}, "whatif", NULL, "what if: another choice", ask_what_if},
    {{{0}}, "hosts", "host99,host[01-04]", "what if: these hosts", try_hosts},
    {{{'W'}}, "branches", NULL, "list the branches", list_branches},
    {{{'T'}}, "switch", NULL, "other branch or side", switch_branch},
    {{{'D'}}, "compare", NULL, "branches side by side", switch_comparison},
    {{{0}}, "save", "failure.lua", "save as a scenario", save_branch},
    {{{'!'}}, "gdb", NULL, "this call in gdb", enter_gdb},
    {{{CONTROL('c')}}, "interrupt", NULL, "end the run, or quit", interrupt_run},
    {{{':'}}, "prompt", NULL, "type a command", open_prompt},
    {{{'?'}}, "help", NULL, "this help", switch_help},
    {{{'q'}}, "quit", NULL, "quit", quit},
    {.name = NULL},
};

static void run(Debugger *debugger, const Action *action, int direction, const char *argument)
{
    action->run((Order){debugger, debugger->tab, debugger->tab->focus, direction, argument});
}

static void press(Debugger *debugger, const Action *action, int direction)
{
    g_autofree char *start = g_strconcat(action->name, " ", NULL);
    if (action->run == move_to_text)
        prompt_open(&debugger->prompt, '/', "");
    else if (action->argument)
        prompt_open(&debugger->prompt, ':', start);
    else
        run(debugger, action, direction, "");
}

/* By its key, or else by its name. */
static bool run_view_action(Debugger *debugger, int key, const char *name)
{
    Pane *pane = debugger_pane(debugger);
    for (const ViewAction *action = pane->view->actions; action && action->key; action++)
        if (action->key == key || g_strcmp0(action->name, name) == 0) {
            action->run(pane);
            return true;
        }
    return false;
}

static const Action *action_of_key(int key, int *direction)
{
    for (const Action *action = ACTIONS; action->name && key; action++)
        for (int way = 0; way < 2; way++)
            if (action->keys[way][0] == key || action->keys[way][1] == key) {
                *direction = way ? -1 : 1;
                return action;
            }
    return NULL;
}

void actions_run_key(Debugger *debugger, int key)
{
    int direction;
    const Action *action = action_of_key(key, &direction);
    if (run_view_action(debugger, key, NULL))
        return;
    if (action) {
        press(debugger, action, direction);
    } else if (key >= '1' && key < '1' + VIEW_COUNT) {
        show_view(debugger, key - '1');
    } else if (key == PRESS_WHEEL_UP || key == PRESS_WHEEL_DOWN) {
        pane_scroll(debugger_pane(debugger), key == PRESS_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    } else {
        debugger_say(debugger, STYLE_WARNING, "that key does nothing here; ? lists the keys");
    }
}

/* ---- Commands ---- */

/* A new array that ends with NULL: the actions' names, and then the views'. */
static GPtrArray *names_starting(const char *start)
{
    GPtrArray *names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (const Action *action = ACTIONS; action->name; action++)
        if (g_str_has_prefix(action->name, start))
            g_ptr_array_add(names, (char *)action->name);
    for (ViewId view = 0; view < VIEW_COUNT; view++)
        if (g_str_has_prefix(VIEWS[view]->name, start))
            g_ptr_array_add(names, (char *)VIEWS[view]->name);
    return names;
}

static bool run_exactly(Debugger *debugger, const char *name, int direction, const char *argument)
{
    for (const Action *action = ACTIONS; action->name; action++) {
        if (strcmp(action->name, name) != 0)
            continue;
        if (*argument && !action->argument)
            debugger_say(debugger, STYLE_ERROR, "%s takes no argument", name);
        else
            run(debugger, action, direction, argument);
        return true;
    }
    for (ViewId view = 0; view < VIEW_COUNT; view++)
        if (strcmp(VIEWS[view]->name, name) == 0) {
            show_view(debugger, view);
            return true;
        }
    return run_view_action(debugger, 0, name);
}

/* A name may be cut short. It then stands for the first that starts so. */
void actions_run_named(Debugger *debugger, const char *name, const char *argument)
{
    const int direction = *name == '-' ? -1 : 1;
    name += direction < 0;
    if (run_exactly(debugger, name, direction, argument))
        return;
    g_autoptr(GPtrArray) all = names_starting(""), longer = names_starting(name);
    const char *nearest = text_nearest(name, (const char *const *)all->pdata);
    if (*name && longer->len)
        run_exactly(debugger, longer->pdata[0], direction, argument);
    else if (nearest)
        debugger_say(debugger, STYLE_ERROR, "unknown command '%s'; did you mean '%s'?", name, nearest);
    else
        debugger_say(debugger, STYLE_ERROR, "unknown command '%s'; ? lists them", name);
}

void actions_run_line(Debugger *debugger, const char *line)
{
    g_autofree char *text = g_strstrip(g_strdup(line));
    g_autofree char *name = g_strndup(text, strcspn(text, " "));
    if (g_ascii_isdigit(*text))
        actions_run_named(debugger, "goto", text);
    else if (*text)
        actions_run_named(debugger, name, g_strchug(text + strlen(name)));
}

char *actions_complete(const char *start)
{
    g_autoptr(GPtrArray) names = names_starting(start);
    if (!names->len)
        return g_strdup(start);
    char *common = g_strconcat(names->pdata[0], " ", NULL);
    for (unsigned i = 1; i < names->len; i++)
        while (!g_str_has_prefix(names->pdata[i], common))
            common[strlen(common) - 1] = '\0';
    return common;
}

const char *actions_hint(const char *line)
{
    for (const Action *action = ACTIONS; action->name; action++)
        if (g_str_has_prefix(line, action->name) && strcmp(line + strlen(action->name), " ") == 0)
            return action->argument;
    return NULL;
}
