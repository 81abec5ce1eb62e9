#include "sim/divergence/lines.h"

#include "sim/divergence/rounding.h"

#include <math.h>
#include <string.h>

#define COMPARE(left, right) (((left) > (right)) - ((left) < (right)))

Lines lines_start(const Masks *masks, const Hosts *hosts, uint64_t subject, bool is_unordered)
{
    return (Lines){masks,
                   hosts,
                   subject,
                   is_unordered,
                   g_array_new(FALSE, FALSE, sizeof(Line)),
                   g_array_new(FALSE, FALSE, sizeof(Slot)),
                   g_hash_table_new(NULL, NULL),
                   g_ptr_array_new_with_free_func(g_free)};
}

void lines_clear(Lines *lines)
{
    g_array_unref(lines->lines);
    g_array_unref(lines->slots);
    g_hash_table_unref(lines->counts);
    g_ptr_array_unref(lines->blanked);
}

static unsigned count_of(const Lines *lines, uint64_t shape)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(lines->counts, GSIZE_TO_POINTER(shape)));
}

static bool comes_and_goes(const Masks *masks, const Line *line)
{
    return masks_have(masks, mask_key(MASK_SHAPE, line->shape, 0));
}

static uint64_t column_key(const Line *line, unsigned slot)
{
    return mask_key(MASK_COLUMN, line->shape, slot);
}

static uint64_t cell_key(const Line *line, unsigned slot)
{
    return mask_key(MASK_CELL, column_key(line, slot), line->ordinal);
}

void lines_add(Lines *lines, const char *start, size_t length, size_t number)
{
    char *blanked = masks_blank_out(lines->masks, start, length);
    if (blanked)
        g_ptr_array_add(lines->blanked, blanked);
    const char *text = blanked ? blanked : start;
    Line line = {start, length, number, .first_slot = lines->slots->len};
    const uint64_t shape = slots_read(lines->hosts, text, text + length, lines->slots);
    line.shape = hash_join(lines->subject, shape);
    if (!shape || comes_and_goes(lines->masks, &line))
        return;
    line.slot_count = lines->slots->len - line.first_slot;
    line.ordinal = count_of(lines, line.shape);
    g_hash_table_insert(lines->counts, GSIZE_TO_POINTER(line.shape), GUINT_TO_POINTER(line.ordinal + 1));
    for (unsigned i = 0; i < line.slot_count; i++)
        g_array_index(lines->slots, Slot, line.first_slot + i).is_masked =
            masks_have(lines->masks, column_key(&line, i)) || masks_have(lines->masks, cell_key(&line, i));
    g_array_append_val(lines->lines, line);
}

/* A carriage return ends a line too, as in a progress meter. */
void lines_add_text(Lines *lines, const char *text, size_t size)
{
    size_t number = 1;
    for (size_t at = 0, start = 0; at <= size; at++) {
        if (at < size && text[at] != '\n' && text[at] != '\r')
            continue;
        lines_add(lines, text + start, at - start, number);
        number += at < size && text[at] == '\n';
        start = at + 1;
    }
}

/* ---- Order ---- */

/* Whole numbers and words come before reals, so that rounding hardly changes the order. What is left settles
 * ties: dated files go by their dates, and files named after hosts by the ranks on those. */
typedef enum { PRECEDENCE_EXACT, PRECEDENCE_REAL, PRECEDENCE_TIE } Precedence;

static Precedence precedence_of(const Slot *slot)
{
    return slot->is_masked || slot->kind == SLOT_HOST ? PRECEDENCE_TIE
           : slot->kind == SLOT_REAL                  ? PRECEDENCE_REAL
                                                      : PRECEDENCE_EXACT;
}

static int order_slots(const Slot *left, const Slot *right)
{
    if (left->kind != right->kind || left->kind == SLOT_HOST)
        return left->kind != right->kind ? COMPARE(left->kind, right->kind)
                                         : COMPARE(left->host, right->host);
    const int by_text = left->length != right->length ? COMPARE(left->length, right->length)
                                                      : memcmp(left->start, right->start, left->length);
    if (!by_text || left->kind != SLOT_REAL)
        return by_text;
    const double one = fmin(slot_value(left), INFINITY),
                 other = fmin(slot_value(right), INFINITY); /* no NaN */
    return COMPARE(one, other);
}

static int order_up_to(Precedence last, const Lines *one, const Line *left, const Lines *other,
                       const Line *right)
{
    int order = COMPARE(left->shape, right->shape);
    for (Precedence precedence = 0; !order && precedence <= last; precedence++)
        for (unsigned i = 0; !order && i < left->slot_count; i++) {
            const Slot *first = line_slot(one, left, i), *second = line_slot(other, right, i);
            if (MIN(precedence_of(first), precedence_of(second)) == precedence)
                order = order_slots(first, second);
        }
    return order;
}

