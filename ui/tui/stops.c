#include "ui/tui/stops.h"

#include "sim/base/text.h"

#include <inttypes.h>

/* A condition that takes nothing is more likely a slip than a question, so the user hears how many it takes.
 */
static void report_count(Order order, Condition *condition, const char *name, const char *advice)
{
    const int64_t count = condition_count(condition);
    debugger_say(order.debugger, count ? STYLE_NOTE : STYLE_WARNING, "%s takes %" PRId64 " event%s%s%s", name,
                 count, plural(count), order.tab->is_running ? " so far" : "", count ? advice : "");
}

static char *selector_for_this_line(const Focus *focus)
{
    const Stack *stack = focus->record->stack;
    g_autofree char *place = stack && stack->depth ? frame_format(&stack->frames[0]) : NULL;
    return place ? g_strdup_printf("at=\"%s\"", place) : NULL;
}

void set_breakpoint(Order order)
{
    const GPtrArray *breakpoints = order.tab->breakpoints;
    g_autofree char *text = *order.argument ? g_strdup(order.argument) : selector_for_this_line(order.focus);
    GError *error = NULL;
    if (!text) {
        debugger_say(order.debugger, STYLE_ERROR,
                     "this event has no line; give selectors, such as to=0 tag=7");
    } else if (tab_add_breakpoint(order.tab, text, &error)) {
        g_autofree char *name = g_strdup_printf("breakpoint %u", breakpoints->len);
        report_count(order, breakpoints->pdata[breakpoints->len - 1], name, "; c and C go to them");
    } else {
        debugger_complain(order.debugger, error);
    }
}

static void delete_breakpoint(Debugger *debugger, int index)
{
    g_ptr_array_remove_index(debugger->tab->breakpoints, index);
    debugger_say(debugger, STYLE_NOTE, "breakpoint %d is deleted", index + 1);
}

void list_breakpoints(Order order)
{
    const GPtrArray *breakpoints = order.tab->breakpoints;
    if (!breakpoints->len) {
        debugger_say(order.debugger, STYLE_WARNING, "there are no breakpoints; b sets one");
        return;
    }
    menu_open(&order.debugger->menu, "Delete a breakpoint");
    for (unsigned i = 0; i < breakpoints->len; i++)
        menu_add(&order.debugger->menu, delete_breakpoint, (int)i, "%s",
                 condition_text(breakpoints->pdata[i]));
}

void set_filter(Order order)
{
    GError *error = NULL;
    if (!tab_set_filter(order.tab, order.argument, &error))
        debugger_complain(order.debugger, error);
    else if (order.focus->filter)
        report_count(order, order.focus->filter, "the filter", "; & and Enter lifts it");
}
