/* What has been seen to move with the clock, and what the user has masked.
 *
 * A mask's key is a hash of what it is about, and of the product that it is in. Masks only ever grow. */
#pragma once

#include "sim/divergence/divergence.h"
#include "sim/divergence/product.h"

typedef enum {
    MASK_SHAPE,  /* lines of this shape come and go */
    MASK_COLUMN, /* a slot, in all lines of a shape */
    MASK_CELL,   /* a slot, in the nth line of a shape */
    MASK_WORD,   /* of a binary file */
    MASK_BLOCK,  /* of a digest */
    MASK_KIND,   /* of a file */
    MASK_SIZE,   /* it moves, and with it all but a head and a tail */
    MASK_HEAD,
    MASK_TAIL,
} MaskKind;

static inline uint64_t mask_key(MaskKind kind, uint64_t subject, uint64_t index)
{
    return hash_join(hash_join(subject, kind), index);
}

void masks_add(Masks *masks, uint64_t key);
bool masks_have(const Masks *masks, uint64_t key);

/* A limit starts at SIZE_MAX. */
void masks_lower(Masks *masks, uint64_t key, size_t limit);
size_t masks_limit(const Masks *masks, uint64_t key);

/* A new string: the line with spaces for what the user's patterns match. NULL if they match nothing. */
char *masks_blank_out(const Masks *masks, const char *line, size_t length);
