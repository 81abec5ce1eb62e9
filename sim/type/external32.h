/* external32, MPI's portable representation: big-endian, with IEEE numbers and sizes that the standard fixes.
 *
 * It is converted from and to packed data. An integer that is wider here, such as a long, keeps its low
 * bytes, as the standard says. */
#pragma once

#include "sim/type/signature.h"

int64_t external32_size(BasicType type);

/* Both convert the first `elements` of an endless repetition. The two arrays must not overlap. */
void external32_encode(const Signature *signature, int64_t elements, const void *packed, void *external);
void external32_decode(const Signature *signature, int64_t elements, const void *external, void *packed);
