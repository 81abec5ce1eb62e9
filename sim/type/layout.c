#include "sim/type/layout.h"

#include "sim/type/basic.h"
#include "sim/type/layout_internal.h"

/* ---- Size and bounds ---- */

static bool fits(Wide value)
{
    return value >= INT64_MIN && value <= INT64_MAX;
}

static Range range_of(int64_t low, int64_t high)
{
    return (Range){true, low, high};
}

static Range range_union(Range left, Range right)
{
    if (!left.occupied || !right.occupied)
        return left.occupied ? left : right;
    return range_of(MIN(left.low, right.low), MAX(left.high, right.high));
}

/* Widens `total` to take in `range` in each of the block's copies. */
static bool range_add_copies(Range *total, Range range, const Block *block)
{
    if (!range.occupied || block->count == 0)
        return true;
    if (!fits(block->offset) || (block->count > 1 && !fits(block->stride)))
        return false;
    const Wide last = (block->count - 1) * block->stride;
    const Wide low = block->offset + MIN(last, 0) + range.low,
               high = block->offset + MAX(last, 0) + range.high;
    *total = range_union(*total, range_of(low, high));
    return fits(low) && fits(high);
}

static bool has_data(const Block *block)
{
    return block->count > 0 && block->layout->size > 0;
}

static bool measure_block(Layout *layout, const Block *block)
{
    const Layout *part = block->layout;
    for (EntryKind kind = 0; kind < ENTRY_KINDS; kind++)
        if (!range_add_copies(&layout->ranges[kind], part->ranges[kind], block))
            return false;
    if (has_data(block))
        layout->alignment = MAX(layout->alignment, part->alignment);
    const Wide size = layout->size + (Wide)block->count * part->size;
    layout->size = size;
    return fits(size);
}

/* A bound is the outermost of its markers. Without any it is the outermost entry of any kind, and the upper
 * one is then padded so that the extent keeps the elements aligned. */
static bool settle_bounds(Layout *layout)
{
    const Range data = layout->ranges[ENTRY_DATA];
    const Range lower = layout->ranges[ENTRY_LB_MARKER], upper = layout->ranges[ENTRY_UB_MARKER];
    const Range all = range_union(data, range_union(lower, upper));
    const int64_t lb = lower.occupied ? lower.low : all.low;
    Wide extent = (Wide)(upper.occupied ? upper.high : all.high) - lb;
    if (!upper.occupied)
        extent += -extent & (layout->alignment - 1);
    layout->bounds = (Bounds){lb, extent};
    return fits(extent) && fits(lb + extent) && fits((Wide)data.high - data.low);
}

/* ---- Pieces ---- */

/* Skips a level of the tree that only moves its content. A walk therefore never follows a long chain to reach
 * a single run. */
static Piece piece_of(const Block *block)
{
    const Piece outer = {block->offset, block->stride, block->count, block->layout};
    if (outer.count > 1 || outer.layout->piece_count != 1)
        return outer;
    const Piece inner = outer.layout->pieces[0];
    return (Piece){outer.offset + inner.offset, inner.stride, inner.count, inner.layout};
}

static bool is_one_run(const Piece *piece)
{
    return layout_is_dense(piece->layout) && (piece->count == 1 || piece->stride == piece->layout->size);
}

static bool form_one_run(const Piece *pieces, size_t count)
{
    uint64_t end = 0;
    for (size_t i = 0; i < count; i++) {
        const Piece *piece = &pieces[i];
        const uint64_t start = piece->offset + piece->layout->ranges[ENTRY_DATA].low;
        if (!is_one_run(piece) || (i > 0 && start != end))
            return false;
        end = start + piece->count * piece->layout->size;
    }
    return true;
}

static void set_pieces(Layout *layout, const Block *blocks, size_t count)
{
    g_autofree Piece *pieces = g_new(Piece, count);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (has_data(&blocks[i]))
            pieces[kept++] = piece_of(&blocks[i]);
    if (form_one_run(pieces, kept))
        return;
    for (size_t i = 0; i < kept; i++) {
        const Layout *part = layout_ref(pieces[i].layout);
        layout->depth = MAX(layout->depth, part->depth + 1);
    }
    layout->piece_count = kept;
    layout->pieces = g_steal_pointer(&pieces);
}

/* ---- Constructors ---- */

static void destroy(void *node)
{
    Layout *layout = node;
    for (size_t i = 0; i < layout->piece_count; i++)
        layout_unref(layout->pieces[i].layout);
    g_free(layout->pieces);
    signature_unref(layout->signature);
}

static Signature *signature_of_blocks(const Block *blocks, size_t count)
{
    g_autofree Repetition *parts = g_new(Repetition, count);
    for (size_t i = 0; i < count; i++)
        parts[i] = (Repetition){blocks[i].layout->signature, blocks[i].count};
    return signature_sequence(parts, count);
}

