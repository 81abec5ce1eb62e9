/* One thing that a run has left behind, and how a list of them is laid out in bytes.
 *
 * The list starts with the hosts. Each rank's output follows, and then the files by name. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <xxhash.h>

typedef enum {
    PRODUCT_HOSTS, /* their names by rank, each with a zero byte after it */
    PRODUCT_TEXT,
    PRODUCT_BINARY,
    PRODUCT_LINK, /* its target, as a text */
    PRODUCT_REMOVED,
} ProductKind;

/* It owns nothing. */
typedef struct {
    ProductKind kind;
    int rank;         /* whose output it is, or NO_RANK */
    bool is_digest;   /* the data is Block[] */
    bool is_shared;   /* several ranks wrote it, so its lines are in no order */
    const char *name; /* of a file; else empty */
    const char *data;
    size_t size;
} Product;

void product_pack(const Product *product, GArray *bytes);

/* A new array of Product, which point into the bytes. */
GArray *products_unpack(const GArray *bytes);

bool products_are_identical(const Product *one, const Product *other);

static inline uint64_t hash_join(uint64_t hash, uint64_t value)
{
    return XXH3_64bits_withSeed(&value, sizeof value, hash);
}
