/* One branch as the user looks at it: its trace, the cursor, the panes, and the breakpoints.
 *
 * While its run goes on, the tab takes in what has been written, and holds the run back once that is far
 * ahead of anything asked for, so that an endless run fills neither disk nor memory. */
#pragma once

#include "ui/rerun/branch.h"
#include "ui/tui/view.h"

typedef enum {
    AIM_NONE,
    AIM_START, /* the latest event, and once the run is over its first finding, or else its first event */
    AIM_FORK,  /* the choice at which it departs from its parent, once the run gets there */
    AIM_STOP,  /* the next breakpoint or finding */
} Aim;

typedef struct Tab Tab;
struct Tab {
    Branch *branch;
    Tab *parent; /* or NULL */
    Focus *focus;
    Pane panes[VIEW_COUNT], insets[VIEW_COUNT];
    GPtrArray *breakpoints; /* of Condition */
    GArray *trail;          /* of int64_t: where jumps started */

    bool is_running, is_paused;
    int64_t horizon;    /* the length at which the run is paused */
    Aim aim;            /* where the cursor goes by itself as events come in */
    int64_t aimed_from; /* the cursor when the aim was set */
    int64_t led_to;     /* where the aim has put the cursor. Whoever moves it from there takes it over */
};

/* Takes the branch, even if it fails. A child starts with its parent's breakpoints and filter. */
Tab *tab_new(Branch *branch, Tab *parent, GError **error);
void tab_free(Tab *tab);

Pane *tab_pane(Tab *tab, ViewId view, bool is_inset);

/* Never blocks. Returns whether anything has changed. */
bool tab_poll(Tab *tab);

/* Lets a paused run go on for another stretch. */
void tab_resume(Tab *tab);

void tab_aim(Tab *tab, Aim aim, int64_t from);

/* A move that can be undone. */
void tab_jump(Tab *tab, int64_t event);

bool tab_add_breakpoint(Tab *tab, const char *text, GError **error);
bool tab_set_filter(Tab *tab, const char *text, GError **error); /* "" for none */

/* The nearest event in this direction, 1 or -1, that has a breakpoint or a finding; or 0. */
int64_t tab_next_stop(const Tab *tab, int direction);

/* The index of the first breakpoint that holds at an event, or -1. */
int tab_breakpoint_at(const Tab *tab, int64_t event);
