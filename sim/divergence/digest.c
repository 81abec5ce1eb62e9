#include "sim/divergence/digest.h"

#include "sim/divergence/rounding.h"

#include <math.h>
#include <string.h>

/* Fortran's record marks put doubles at either alignment. */
static const struct {
    size_t offset, width;
} LAYOUTS[READINGS] = {{0, sizeof(double)}, {sizeof(float), sizeof(double)}, {0, sizeof(float)}};

struct Digest {
    Product product;
    const Hosts *hosts;
    GArray *blocks, *slots;
    uint64_t lines;
};

Digest *digest_new(const Product *product, const Hosts *hosts)
{
    Digest *digest = g_new(Digest, 1);
    *digest = (Digest){*product, hosts, g_array_new(FALSE, TRUE, sizeof(Block)),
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
static void add_real(Reading *reading, double value, uint64_t place)
{
    enum { WEIGHTS = 1021 };
    reading->sum += value * (1 + (double)(place % WEIGHTS) / WEIGHTS);
    reading->magnitude += fabs(value);
}

static void add_line(Digest *digest, const char *start, const char *end)
{
    const uint64_t place = digest->product.is_shared ? 0 : digest->lines++;
    g_array_set_size(digest->blocks, place / BLOCK_LINES + 1);
    Block *block = &g_array_index(digest->blocks, Block, place / BLOCK_LINES);
    g_array_set_size(digest->slots, 0);
    uint64_t hash = hash_join(slots_read(digest->hosts, start, end, digest->slots), place), rest = hash;
    for (unsigned i = 0; i < digest->slots->len; i++) {
        const Slot *slot = &g_array_index(digest->slots, Slot, i);
        const double value = slot->kind == SLOT_REAL ? slot_value(slot) : NAN;
        hash = hash_join(hash, slot_hash(slot));
        if (isfinite(value))
            add_real(block->readings, value, place * digest->slots->len + i);
        else
            rest = hash_join(rest, slot_hash(slot));
    }
    block->hash += hash;
    block->readings->rest += rest;
}

static void add_bytes(Digest *digest, const char *data, size_t size)
{
    Block block = {.hash = XXH3_64bits(data, size)};
    for (int i = 0; i < READINGS; i++) {
        const size_t width = LAYOUTS[i].width;
        Reading *reading = &block.readings[i];
        reading->rest = size;
        for (size_t at = LAYOUTS[i].offset; at + width <= size; at += width) {
            double value;
            if (real_read(data + at, width, &value))
                add_real(reading, value, at);
            else
                reading->rest += XXH3_64bits_withSeed(data + at, width, at);
        }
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
    product.size = digest->blocks->len * sizeof(Block);
    return product;
}

/* One wrong value must show in the sum of thousands, so only a few of them may be off by all that rounding
 * explains. Reals in a text are given a float's leeway, since few of their digits may have been printed. */
bool blocks_differ_by_rounding(const Block *one, const Block *other, ProductKind kind)
{
    enum { STRICTNESS = 64 };
    const bool is_binary = kind == PRODUCT_BINARY;
    for (int i = 0; i < (is_binary ? READINGS : 1); i++) {
        const Reading *left = &one->readings[i], *right = &other->readings[i];
        if (left->rest == right->rest &&
            rounding_explains(left->sum - right->sum, fmax(left->magnitude, right->magnitude) / STRICTNESS,
                              is_binary ? LAYOUTS[i].width : sizeof(float)))
            return true;
    }
    return false;
}
