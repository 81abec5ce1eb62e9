/* A short list to pick from, in a box over the screen. */
#pragma once

#include "ui/tui/canvas.h"
#include "ui/tui/keys.h"

typedef struct Debugger Debugger;

/* The menu has closed by then, so it may open another. */
typedef void (*MenuChoice)(Debugger *debugger, int index);

typedef struct {
    char *title;
    GArray *items; /* NULL while it is closed */
    int selected, top;
    Rect list; /* as last drawn */
} Menu;

void menu_open(Menu *menu, const char *format, ...) G_GNUC_PRINTF(2, 3);
void menu_add(Menu *menu, MenuChoice choose, int index, const char *format, ...) G_GNUC_PRINTF(4, 5);
void menu_close(Menu *menu);

void menu_press(Menu *menu, Press press, Debugger *debugger);
void menu_draw(Menu *menu, Rect screen);
