/* What is kept of a product that is too large to keep: for each block, enough to tell whether it differs, and
 * whether only by rounding. */
#pragma once

#include "sim/divergence/slots.h"

enum { BLOCK_LINES = 256, BLOCK_BYTES = 1 << 16, READINGS = 3 };

/* A block read as reals of one width and alignment. */
typedef struct {
    uint64_t rest; /* a hash of all else */
    double sum, magnitude;
} Reading;

typedef struct {
    uint64_t hash;
    Reading readings[READINGS]; /* a text has only the first */
} Block;

typedef struct Digest Digest;

/* For a product of that kind. Lines in no order are all one block. `hosts` must outlive it. */
Digest *digest_new(const Product *product, const Hosts *hosts);
void digest_free(Digest *digest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Digest, digest_free)

/* Takes whole lines, or whole blocks of bytes, but for the last. */
void digest_add(Digest *digest, const char *data, size_t size);

/* The product with the digest for its data, until that is freed. */
Product digest_product(const Digest *digest);

bool blocks_differ_by_rounding(const Block *one, const Block *other, ProductKind kind);
