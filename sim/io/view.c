#include "sim/io/view.h"

#include "sim/type/walk.h"

/* Runs of a tile, with the number of its bytes that come before them. */
typedef struct {
    int64_t position;
    int64_t offset, length, count, stride;
} Stripe;

struct FileView {
    int64_t displacement;
    int64_t size, extent, reach; /* of a tile; the last is where its data end */
    bool is_dense;
    ViewFlaw flaw;
    GArray *stripes;
};

static Stripe *stripe_at(const FileView *view, size_t index)
{
    return &g_array_index(view->stripes, Stripe, index);
}

/* ---- Making one ---- */

static void note_step(FileView *view, int64_t from, int64_t length, int64_t to)
{
    view->flaw = MIN(view->flaw, to < from            ? FLAW_DECREASING
                                 : to < from + length ? FLAW_OVERLAPPING
                                                      : FLAW_NONE);
}

/* Takes a single run into the stripe if it keeps the rhythm. */
static bool extend(Stripe *stripe, const Stripe *run)
{
    const int64_t stride = run->offset - (stripe->offset + (stripe->count - 1) * stripe->stride);
    if (run->count > 1 || run->length != stripe->length || (stripe->count > 1 && stride != stripe->stride))
        return false;
    stripe->stride = stride;
    stripe->count++;
    return true;
}

static bool add_runs(const Runs *runs, void *state)
{
    FileView *view = state;
    const Stripe stripe = {view->size, (int64_t)runs->address, runs->length, runs->count, runs->stride};
    Stripe *last = view->stripes->len ? stripe_at(view, view->stripes->len - 1) : NULL;
    if (last)
        note_step(view, last->offset + (last->count - 1) * last->stride, last->length, stripe.offset);
    if (stripe.count > 1)
        note_step(view, stripe.offset, stripe.length, stripe.offset + stripe.stride);
    if (!last || !extend(last, &stripe))
        g_array_append_val(view->stripes, stripe);
    view->size += stripe.length * stripe.count;
    return view->flaw >= FLAW_OVERLAPPING;
}

FileView *file_view_new(int64_t displacement, const Layout *tile)
{
    const Bounds data = layout_true_bounds(tile);
    FileView *view = g_new(FileView, 1);
    *view = (FileView){displacement,
                       .extent = layout_bounds(tile).extent,
                       .reach = data.lb + data.extent,
                       .is_dense = layout_is_one_run(tile, 2),
                       .flaw = FLAW_NONE,
                       .stripes = g_array_new(false, false, sizeof(Stripe))};
    if (data.lb < 0)
        view->flaw = FLAW_NEGATIVE;
    else if (view->extent < 0)
        view->flaw = FLAW_DECREASING;
    else
        layout_walk(tile, 0, 1, add_runs, view);
    return view;
}

void file_view_free(FileView *view)
{
    g_array_unref(view->stripes);
    g_free(view);
}

ViewFlaw file_view_flaw(const FileView *view)
{
    return view->flaw;
}

/* ---- Positions ---- */

bool file_view_reaches(const FileView *view, Wide position)
{
    if (position <= 0 || position > INT64_MAX || !view->size)
        return position == 0;
    return view->displacement + (position - 1) / view->size * view->extent + view->reach <= INT64_MAX;
}

static size_t stripe_holding(const FileView *view, int64_t position_in_tile)
{
    size_t low = 0;
    for (size_t high = view->stripes->len; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        *(stripe_at(view, middle)->position <= position_in_tile ? &low : &high) = middle;
    }
    return low;
}

ViewCursor file_view_cursor(const FileView *view, int64_t position, int64_t bytes)
{
    if (!view->size)
        return (ViewCursor){.view = view};
    const size_t index = stripe_holding(view, position % view->size);
    const Stripe *stripe = stripe_at(view, index);
    const int64_t within = position % view->size - stripe->position;
    return (ViewCursor){view,
                        .bytes_left = bytes,
                        .tile_offset = view->displacement + (uint64_t)(position / view->size) * view->extent,
                        .stripe = index,
                        .run = within / stripe->length,
                        .byte = within % stripe->length};
}

FileSpan view_cursor_next(ViewCursor *cursor)
{
    const FileView *view = cursor->view;
    if (!cursor->bytes_left)
        return (FileSpan){0};
    const Stripe *stripe = stripe_at(view, cursor->stripe);
    const FileSpan span = {
        (int64_t)(cursor->tile_offset + stripe->offset + cursor->run * stripe->stride + cursor->byte),
        view->is_dense ? cursor->bytes_left : MIN(stripe->length - cursor->byte, cursor->bytes_left)};
    cursor->bytes_left -= span.length;
    cursor->byte = 0;
    if (++cursor->run < stripe->count)
        return span;
    cursor->run = 0;
    if (++cursor->stripe == view->stripes->len) {
        cursor->stripe = 0;
        cursor->tile_offset += view->extent;
    }
    return span;
}

int64_t file_view_offset(const FileView *view, int64_t position)
{
    ViewCursor cursor = file_view_cursor(view, position, 1);
    return view->size ? view_cursor_next(&cursor).offset : view->displacement;
}

int64_t file_view_end(const FileView *view, int64_t file_size)
{
    int64_t low = 0;
    for (int64_t high = view->extent ? INT64_MAX : view->size; low < high;) {
        const int64_t middle = low + (high - low) / 2;
        if (file_view_reaches(view, middle + 1) && file_view_offset(view, middle) < file_size)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
