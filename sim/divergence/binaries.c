/* Two binary files, word by word; and two digests, block by block. */
#include "sim/divergence/digest.h"
#include "sim/divergence/internal.h"
#include "sim/divergence/rounding.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
    WORD = 4,
    LONGEST_HOST = 64,
    MARGIN = 8, /* two timings may start or end alike by chance */
};

static size_t common_size(const Pair *pair)
{
    return MIN(pair->products[USUAL]->size, pair->products[OTHER]->size);
}

static bool sizes_differ(const Pair *pair)
{
    return pair->products[USUAL]->size != pair->products[OTHER]->size;
}

/* ---- Bytes ---- */

/* Bytes that stand for the same in both files. */
typedef struct {
    const Pair *pair;
    const char *data[SIDES];
    size_t size;
} Span;

static Span head_of(const Pair *pair, size_t size)
{
    return (Span){
        pair, {pair->products[USUAL]->data, pair->products[OTHER]->data}, MIN(size, common_size(pair))};
}

static Span tail_of(const Pair *pair, size_t size)
{
    Span span = head_of(pair, size);
    for (int side = 0; side < SIDES; side++)
        span.data[side] += pair->products[side]->size - span.size;
    return span;
}

static bool differs_at(const Span *span, size_t at)
{
    return span->data[USUAL][at] != span->data[OTHER][at];
}

/* A timing of varying width, as in a header of text, shifts all that follows it. */
static void learn_ends(Masks *masks, const Pair *pair)
{
    const Span head = head_of(pair, SIZE_MAX), tail = tail_of(pair, SIZE_MAX);
    size_t before = 0, after = 0;
    while (before < head.size && !differs_at(&head, before))
        before++;
    while (before + after < tail.size && !differs_at(&tail, tail.size - 1 - after))
        after++;
    masks_add(masks, mask_key(MASK_SIZE, pair->subject, 0));
    masks_lower(masks, mask_key(MASK_HEAD, pair->subject, 0), before - MIN(before, MARGIN));
    masks_lower(masks, mask_key(MASK_TAIL, pair->subject, 0), after - MIN(after, MARGIN));
}

static void learn_bytes(Masks *masks, const Pair *pair)
{
    if (sizes_differ(pair) || masks_have(masks, mask_key(MASK_SIZE, pair->subject, 0))) {
        learn_ends(masks, pair);
        return;
    }
    const Span all = head_of(pair, SIZE_MAX);
    for (size_t at = 0; at < all.size; at++)
        if (differs_at(&all, at))
            masks_add(masks, mask_key(MASK_WORD, pair->subject, at / WORD));
}

static bool is_in_host_name(const Span *span, size_t at)
{
    for (int side = 0; side < SIDES; side++) {
        const char *data = span->data[side];
        Slot host;
        for (size_t back = 0; back <= MIN(at, LONGEST_HOST) && g_ascii_isgraph(data[at - back]); back++)
            if (slot_read_host(span->pair->hosts[side], data + at - back, data + span->size, &host) &&
                host.length > back)
                return true;
    }
    return false;
}

typedef struct {
    size_t start, width;
    double values[SIDES];
} Reals;

static bool read_reals(const Span *span, Reals *reals)
{
    return reals->start <= span->size && reals->width <= span->size - reals->start &&
           real_read(span->data[USUAL] + reals->start, reals->width, &reals->values[USUAL]) &&
           real_read(span->data[OTHER] + reals->start, reals->width, &reals->values[OTHER]);
}

static bool are_rounded(const Span *span, Reals *reals)
{
    return read_reals(span, reals) &&
           rounding_explains(reals->values[USUAL] - reals->values[OTHER],
                             fmax(fabs(reals->values[USUAL]), fabs(reals->values[OTHER])), reals->width);
}

/* The upper half of a double that holds a whole number looks like a float. */
static bool follows_zeros(const Span *span, size_t word)
{
    static const char ZEROS[WORD];
    return word >= WORD && memcmp(span->data[USUAL] + word - WORD, ZEROS, WORD) == 0 &&
           memcmp(span->data[OTHER] + word - WORD, ZEROS, WORD) == 0;
}

/* Words are counted from the start, or else from the end, since a header may have any length. */
static bool find_rounding(const Span *span, size_t at, Reals *reals)
{
    const size_t words[] = {at - at % WORD, at - (at + WORD - span->size % WORD) % WORD};
    for (size_t i = 0; i < G_N_ELEMENTS(words) && words[i] <= at; i++) {
        const Reals guesses[] = {{words[i], sizeof(double), {0}},
                                 {words[i] - WORD, sizeof(double), {0}},
                                 {words[i], sizeof(float), {0}}};
        for (size_t guess = 0; guess < G_N_ELEMENTS(guesses) - follows_zeros(span, words[i]); guess++) {
            *reals = guesses[guess];
            if (are_rounded(span, reals))
                return true;
        }
    }
    return false;
}

static char *spell_bytes(const char *data, size_t size)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < size; i++)
        g_string_append_printf(text, "%s%02x", i ? " " : "", (guchar)data[i]);
    return g_string_free(text, FALSE);
}

