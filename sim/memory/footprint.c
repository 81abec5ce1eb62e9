#include "sim/memory/footprint.h"

#include "sim/mpi/datatype_internal.h"
#include "sim/type/walk.h"

/* ---- Bounds ---- */

static Span bounds_of_piece(const Buffer *piece)
{
    if (piece->section.shape) {
        const Bounds bounds = section_bounds(piece->section);
        const uintptr_t low = piece->section.origin + (uintptr_t)bounds.lb;
        return (Span){low, low + (uintptr_t)bounds.extent};
    }
    const Bounds data = layout_true_bounds(piece->type->layout);
    const Wide first = (Wide)(uintptr_t)(piece->address + (uintptr_t)data.lb);
    const Wide last = first + (Wide)(piece->count - 1) * datatype_extent(piece->type);
    return (Span){(uintptr_t)MAX(MIN(first, last), 0),
                  (uintptr_t)MIN(MAX(first, last) + data.extent, (Wide)UINTPTR_MAX)};
}

Footprint footprint_of(const Buffer *pieces, int count)
{
    int64_t total = 0;
    Span bounds = {0};
    bool is_solid = true;
    for (const Buffer *piece = pieces; piece < pieces + count; piece++) {
        const int64_t bytes = buffer_bytes(*piece);
        if (!bytes)
            continue;
        const Span span = bounds_of_piece(piece);
        is_solid &= !piece->section.shape && layout_is_one_run(piece->type->layout, piece->count) &&
                    (!total || span.low == bounds.high);
        bounds = total ? (Span){MIN(bounds.low, span.low), MAX(bounds.high, span.high)} : span;
        total += bytes;
    }
    return (Footprint){pieces, count, total, bounds, .is_solid = is_solid};
}

Footprint footprint_of_span(Span span)
{
    return (Footprint){.bytes = (int64_t)(span.high - span.low), .bounds = span, .is_solid = true};
}

void footprint_clear(Footprint *footprint)
{
    g_clear_pointer(&footprint->spans, g_array_unref);
}

/* ---- The exact bytes ---- */

static bool append_runs(const Runs *runs, void *state)
{
    GArray *spans = state;
    const unsigned before = spans->len;
    g_array_set_size(spans, before + (unsigned)runs->count);
    Span *span = &g_array_index(spans, Span, before);
    for (uintptr_t low = runs->address; span < &g_array_index(spans, Span, spans->len); low += runs->stride)
        *span++ = (Span){low, low + (uintptr_t)runs->length};
    return true;
}

static int compare_starts(const void *left, const void *right)
{
    const Span *a = left, *b = right;
    return (a->low > b->low) - (a->low < b->low);
}

static void sort_and_merge(GArray *array)
{
    Span *spans = (Span *)(void *)array->data;
    unsigned sorted = 1, kept = 1;
    while (sorted < array->len && spans[sorted - 1].low <= spans[sorted].low)
        sorted++;
    if (sorted < array->len)
        g_array_sort(array, compare_starts);
    for (unsigned i = 1; i < array->len; i++)
        if (spans[i].low <= spans[kept - 1].high)
            spans[kept - 1].high = MAX(spans[kept - 1].high, spans[i].high);
        else
            spans[kept++] = spans[i];
    g_array_set_size(array, kept);
}

static GArray *list_spans(const Footprint *footprint)
{
    GArray *spans = g_array_new(false, false, sizeof(Span));
    for (const Buffer *piece = footprint->pieces; piece < footprint->pieces + footprint->piece_count; piece++)
        if (piece->section.shape)
            section_walk(piece->section, piece->type->layout, piece->address, piece->count, append_runs,
                         spans);
        else
            layout_walk(piece->type->layout, piece->address, piece->count, append_runs, spans);
    sort_and_merge(spans);
    return spans;
}

Spans footprint_spans(Footprint *footprint)
{
    if (footprint->is_solid)
        return (Spans){&footprint->bounds, &footprint->bounds + (footprint->bytes > 0)};
    if (!footprint->spans)
        footprint->spans = list_spans(footprint);
    const Span *first = (const Span *)(void *)footprint->spans->data;
    return (Spans){first, first + footprint->spans->len};
}

/* Drops those that end by the address. It gallops, so that a near one is found at once. */
static Spans skipped_to(Spans spans, uintptr_t address)
{
    for (ptrdiff_t step = 1; step;)
        if (step <= spans.end - spans.first && spans.first[step - 1].high <= address) {
            spans.first += step;
            step *= 2;
        } else {
            step /= 2;
        }
    return spans;
}

uintptr_t footprint_first_from(Footprint *footprint, uintptr_t address)
{
    if (address >= footprint->bounds.high)
        return 0;
    if (address <= footprint->bounds.low && (footprint->is_solid || !footprint->pieces->section.shape))
        return footprint->bounds.low;
    const Spans rest = skipped_to(footprint_spans(footprint), address);
    return rest.first < rest.end ? MAX(rest.first->low, address) : 0;
}

bool footprint_meets(Footprint *footprint, Span span)
{
    const uintptr_t first = footprint_first_from(footprint, span.low);
    return first && first < span.high;
}

bool footprints_meet(Footprint *left, Footprint *right)
{
    if (!spans_meet(left->bounds, right->bounds))
        return false;
    Spans a = footprint_spans(left), b = footprint_spans(right);
    while (a.first < a.end && b.first < b.end)
        if (a.first->high <= b.first->low)
            a = skipped_to(a, b.first->low);
        else if (b.first->high <= a.first->low)
            b = skipped_to(b, a.first->low);
        else
            return true;
    return false;
}

bool footprint_repeats_bytes(Footprint *footprint)
{
    if ((uintptr_t)footprint->bytes > footprint->bounds.high - footprint->bounds.low)
        return true;
    const Spans spans = footprint_spans(footprint);
    int64_t distinct = 0;
    for (const Span *span = spans.first; span < spans.end; span++)
        distinct += (int64_t)(span->high - span->low);
    return distinct < footprint->bytes;
}
