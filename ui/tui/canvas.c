#include "ui/tui/canvas.h"

#include "sim/base/text.h"

#include <string.h>

#define ELLIPSIS U'…'

Canvas *canvas_new(int width, int height, bool is_ascii)
{
    Canvas *canvas = g_malloc0(sizeof *canvas + sizeof(Cell) * width * height);
    *canvas = (Canvas){width, height, is_ascii};
    for (int i = 0; i < width * height; i++)
        canvas->cells[i].character = ' ';
    return canvas;
}

char *canvas_text(const Canvas *canvas)
{
    GString *text = g_string_new(NULL);
    const Cell *cell = canvas->cells;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++, cell++) {
            if (cell->character != CELL_TAIL)
                g_string_append_unichar(text, cell->character);
            if (cell->accent)
                g_string_append_unichar(text, cell->accent);
        }
        while (text->len && text->str[text->len - 1] == ' ')
            g_string_truncate(text, text->len - 1);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

/* ---- Rectangles ---- */

Rect canvas_rect(Canvas *canvas)
{
    return (Rect){canvas, 0, 0, canvas->width, canvas->height};
}

Rect rect_part(Rect rect, int x, int y, int width, int height)
{
    const int left = CLAMP(x, 0, rect.width), top = CLAMP(y, 0, rect.height);
    const int right = CLAMP(x + width, left, rect.width), bottom = CLAMP(y + height, top, rect.height);
    return (Rect){rect.canvas, rect.x + left, rect.y + top, right - left, bottom - top};
}

Rect rect_cut_top(Rect *rect, int height)
{
    const Rect strip = rect_part(*rect, 0, 0, rect->width, height);
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

Rect rect_cut_left(Rect *rect, int width)
{
    const Rect strip = rect_part(*rect, 0, 0, width, rect->height);
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, int height)
{
    const Rect strip = rect_part(*rect, 0, rect->height - height, rect->width, height);
    rect->height -= strip.height;
    return strip;
}

Rect rect_cut_right(Rect *rect, int width)
{
    const Rect strip = rect_part(*rect, rect->width - width, 0, width, rect->height);
    rect->width -= strip.width;
    return strip;
}

bool rect_holds(Rect rect, int x, int y)
{
    return rect_cell(rect, x - rect.x, y - rect.y);
}

Cell *rect_cell(Rect rect, int x, int y)
{
    if (x < 0 || x >= rect.width || y < 0 || y >= rect.height)
        return NULL;
    return &rect.canvas->cells[(rect.y + y) * rect.canvas->width + rect.x + x];
}

static char ascii_for(gunichar character)
{
    static const struct {
        const char *glyphs;
        char ascii;
    } LOOKALIKES[] = {
        {"─━┄╴╶–—", '-'},   {"═", '='},     {"│║▏▌", '|'},  {"┆┊╎", ':'}, {"┌┐╭╮╒╕·░╌", '.'},
        {"└┘╰╯╘╛", '\''},   {"→▶▸►›", '>'}, {"←◀◂◄‹", '<'}, {"↑▲▴", '^'}, {"↓▼▾", 'v'},
        {"●•■", '*'},       {"○◇□", 'o'},   {"×", 'x'},     {"✗", 'X'},   {"█▓▒┃", '#'},
        {"├┤┬┴┼╪╞╡✓", '+'}, {"…", '~'},     {"≠", '!'},     {"◆", '?'},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LOOKALIKES); i++)
        if (g_utf8_strchr(LOOKALIKES[i].glyphs, -1, character))
            return LOOKALIKES[i].ascii;
    return '?';
}

/* Half of a wide character cannot be shown, so to overwrite one half blanks the other. */
static void put(Rect rect, int x, int y, Style style, gunichar character)
{
    Cell *cell = rect_cell(rect, x, y);
    if (!cell)
        return;
    if (cell->character == CELL_TAIL)
        cell[-1].character = ' ';
    if (rect.x + x + 1 < rect.canvas->width && cell[1].character == CELL_TAIL)
        cell[1].character = ' ';
    cell->character = rect.canvas->is_ascii && character > '~' ? (gunichar)ascii_for(character) : character;
    cell->accent = 0;
    cell->style = style;
}

void rect_fill(Rect rect, Style style, gunichar character)
{
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++) {
            put(rect, x, y, style, character);
            rect_cell(rect, x, y)->is_highlighted = false;
        }
}

void rect_highlight(Rect rect)
{
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++)
            rect_cell(rect, x, y)->is_highlighted = true;
}

void rect_link(Rect rect, int64_t event)
{
    for (int y = 0; y < rect.height; y++)
        for (int x = 0; x < rect.width; x++)
            rect_cell(rect, x, y)->link = event;
}

/* ---- Text ---- */

static int columns_of(gunichar character)
{
    if (g_unichar_iszerowidth(character))
        return 0;
    return g_unichar_iswide(character) ? 2 : 1;
}

Pen rect_pen(Rect rect, int x, int y)
{
    return (Pen){.row = rect_part(rect, 0, y, rect.width, 1), .x = x};
}

static void pen_put(Pen *pen, Style style, gunichar character)
{
    const Rect row = pen->row;
    const int x = pen->x, columns = columns_of(character);
    pen->x += columns;
    if (x + columns > row.width) {
        if (character != ' ')
            put(row, row.width - 1, 0, style, ELLIPSIS);
    } else if (columns == 0) {
        Cell *base = rect_cell(row, x - 1, 0);
        if (base && base->character != CELL_TAIL && !row.canvas->is_ascii)
            base->accent = character;
    } else if (x >= 0) {
        put(row, x, 0, style, character);
        if (columns == 2)
            put(row, x + 1, 0, style, row.canvas->is_ascii ? '?' : CELL_TAIL);
    }
}

void pen_write(Pen *pen, Style style, const char *text, size_t length)
{
    g_autofree char *printable = text_printable(text, length);
    for (const char *next = printable; *next; next = g_utf8_next_char(next))
        pen_put(pen, style, g_utf8_get_char(next));
}

void pen_print(Pen *pen, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    pen_write(pen, style, text, strlen(text));
}

void pen_tab(Pen *pen, int column)
{
    pen->x = MAX(pen->x + 1, pen->origin + column);
}

int text_columns(const char *text)
{
    Pen pen = {0};
    pen_write(&pen, STYLE_PLAIN, text, strlen(text));
    return pen.x;
}

/* A line holds at least one character. */
static const char *end_of_line(const char *line, int width)
{
    const char *end = line, *blank = NULL;
    for (int used = 0; *end; end = g_utf8_next_char(end)) {
        if (*end == ' ' && end > line)
            blank = end;
        used += columns_of(g_utf8_get_char(end));
        if (used > width && end > line)
            return blank ? blank : end;
    }
    return end;
}

char **text_wrap(const char *text, int width)
{
    g_autofree char *printable = text_printable(text, strlen(text));
    GPtrArray *lines = g_ptr_array_new();
    for (const char *line = printable; *line; line += strspn(line, " ")) {
        const char *end = end_of_line(line, width);
        g_ptr_array_add(lines, g_strndup(line, end - line));
        line = end;
    }
    g_ptr_array_add(lines, NULL);
    return (char **)g_ptr_array_free(lines, FALSE);
}