/* Returns where it ends. Beyond rounding, bytes are shown as doubles where they look like those. */
static size_t add_difference(Differences *differences, const Span *span, size_t at)
{
    Reals reals;
    const bool is_rounding = find_rounding(span, at, &reals);
    if (!is_rounding)
        reals = (Reals){at - at % sizeof(double), sizeof(double), {0}};
    const bool are_reals = read_reals(span, &reals);
    const size_t size = MIN(reals.width, span->size - reals.start);
    Sample *sample = differences_add(
        differences, span->pair, is_rounding ? LIKENESS_ROUNDING : LIKENESS_DIFFERENT, span->pair->subject);
    for (int side = 0; sample && side < SIDES; side++) {
        const char *bytes = span->data[side] + reals.start;
        const bool is_float = size == sizeof(float);
        sample->places[side] = g_strdup_printf("byte %td", bytes - span->pair->products[side]->data);
        sample->texts[side] =
            are_reals ? g_strdup_printf("%.*g (as a %s)", is_float ? FLT_DECIMAL_DIG : DBL_DECIMAL_DIG,
                                        reals.values[side], is_float ? "float" : "double")
                      : spell_bytes(bytes, size);
    }
    return reals.start + size;
}

static void compare_span(Differences *differences, Span span)
{
    const Pair *pair = span.pair;
    const size_t offset = span.data[USUAL] - pair->products[USUAL]->data;
    for (size_t at = 0; at < span.size;) {
        const bool counts =
            differs_at(&span, at) &&
            !masks_have(pair->masks, mask_key(MASK_WORD, pair->subject, (offset + at) / WORD)) &&
            !is_in_host_name(&span, at);
        at = counts ? add_difference(differences, &span, at) : at + 1;
    }
}

static void compare_bytes(Differences *differences, const Pair *pair)
{
    if (masks_have(pair->masks, mask_key(MASK_SIZE, pair->subject, 0))) {
        compare_span(differences,
                     head_of(pair, masks_limit(pair->masks, mask_key(MASK_HEAD, pair->subject, 0))));
        compare_span(differences,
                     tail_of(pair, masks_limit(pair->masks, mask_key(MASK_TAIL, pair->subject, 0))));
    } else if (sizes_differ(pair)) {
        Sample *sample = differences_add(differences, pair, LIKENESS_DIFFERENT, pair->subject);
        for (int side = 0; sample && side < SIDES; side++)
            sample->texts[side] = g_strdup_printf("(%zu bytes)", pair->products[side]->size);
    } else {
        compare_span(differences, head_of(pair, SIZE_MAX));
    }
}

const Form BINARY_FORM = {learn_bytes, compare_bytes};

/* ---- Blocks ---- */

static size_t most_blocks(const Pair *pair)
{
    return MAX(pair->products[USUAL]->size, pair->products[OTHER]->size) / sizeof(DigestBlock);
}

/* Zeroed beyond the end. */
static DigestBlock block_at(const Product *digest, size_t index)
{
    DigestBlock block = {0};
    if (index < digest->size / sizeof block)
        memcpy(&block, digest->data + index * sizeof block, sizeof block);
    return block;
}

static void learn_blocks(Masks *masks, const Pair *pair)
{
    for (size_t i = 0; i < most_blocks(pair); i++)
        if (block_at(pair->products[USUAL], i).hash != block_at(pair->products[OTHER], i).hash)
            masks_add(masks, mask_key(MASK_BLOCK, pair->subject, i));
}

static char *place_of_block(const Product *digest, size_t index)
{
    if (digest->kind == PRODUCT_BINARY)
        return g_strdup_printf("bytes %zu-%zu", index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES - 1);
    return digest->is_shared
               ? NULL
               : g_strdup_printf("lines %zu-%zu", index * BLOCK_LINES + 1, (index + 1) * BLOCK_LINES);
}

static void compare_blocks(Differences *differences, const Pair *pair)
{
    for (size_t i = 0; i < most_blocks(pair); i++) {
        const DigestBlock blocks[SIDES] = {block_at(pair->products[USUAL], i),
                                           block_at(pair->products[OTHER], i)};
        if (blocks[USUAL].hash == blocks[OTHER].hash ||
            masks_have(pair->masks, mask_key(MASK_BLOCK, pair->subject, i)))
            continue;
        const bool is_rounding = blocks_differ_by_rounding(&blocks[USUAL], &blocks[OTHER]);
        Sample *sample = differences_add(differences, pair,
                                         is_rounding ? LIKENESS_ROUNDING : LIKENESS_DIFFERENT, pair->subject);
        for (int side = 0; sample && side < SIDES; side++) {
            sample->places[side] = place_of_block(pair->products[side], i);
            sample->texts[side] = blocks[side].hash ? g_strdup_printf("(too large to keep; checksum %08x)",
                                                                      (uint32_t)blocks[side].hash)
                                                    : g_strdup("(beyond the end)");
        }
    }
}

const Form DIGEST_FORM = {learn_blocks, compare_blocks};