int lines_order(const Lines *one, const Line *left, const Lines *other, const Line *right)
{
    return order_up_to(PRECEDENCE_REAL, one, left, other, right);
}

static int order_within(const void *left, const void *right, void *lines)
{
    return order_up_to(PRECEDENCE_TIE, lines, left, lines, right);
}

void lines_sort(Lines *lines)
{
    g_array_sort_with_data(lines->lines, order_within, lines);
}

Likeness lines_likeness(const Lines *one, const Line *left, const Lines *other, const Line *right)
{
    if (left->shape != right->shape)
        return LIKENESS_DIFFERENT;
    Likeness likeness = LIKENESS_SAME;
    for (unsigned i = 0; i < left->slot_count; i++) {
        const Slot *first = line_slot(one, left, i), *second = line_slot(other, right, i);
        if (first->is_masked || second->is_masked || slot_hash(first) == slot_hash(second))
            continue;
        if (!rounding_explains_slots(first, second))
            return LIKENESS_DIFFERENT;
        likeness = LIKENESS_ROUNDING;
    }
    return likeness;
}

/* ---- Learning ---- */

static void learn_counts(Masks *masks, const Lines *one, const Lines *other)
{
    for (unsigned i = 0; i < one->lines->len; i++) {
        const Line *line = line_at(one, i);
        if (count_of(one, line->shape) != count_of(other, line->shape))
            masks_add(masks, mask_key(MASK_SHAPE, line->shape, 0));
    }
}

/* A new array of Line. */
static GArray *steady_lines(const Masks *masks, const Lines *lines)
{
    GArray *steady = g_array_new(FALSE, FALSE, sizeof(Line));
    for (unsigned i = 0; i < lines->lines->len; i++)
        if (!comes_and_goes(masks, line_at(lines, i)))
            g_array_append_vals(steady, line_at(lines, i), 1);
    return steady;
}

/* Only the cells that move, since one format may serve a result and a timing. Lines that change places, as in
 * a table sorted by time, are taken to come and go. */
static void learn_cells(Masks *masks, const Lines *one, const Lines *other)
{
    g_autoptr(GArray) lefts = steady_lines(masks, one);
    g_autoptr(GArray) rights = steady_lines(masks, other);
    for (unsigned i = 0; i < MIN(lefts->len, rights->len); i++) {
        const Line *left = &g_array_index(lefts, Line, i), *right = &g_array_index(rights, Line, i);
        if (left->shape != right->shape) {
            masks_add(masks, mask_key(MASK_SHAPE, left->shape, 0));
            masks_add(masks, mask_key(MASK_SHAPE, right->shape, 0));
            continue;
        }
        for (unsigned slot = 0; slot < left->slot_count; slot++)
            if (slot_hash(line_slot(one, left, slot)) != slot_hash(line_slot(other, right, slot)))
                masks_add(masks, cell_key(left, slot));
    }
}

static void add_to_balances(GHashTable *balances, const Lines *lines, uint64_t sign)
{
    for (unsigned i = 0; i < lines->lines->len; i++) {
        const Line *line = line_at(lines, i);
        for (unsigned slot = 0; slot < line->slot_count; slot++) {
            void *key = GSIZE_TO_POINTER(column_key(line, slot));
            const uint64_t balance = GPOINTER_TO_SIZE(g_hash_table_lookup(balances, key));
            g_hash_table_insert(balances, key,
                                GSIZE_TO_POINTER(balance + sign * slot_hash(line_slot(lines, line, slot))));
        }
    }
}

/* A column has moved unless it holds the same values, in any order. */
static void learn_columns(Masks *masks, const Lines *one, const Lines *other)
{
    g_autoptr(GHashTable) balances = g_hash_table_new(NULL, NULL);
    add_to_balances(balances, one, 1);
    add_to_balances(balances, other, -1);
    GHashTableIter each;
    g_hash_table_iter_init(&each, balances);
    for (void *key, *balance; g_hash_table_iter_next(&each, &key, &balance);)
        if (balance)
            masks_add(masks, GPOINTER_TO_SIZE(key));
}

void lines_learn(Masks *masks, const Lines *one, const Lines *other)
{
    learn_counts(masks, one, other);
    learn_counts(masks, other, one);
    (one->is_unordered ? learn_columns : learn_cells)(masks, one, other);
}
