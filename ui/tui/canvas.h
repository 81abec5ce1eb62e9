/* A screen of styled cells, which knows no curses.
 *
 * All text comes in through a Pen, which spells out control characters and stray bytes, so no cell can steer
 * a terminal. Lines and arrows are written as the Unicode characters that they are; a canvas for an ASCII
 * locale replaces them. Whatever falls outside a rectangle is clipped. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* By meaning. Colour only ever adds to what the text says. */
typedef enum {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_HEADING,
    STYLE_KEY,
    STYLE_PLACE, /* file:line */
    STYLE_ERROR,
    STYLE_WARNING,
    STYLE_NOTE,
    STYLE_GOOD,
    STYLE_EAGER,
    STYLE_RENDEZVOUS,
    STYLE_COLLECTIVE,
    STYLE_CHOICE,
    STYLES
} Style;

enum { CELL_TAIL = 0 }; /* the character of a cell that a wide one covers */

typedef struct {
    gunichar character, accent; /* a combining character, or 0 */
    Style style;
    bool is_highlighted;
    int64_t link; /* the event that a click goes to, or 0 */
} Cell;

typedef struct {
    int width, height;
    bool is_ascii;
    Cell cells[];
} Canvas;

/* Blank. Free it with g_free(). */
Canvas *canvas_new(int width, int height, bool is_ascii);

/* A new string with a line for each row, less its trailing blanks. */
char *canvas_text(const Canvas *canvas);

/* ---- Rectangles. Coordinates count from a rectangle's own corner. ---- */

typedef struct {
    Canvas *canvas;
    int x, y, width, height;
} Rect;

Rect canvas_rect(Canvas *canvas);
Rect rect_part(Rect rect, int x, int y, int width, int height);

/* Each takes a strip off `rect`, as far as it reaches, and returns it. */
Rect rect_cut_top(Rect *rect, int height);
Rect rect_cut_bottom(Rect *rect, int height);
Rect rect_cut_left(Rect *rect, int width);
Rect rect_cut_right(Rect *rect, int width);

/* Whether it covers this cell of its canvas. */
bool rect_holds(Rect rect, int x, int y);

/* NULL outside. */
Cell *rect_cell(Rect rect, int x, int y);

void rect_fill(Rect rect, Style style, gunichar character);
void rect_highlight(Rect rect);
void rect_link(Rect rect, int64_t event);

/* ---- Text ---- */

/* Writes along one row. `x` moves on also where nothing shows. */
typedef struct {
    Rect row;
    int x;
    int origin; /* where column 0 lies: negative if the row is scrolled sideways */
} Pen;

Pen rect_pen(Rect rect, int x, int y);

/* Text that runs over the right edge ends in an ellipsis. */
void pen_write(Pen *pen, Style style, const char *text, size_t length);
void pen_print(Pen *pen, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Moves on to a column; or by one blank, if it is there already or past it. */
void pen_tab(Pen *pen, int column);

/* The columns that a pen takes for `text`. */
int text_columns(const char *text);

/* A new vector of printable lines of at most `width` columns, broken at blanks where possible. */
char **text_wrap(const char *text, int width);
