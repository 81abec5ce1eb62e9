#include "ui/tui/views/window_contents.h"

#include "ui/tui/views/parts.h"

#include <inttypes.h>

enum { LABEL_COLUMNS = 10, HEX_WORD_BYTES = 4, MOST_PER_ROW = 16 };

typedef struct {
    const unsigned char *bytes;
    size_t size, value_bytes;
    const Scalar *scalar; /* NULL for hex */
    size_t per_row;
    int columns; /* of the widest value */
} Grid;

/* A window has no datatype, so it is read as its first operation reads it, if that is all of one number. */
static const Scalar *scalar_of(Trace *trace, int64_t id)
{
    const TraceType *type = trace_type(trace, id);
    while (type && type->parts->len == 1)
        type = trace_type(trace, g_array_index(type->parts, TracePart, 0).type);
    return type && type->basic && type->basic->form >= SCALAR_SIGNED ? type->basic : NULL;
}

static char *format_value(const Grid *grid, size_t offset)
{
    if (grid->scalar)
        return scalar_format(grid->scalar, grid->bytes + offset);
    GString *word = g_string_new(NULL);
    for (size_t i = offset; i < MIN(offset + grid->value_bytes, grid->size); i++)
        g_string_append_printf(word, "%02x", grid->bytes[i]);
    return g_string_free(word, FALSE);
}

static Grid grid_of(GBytes *contents, const Scalar *scalar, int width)
{
    enum { MOST_MEASURED = 1024 };
    Grid grid = {
        .scalar = scalar, .value_bytes = scalar ? scalar->size : HEX_WORD_BYTES, .per_row = MOST_PER_ROW};
    grid.bytes = g_bytes_get_data(contents, &grid.size);
    grid.size -= scalar ? grid.size % scalar->size : 0;
    for (size_t offset = 0; offset < MIN(grid.size, MOST_MEASURED * grid.value_bytes);
         offset += grid.value_bytes) {
        g_autofree char *value = format_value(&grid, offset);
        grid.columns = MAX(grid.columns, text_columns(value));
    }
    while (grid.per_row > 1 && LABEL_COLUMNS + (int)grid.per_row * (grid.columns + 2) > width)
        grid.per_row /= 2;
    return grid;
}

static void draw_row(Pane *pane, const Grid *grid, size_t start, ContentsStyle style)
{
    if (pane_passes_row(pane))
        return;
    Pen pen = pane_row(pane, 0);
    pen_print(&pen, STYLE_FAINT, "%*zu │", LABEL_COLUMNS - 2, start);
    const size_t end = MIN(start + grid->per_row * grid->value_bytes, grid->size);
    for (size_t offset = start; offset < end; offset += grid->value_bytes) {
        g_autofree char *value = format_value(grid, offset);
        const bool is_marked =
            (int64_t)offset < style.high && (int64_t)(offset + grid->value_bytes) > style.low;
        pen.x += MAX(grid->columns - text_columns(value), 0);
        pen_print(&pen, is_marked ? STYLE_KEY : STYLE_PLAIN, is_marked ? "[%s]" : " %s ", value);
    }
}

/* What an operation has written is told just after its effect, and after any race that it runs into. */
static int64_t moment_shown(const Focus *focus)
{
    if (focus->record->kind != EVENT_EFFECT || !outline_at(focus->outline, focus->event)->is_landing)
        return focus->event;
    int64_t next = focus->event + 1;
    while (outline_at(focus->outline, next)->kind == EVENT_MISUSE)
        next++;
    return outline_at(focus->outline, next)->kind == EVENT_CONTENTS ? next : focus->event;
}

void draw_contents(Pane *pane, const WindowIndex *index, const WindowPart *part, ContentsStyle style)
{
    g_autoptr(GBytes) contents = window_part_contents(index, part, moment_shown(pane->focus));
    const Grid grid =
        grid_of(contents, style.is_hex ? NULL : scalar_of(pane->focus->trace, window_part_type(index, part)),
                pane->rect.width);
    const size_t row_bytes = grid.per_row * grid.value_bytes;
    const bool has_mark = style.low >= 0 && style.low < MIN(style.high, (int64_t)grid.size);
    const bool fits = grid.size <= ((size_t)style.most_rows + 1) * row_bytes;
    const size_t first = has_mark && !fits ? (size_t)style.low / row_bytes * row_bytes : 0;
    const size_t end = fits ? grid.size : MIN(first + (size_t)style.most_rows * row_bytes, grid.size);
    for (size_t start = first; start < end; start += row_bytes)
        draw_row(pane, &grid, start, style);
    if (first || end < grid.size)
        draw_label(pane, STYLE_FAINT, "%*s%s", LABEL_COLUMNS, "…",
                   pane->is_inset ? "" : " a shows all that is kept");
    else if (grid.size && (int64_t)g_bytes_get_size(contents) < part->bytes)
        draw_label(pane, STYLE_FAINT, "%*s the trace keeps no more; see --trace-payload", LABEL_COLUMNS, "…");
}
