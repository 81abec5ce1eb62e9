/* A view is a table of callbacks, and a pane is one view of one trace in one place on the screen.
 *
 * A view asks its pane for one row after another, from its first to its last. The pane does the rest:
 * scrolling, selecting a row, and going to the row's event on Enter or a click. */
#pragma once

#include "ui/tui/canvas.h"
#include "ui/tui/focus.h"

typedef struct Pane Pane;

/* A key that works while its view is shown, ahead of the general keys. It is also a `:` command. */
typedef struct {
    int key;
    const char *name, *help;
    void (*run)(Pane *pane);
} ViewAction;

typedef struct {
    const char *name; /* "queues" */
    void (*draw)(Pane *pane);

    /* All of these are optional. The panes of one view and trace share a state, made when first needed. */
    void *(*open)(Focus *focus);
    void (*close)(void *state);
    const ViewAction *actions; /* ends with an empty row */
    /* Up and down, for a view that does not leave them to its pane. */
    void (*scroll)(Pane *pane, int rows);
    bool (*applies)(Trace *trace); /* if not, it has no tab until its key is pressed */
    const char *short_name;        /* for where the tabs do not quite fit */
} View;

typedef enum {
    VIEW_TIMELINE,
    VIEW_QUEUES,
    VIEW_BUFFERS,
    VIEW_COLLECTIVES,
    VIEW_TOPOLOGY,
    VIEW_SOURCE,
    VIEW_FINDINGS,
    VIEW_OUTPUT,
    VIEW_WINDOWS,
    VIEW_COUNT
} ViewId;

extern const View *const VIEWS[VIEW_COUNT];

static inline bool view_applies(ViewId view, Trace *trace)
{
    return !VIEWS[view]->applies || VIEWS[view]->applies(trace);
}

struct Pane {
    const View *view;
    Focus *focus;
    void *state;
    Rect rect;     /* a view may draw on it directly, or cut fixed headings off it before its first row */
    bool is_inset; /* a small part of the main screen: the essentials first, and no selection */

    int top, left; /* how far it is scrolled */
    int selected;  /* a row, or -1 */

    /* What the last draw came to. */
    int rows, anchor;
    int64_t selected_event;
    int64_t drawn_event;
    int drawn_rank;
};

/* The next row, which stands for `event`, or 0. Out of sight the pen writes nothing. */
Pen pane_row(Pane *pane, int64_t event);

/* For long lists: passes over those of the next `count` rows that lie above the pane, and returns how many.
 * Then draw rows until the pane is full, and pass over the rest with pane_skip(). */
int pane_skip_hidden(Pane *pane, int count);
bool pane_is_full(const Pane *pane);
void pane_skip(Pane *pane, int count);

/* The next row is the one to bring into sight whenever the cursor or the rank has changed. */
void pane_anchor(Pane *pane);

/* ---- For the owner of a pane ---- */

Pane pane_of(const View *view, Focus *focus, void *state);
void pane_draw(Pane *pane, Rect rect);

/* Moves the selection, or whatever the view moves instead. */
void pane_scroll(Pane *pane, int rows);
