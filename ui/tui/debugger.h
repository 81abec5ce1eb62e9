/* The debugger, less its terminal: keys go in, and screens come out. */
#pragma once

#include "sim/compare/comparison.h"
#include "ui/tui/keys.h"
#include "ui/tui/menu.h"
#include "ui/tui/prompt.h"
#include "ui/tui/tab.h"

/* What the debugger needs from whoever owns the terminal. Without one, all are NULL. */
typedef struct {
    bool (*has_input)(void); /* which ends a long search */
    void (*suspend)(void), (*resume)(void);
} Console;

/* Two branches side by side. */
typedef struct {
    Tab *tabs[RUNS];
    Comparison *comparison; /* NULL while there is just one on the screen */
    Finding *difference;
    char *names[RUNS]; /* "good" and "bad" for two traces, as in `mpistep diff`; or "branch 2" */
} Pairing;

struct Debugger {
    GPtrArray *tabs;
    Tab *tab; /* the one that keys go to */
    Pairing pairing;
    ViewId view;
    bool hides_insets, has_quit;

    /* These take the keys while they are open, the first before the others. */
    Prompt prompt;
    Menu menu;
    Pane help; /* closed if it has no view */

    GPtrArray *alternatives; /* that the last what-if menu offered */
    char *pattern;           /* of the last search */
    char *remark;            /* in place of the key line, until the next key */
    Style remark_style;

    Canvas *canvas;
    Rect tab_rects[VIEW_COUNT], sides[RUNS]; /* for clicks */
    Console console;
};

Debugger *debugger_new(void);
void debugger_free(Debugger *debugger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Debugger, debugger_free)

/* Takes the branch, and shows it: at its departure from `parent`, or else at its finding. */
bool debugger_open(Debugger *debugger, Branch *branch, Tab *parent, GError **error);

/* Keys act on what was last drawn on `canvas`, so draw after each, and after a change of size. */
void debugger_resize(Debugger *debugger, int width, int height, bool is_ascii);
void debugger_draw(Debugger *debugger);
void debugger_press(Debugger *debugger, Press press);

/* Takes in what the runs have written, and returns whether there was anything. */
bool debugger_poll(Debugger *debugger);
bool debugger_is_busy(const Debugger *debugger); /* a run goes on, and is not paused */

/* ---- For actions ---- */

void debugger_say(Debugger *debugger, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);
void debugger_complain(Debugger *debugger, GError *error); /* and frees it */
Pane *debugger_pane(Debugger *debugger);
int debugger_number_of(const Debugger *debugger, const Tab *tab); /* from 1 */
const char *debugger_title_of(const Debugger *debugger, const Tab *tab);
