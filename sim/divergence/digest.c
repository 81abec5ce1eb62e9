#include "sim/divergence/digest.h"

#include "sim/divergence/rounding.h"

#include <float.h>
#include <math.h>
#include <string.h>

struct Digest {
    Product product;
    const Hosts *hosts;
    GArray *blocks, *slots;
    uint64_t lines;
};

Digest *digest_new(const Product *product, const Hosts *hosts)
{
    Digest *digest = g_new(Digest, 1);
    *digest = (Digest){*product, hosts, g_array_new(FALSE, TRUE, sizeof(DigestBlock)),
                       g_array_new(FALSE, FALSE, sizeof(Slot)), 0};
    return digest;
}

void digest_free(Digest *digest)
{
    g_array_unref(digest->blocks);
    g_array_unref(digest->slots);
    g_free(digest);
}

/* Weights by place, so that values which trade places change the sum. */
static void add_real(DigestBlock *block, double value, uint64_t place)
{
    enum { WEIGHTS = 1021 };
    block->sum += value * (1 + (double)(place % WEIGHTS) / WEIGHTS);
    block->magnitude += fabs(value);
}

static void add_line(Digest *digest, const char *start, const char *end)
{
    const uint64_t place = digest->product.is_shared ? 0 : digest->lines++;
    g_array_set_size(digest->blocks, place / BLOCK_LINES + 1);
    DigestBlock *block = &g_array_index(digest->blocks, DigestBlock, place / BLOCK_LINES);
    g_array_set_size(digest->slots, 0);
    uint64_t hash = hash_join(slots_read(digest->hosts, start, end, digest->slots), place), rest = hash;
    for (unsigned i = 0; i < digest->slots->len; i++) {
        const Slot *slot = &g_array_index(digest->slots, Slot, i);
        const double value = slot->kind == SLOT_REAL ? slot_value(slot) : NAN;
        hash = hash_join(hash, slot_hash(slot));
        if (isfinite(value))
            add_real(block, value, place * digest->slots->len + i);
        else
            rest = hash_join(rest, slot_hash(slot));
    }
    block->hash += hash;
    block->rest += rest;
    block->width = sizeof(float); /* few of their digits may have been printed */
}

/* Counts the values that are no reals, or are of a quite different size from the one before. Small integers
 * pass as floats. */
static size_t count_misfits(const char *data, size_t size, size_t width)
{
    enum { LARGEST_STEP = 30 }; /* in powers of two */
    size_t count = 0;
    double value, previous = 0;
    for (size_t at = 0; at + width <= size; at += width, previous = value) {
        const bool fits =
            real_read(data + at, width, &value) || (fabs(value) < FLT_MIN && width == sizeof(float));
        count += !fits || fabs(logb(value) - logb(previous)) > LARGEST_STEP;
    }
    return count;
}

/* Read as floats, the halves of doubles are mostly misfits. Fortran's record marks put doubles at either
 * alignment. */
static void add_bytes(Digest *digest, const char *data, size_t size)
{
    enum { SAMPLE = 4096, TOLERATED = SAMPLE / sizeof(float) / 4 };
    const size_t sample = MIN(size, SAMPLE), from = (size - sample) / 2 / sizeof(double) * sizeof(double);
    const size_t shift = MIN(sample, sizeof(float));
    const bool has_floats = count_misfits(data + from, sample, sizeof(float)) <= TOLERATED;
    const bool is_shifted =
        !has_floats && count_misfits(data + from + shift, sample - shift, sizeof(double)) <
                           count_misfits(data + from, sample, sizeof(double));
    DigestBlock block = {XXH3_64bits(data, size), .width = has_floats ? sizeof(float) : sizeof(double),
                         .rest = size};
    for (size_t at = is_shifted ? shift : 0; at + block.width <= size; at += block.width) {
        double value;
        if (real_read(data + at, block.width, &value))
            add_real(&block, value, at);
        else
            block.rest += XXH3_64bits_withSeed(data + at, block.width, at);
    }
    g_array_append_val(digest->blocks, block);
}

void digest_add(Digest *digest, const char *data, size_t size)
{
    for (const char *end = data + size, *next; data < end; data = next) {
        if (digest->product.kind == PRODUCT_BINARY) {
            next = data + MIN(end - data, BLOCK_BYTES);
            add_bytes(digest, data, next - data);
        } else {
            const char *newline = memchr(data, '\n', end - data);
            next = newline ? newline + 1 : end;
            add_line(digest, data, next);
        }
    }
}

Product digest_product(const Digest *digest)
{
    Product product = digest->product;
    product.is_digest = true;
    product.data = digest->blocks->data;
    product.size = digest->blocks->len * sizeof(DigestBlock);
    return product;
}

/* One wrong value must show in the sum of thousands, so they get less leeway than each would alone. */
bool blocks_differ_by_rounding(const DigestBlock *one, const DigestBlock *other)
{
    enum { STRICTNESS = 64 };
    return one->rest == other->rest && one->width == other->width &&
           rounding_explains(one->sum - other->sum, fmax(one->magnitude, other->magnitude) / STRICTNESS,
                             one->width);
}