Layout *layout_of_blocks(const Block *blocks, size_t count)
{
    g_autoptr(Layout) layout = counted_new(sizeof(Layout), destroy);
    layout->alignment = 1;
    for (size_t i = 0; i < count; i++)
        if (!blocks[i].layout || !measure_block(layout, &blocks[i]))
            return NULL;
    if (!settle_bounds(layout))
        return NULL;
    layout->signature = signature_of_blocks(blocks, count);
    set_pieces(layout, blocks, count);
    return g_steal_pointer(&layout);
}

Block layout_block(Wide offset, int64_t count, Layout *layout)
{
    return (Block){offset, layout ? layout->bounds.extent : 0, count, layout};
}

Layout *layout_contiguous(int64_t count, Layout *old)
{
    const Block block = layout_block(0, count, old);
    return layout_of_blocks(&block, 1);
}

Layout *layout_vector(int64_t count, int64_t blocklength, Wide stride_bytes, Layout *old)
{
    g_autoptr(Layout) row = layout_contiguous(count > 0 ? blocklength : 0, old);
    return layout_of_blocks(&(Block){.stride = stride_bytes, .count = count, .layout = row}, 1);
}

Layout *layout_resized(Layout *old, int64_t lb, Wide extent)
{
    Layout *layout = fits(extent) && fits(lb + extent) ? layout_contiguous(1, old) : NULL;
    if (layout) {
        layout->ranges[ENTRY_LB_MARKER] = range_of(lb, lb);
        layout->ranges[ENTRY_UB_MARKER] = range_of(lb + extent, lb + extent);
        layout->bounds = (Bounds){lb, extent};
    }
    return layout;
}

/* ---- Predefined layouts ---- */

/* A type map of one entry. */
static Layout *new_leaf(EntryKind kind, Signature *signature, int64_t alignment)
{
    Layout *layout = counted_new(sizeof(Layout), destroy);
    layout->signature = signature;
    layout->size = signature_bytes(signature);
    layout->alignment = alignment;
    layout->ranges[kind] = range_of(0, layout->size);
    layout->bounds.extent = layout->size;
    return layout;
}

/* As in a C struct of the two. */
static Layout *new_pair(PairType pair)
{
    g_autoptr(Layout) value = layout_predefined(pair.value);
    g_autoptr(Layout) index = layout_predefined(pair.index);
    const Block fields[] = {layout_block(0, 1, value),
                            layout_block(MAX(value->size, index->alignment), 1, index)};
    return layout_of_blocks(fields, G_N_ELEMENTS(fields));
}

static Layout *new_predefined(int index)
{
#define X(name, c_type, class) _Alignof(c_type),
    static const int64_t alignments[] = {BASIC_TYPES_TABLE(X)};
#undef X
    if (index < BASIC_TYPES)
        return new_leaf(ENTRY_DATA, signature_basic(index), alignments[index]);
    if (index == PREDEFINED_LB || index == PREDEFINED_UB)
        return new_leaf(index == PREDEFINED_LB ? ENTRY_LB_MARKER : ENTRY_UB_MARKER,
                        signature_sequence(NULL, 0), 1);
    return new_pair(pair_type(index));
}

Layout *layout_predefined(int index)
{
    static Layout *shared[PREDEFINED_DATATYPES];
    if (!shared[index])
        shared[index] = new_predefined(index);
    return layout_ref(shared[index]);
}

/* ---- References and queries ---- */

Layout *layout_ref(Layout *layout)
{
    return counted_ref(layout);
}

void layout_unref(Layout *layout)
{
    counted_unref(layout);
}

int64_t layout_size(const Layout *layout)
{
    return layout->size;
}

Bounds layout_bounds(const Layout *layout)
{
    return layout->bounds;
}

Bounds layout_true_bounds(const Layout *layout)
{
    const Range data = layout->ranges[ENTRY_DATA];
    return (Bounds){data.low, data.high - data.low};
}

const Signature *layout_signature(const Layout *layout)
{
    return layout->signature;
}

bool layout_is_one_run(const Layout *layout, int64_t count)
{
    return layout_is_dense(layout) && (count == 1 || layout->bounds.extent == layout->size);
}

bool layout_array_bounds(const Layout *layout, int64_t count, Bounds *bounds)
{
    const int64_t lb = layout->bounds.lb, ub = lb + layout->bounds.extent;
    const Range element = range_union(layout->ranges[ENTRY_DATA], range_of(MIN(lb, ub), MAX(lb, ub)));
    const Block copies = {.stride = layout->bounds.extent, .count = count};
    Range all = {0};
    if (!range_add_copies(&all, element, &copies) || !fits((Wide)all.high - all.low))
        return false;
    *bounds = (Bounds){all.low, all.high - all.low};
    return true;
}
