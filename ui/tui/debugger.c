#include "ui/tui/debugger.h"

#include "sim/trace/index.h"
#include "ui/tui/actions.h"
#include "ui/tui/pairing.h"
#include "ui/tui/screen.h"

Debugger *debugger_new(void)
{
    Debugger *debugger = g_new0(Debugger, 1);
    debugger->tabs = g_ptr_array_new_with_free_func((GDestroyNotify)tab_free);
    prompt_init(&debugger->prompt);
    return debugger;
}

void debugger_free(Debugger *debugger)
{
    pairing_clear(&debugger->pairing);
    menu_close(&debugger->menu);
    prompt_clear(&debugger->prompt);
    while (debugger->tabs->len) /* a branch goes before its parent */
        g_ptr_array_remove_index(debugger->tabs, debugger->tabs->len - 1);
    g_ptr_array_unref(debugger->tabs);
    g_clear_pointer(&debugger->alternatives, g_ptr_array_unref);
    g_free(debugger->pattern);
    g_free(debugger->remark);
    g_free(debugger->canvas);
    g_free(debugger);
}

void debugger_say(Debugger *debugger, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(debugger->remark);
    debugger->remark = g_strdup_vprintf(format, arguments);
    debugger->remark_style = style;
    va_end(arguments);
}

void debugger_complain(Debugger *debugger, GError *error)
{
    debugger_say(debugger, STYLE_ERROR, "%s", error->message);
    g_error_free(error);
}

Pane *debugger_pane(Debugger *debugger)
{
    return debugger->help.view ? &debugger->help : tab_pane(debugger->tab, debugger->view, false);
}

int debugger_number_of(const Debugger *debugger, const Tab *tab)
{
    unsigned index = 0;
    g_ptr_array_find(debugger->tabs, tab, &index);
    return (int)index + 1;
}

/* Two traces that the user has named go by their names. */
const char *debugger_title_of(const Debugger *debugger, const Tab *tab)
{
    const Tab *second = debugger->tabs->len > 1 ? debugger->tabs->pdata[1] : NULL;
    return !tab->parent && second && !second->parent ? branch_trace_path(tab->branch)
                                                     : branch_title(tab->branch);
}

/* ---- Runs ---- */

/* It depends on the order of each rank's lines, but not on how the ranks take turns. */
static uint64_t hash_of_output(Trace *trace)
{
    const uint64_t prime = 1099511628211;
    const int64_t ranks = trace_run(trace)->ranks;
    const GArray *lines = index_output(trace);
    g_autofree uint64_t *hashes = g_new0(uint64_t, ranks);
    for (unsigned i = 0; i < lines->len; i++) {
        const OutputLine *line = &g_array_index(lines, OutputLine, i);
        if (line->rank >= 0 && line->rank < ranks)
            hashes[line->rank] = hashes[line->rank] * prime + line->hash;
    }
    uint64_t whole = 0;
    for (int64_t rank = 0; rank < ranks; rank++)
        whole += hashes[rank] * (2 * rank + 1);
    return whole;
}

static void note_ending(Debugger *debugger, const Tab *tab)
{
    const char *warning = branch_warning(tab->branch);
    if (warning)
        debugger_say(debugger, STYLE_WARNING, "%s", warning);
    else if (tab->parent && focus_has_completed(tab->focus) && focus_has_completed(tab->parent->focus) &&
             hash_of_output(tab->focus->trace) != hash_of_output(tab->parent->focus->trace))
        debugger_say(debugger, STYLE_WARNING,
                     "the output differs from branch %d's; D shows where the runs part",
                     debugger_number_of(debugger, tab->parent));
    else if (tab->parent)
        debugger_say(debugger, STYLE_NOTE, "this is branch %d; D compares it with branch %d, W lists all",
                     debugger_number_of(debugger, tab), debugger_number_of(debugger, tab->parent));
}

bool debugger_open(Debugger *debugger, Branch *branch, Tab *parent, GError **error)
{
    Tab *tab = branch ? tab_new(branch, parent, error) : NULL;
    if (!tab)
        return false;
    pairing_clear(&debugger->pairing);
    g_ptr_array_add(debugger->tabs, debugger->tab = tab);
    tab_aim(tab, branch_departure(branch) ? AIM_FORK : AIM_START, 0);
    if (!tab->is_running)
        note_ending(debugger, tab);
    return true;
}

bool debugger_poll(Debugger *debugger)
{
    bool has_changed = false;
    for (unsigned i = 0; i < debugger->tabs->len; i++) {
        Tab *tab = debugger->tabs->pdata[i];
        if (!tab_poll(tab))
            continue;
        has_changed = true;
        if (!tab->is_running && tab == debugger->tab)
            note_ending(debugger, tab);
    }
    return has_changed;
}

bool debugger_is_busy(const Debugger *debugger)
{
    for (unsigned i = 0; i < debugger->tabs->len; i++) {
        const Tab *tab = debugger->tabs->pdata[i];
        if (tab->is_running && !tab->is_paused)
            return true;
    }
    return false;
}

/* ---- The screen and the keys ---- */

void debugger_resize(Debugger *debugger, int width, int height, bool is_ascii)
{
    g_free(debugger->canvas);
    debugger->canvas = canvas_new(width, height, is_ascii);
}

void debugger_draw(Debugger *debugger)
{
    screen_draw(debugger);
}

static void click(Debugger *debugger, int x, int y)
{
    for (ViewId view = 0; view < VIEW_COUNT; view++)
        if (rect_holds(debugger->tab_rects[view], x, y)) {
            debugger->view = view;
            debugger->help.view = NULL;
        }
    for (RunIndex run = 0; run < RUNS && debugger->pairing.comparison; run++)
        if (rect_holds(debugger->sides[run], x, y))
            debugger->tab = debugger->pairing.tabs[run];
    const Cell *cell = rect_cell(canvas_rect(debugger->canvas), x, y);
    if (cell && cell->link)
        tab_jump(debugger->tab, cell->link);
}

static void dispatch(Debugger *debugger, Press press)
{
    if (debugger->prompt.sign) {
        const char sign = debugger->prompt.sign;
        g_autofree char *line = prompt_press(&debugger->prompt, press.key, actions_complete);
        if (line && sign == '/')
            actions_run_named(debugger, "search", line);
        else if (line)
            actions_run_line(debugger, line);
    } else if (debugger->menu.items) {
        menu_press(&debugger->menu, press, debugger);
    } else if (press.key == PRESS_CLICK) {
        click(debugger, press.x, press.y);
    } else {
        actions_run_key(debugger, press.key);
    }
}

void debugger_press(Debugger *debugger, Press press)
{
    Tab *tab = debugger->tab;
    const int64_t event = tab->focus->event;
    const bool was_paired = debugger->pairing.comparison;
    g_clear_pointer(&debugger->remark, g_free);
    dispatch(debugger, press);
    if (debugger->pairing.comparison && was_paired && tab == debugger->tab && tab->focus->event != event)
        pairing_follow(&debugger->pairing, tab);
}
