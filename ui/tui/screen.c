#include "ui/tui/screen.h"

#include "sim/trace/index.h"
#include "ui/tui/bars.h"

/* The timeline keeps at least this much of the main screen. */
enum { TIMELINE_COLUMNS = 49, TIMELINE_ROWS = 9 };
enum { QUEUES_COLUMNS = 28, WIDEST_QUEUES = 56, SOURCE_ROWS = 4, TALLEST_SOURCE = 14 };

static void draw_rule(Rect rule)
{
    rect_fill(rule, STYLE_FAINT, rule.height == 1 ? U'─' : U'│');
}

/* While the selected rank is busy with a window, that says more than its queues. */
static ViewId side_view(const Focus *focus)
{
    const CallSpan *call = focus->record->comm ? NULL : index_call(focus->trace, focus->rank, focus->event);
    const int64_t comm =
        call ? outline_shape(focus->outline, outline_at(focus->outline, call->entry)->shape)->comm
             : focus->record->comm;
    return g_str_equal(trace_comm_noun(focus->trace, comm), "window") ? VIEW_WINDOWS : VIEW_QUEUES;
}

static void draw_main(Tab *tab, Rect rect, bool has_insets)
{
    if (has_insets && rect.height > TIMELINE_ROWS + SOURCE_ROWS) {
        const int rows = CLAMP(rect.height * 3 / 10, SOURCE_ROWS, TALLEST_SOURCE);
        pane_draw(tab_pane(tab, VIEW_SOURCE, true), rect_cut_bottom(&rect, rows));
        draw_rule(rect_cut_bottom(&rect, 1));
    }
    if (has_insets && rect.width > TIMELINE_COLUMNS + QUEUES_COLUMNS + 1) {
        const int columns = CLAMP((rect.width - 2) * 3 / 8, QUEUES_COLUMNS, WIDEST_QUEUES);
        pane_draw(tab_pane(tab, side_view(tab->focus), true), rect_cut_right(&rect, columns));
        draw_rule(rect_cut_right(&rect, 1));
    }
    pane_draw(tab_pane(tab, VIEW_TIMELINE, false), rect);
}

static void draw_tab(const Debugger *debugger, Tab *tab, Rect rect)
{
    if (rect.height > 2)
        bars_draw_event(tab->focus, rect_cut_bottom(&rect, 1));
    if (debugger->view == VIEW_TIMELINE)
        draw_main(tab, rect, !debugger->hides_insets);
    else
        pane_draw(tab_pane(tab, debugger->view, false), rect);
}

static void draw_sides(Debugger *debugger, Rect rect)
{
    debugger->sides[GOOD] = rect_cut_left(&rect, (rect.width - 1) / 2);
    draw_rule(rect_cut_left(&rect, 1));
    debugger->sides[BAD] = rect_cut_left(&rect, debugger->sides[GOOD].width);
    for (RunIndex run = 0; run < RUNS; run++) {
        Rect side = debugger->sides[run];
        bars_draw_side(debugger, run, rect_cut_top(&side, 1));
        draw_tab(debugger, debugger->pairing.tabs[run], side);
    }
}

/* On a tiny screen the title stays longest, then the bottom line. */
void screen_draw(Debugger *debugger)
{
    Rect rect = canvas_rect(debugger->canvas);
    const int height = rect.height;
    rect_fill(rect, STYLE_PLAIN, ' ');
    rect_link(rect, 0);
    bars_draw_title(debugger, rect_cut_top(&rect, 1));
    bars_draw_tabs(debugger, rect_cut_top(&rect, height >= 12));
    bars_draw_bottom(debugger, &rect);
    if (debugger->help.view) {
        pane_draw(&debugger->help, rect);
    } else {
        const bool has_cause = debugger->view == VIEW_TIMELINE && height >= 20;
        bars_draw_verdict(debugger, &rect, has_cause ? height / 8 + 1 : height >= 8);
        if (debugger->pairing.comparison)
            draw_sides(debugger, rect);
        else
            draw_tab(debugger, debugger->tab, rect);
    }
    if (debugger->menu.items)
        menu_draw(&debugger->menu, rect);
}
