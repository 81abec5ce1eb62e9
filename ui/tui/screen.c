#include "ui/tui/screen.h"

#include "ui/tui/bars.h"

/* The timeline keeps at least this much of the main screen. */
enum { TIMELINE_COLUMNS = 49, TIMELINE_ROWS = 9 };
enum { QUEUES_COLUMNS = 28, WIDEST_QUEUES = 56, SOURCE_ROWS = 4, TALLEST_SOURCE = 14 };

static void draw_rule(Region rule)
{
    region_fill(rule, STYLE_FAINT, rule.height == 1 ? U'─' : U'│');
}

static void draw_main(Tab *tab, Region region, bool has_insets)
{
    if (has_insets && region.height > TIMELINE_ROWS + SOURCE_ROWS) {
        const int rows = CLAMP(region.height * 3 / 10, SOURCE_ROWS, TALLEST_SOURCE);
        pane_draw(tab_pane(tab, VIEW_SOURCE, true), region_cut_bottom(&region, rows));
        draw_rule(region_cut_bottom(&region, 1));
    }
    if (has_insets && region.width > TIMELINE_COLUMNS + QUEUES_COLUMNS + 1) {
        const int columns = CLAMP((region.width - 2) * 3 / 8, QUEUES_COLUMNS, WIDEST_QUEUES);
        pane_draw(tab_pane(tab, VIEW_QUEUES, true), region_cut_right(&region, columns));
        draw_rule(region_cut_right(&region, 1));
    }
    pane_draw(tab_pane(tab, VIEW_TIMELINE, false), region);
}

static void draw_tab(const Debugger *debugger, Tab *tab, Region region)
{
    if (region.height > 2)
        bars_draw_event(tab->focus, region_cut_bottom(&region, 1));
    if (debugger->view == VIEW_TIMELINE)
        draw_main(tab, region, !debugger->hides_insets);
    else
        pane_draw(tab_pane(tab, debugger->view, false), region);
}

static void draw_sides(Debugger *debugger, Region region)
{
    debugger->sides[GOOD] = region_cut_left(&region, (region.width - 1) / 2);
    draw_rule(region_cut_left(&region, 1));
    debugger->sides[BAD] = region_cut_left(&region, debugger->sides[GOOD].width);
    for (RunIndex run = 0; run < RUNS; run++) {
        Region side = debugger->sides[run];
        bars_draw_side(debugger, run, region_cut_top(&side, 1));
        draw_tab(debugger, debugger->pairing.tabs[run], side);
    }
}

/* On a tiny screen the title stays longest, then the bottom line. */
void screen_draw(Debugger *debugger)
{
    Region region = canvas_region(debugger->canvas);
    const int height = region.height;
    region_fill(region, STYLE_PLAIN, ' ');
    region_link(region, 0);
    bars_draw_title(debugger, region_cut_top(&region, 1));
    bars_draw_tabs(debugger, region_cut_top(&region, height >= 12));
    bars_draw_bottom(debugger, &region);
    if (debugger->help.view) {
        pane_draw(&debugger->help, region);
    } else {
        const bool has_cause = debugger->view == VIEW_TIMELINE && height >= 20;
        bars_draw_verdict(debugger, &region, has_cause ? height / 8 + 1 : height >= 8);
        if (debugger->pairing.comparison)
            draw_sides(debugger, region);
        else
            draw_tab(debugger, debugger->tab, region);
    }
    if (debugger->menu.items)
        menu_draw(&debugger->menu, region);
}
