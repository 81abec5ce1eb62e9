/* What is kept of a product that is too large to keep: for each block, enough to tell whether it differs, and
 * whether only by rounding. */
#pragma once

#include "sim/divergence/slots.h"

enum { BLOCK_LINES = 256, BLOCK_BYTES = 1 << 16 };

typedef struct {
    uint64_t hash;
    double sum, magnitude; /* of its reals */
    uint64_t width;        /* of those */
    uint64_t rest;         /* a hash of all else */
} DigestBlock;

typedef struct Digest Digest;

/* For a product of that kind. Lines in no order are all one block. `hosts` must outlive it. */
Digest *digest_new(const Product *product, const Hosts *hosts);
void digest_free(Digest *digest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Digest, digest_free)

/* Takes whole lines, or whole blocks of bytes, but for the last. */
void digest_add(Digest *digest, const char *data, size_t size);

/* The product with the digest for its data, until that is freed. */
Product digest_product(const Digest *digest);

bool blocks_differ_by_rounding(const DigestBlock *one, const DigestBlock *other);
