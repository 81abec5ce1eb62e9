/* The bytes that an argument of a call occupies. Bounds cost nothing; the exact bytes are worked out only
 * where bounds do not settle a question. */
#pragma once

#include "sim/memory/intervals.h"
#include "sim/mpi/arguments.h"

typedef struct {
    const Buffer *pieces; /* borrowed */
    int piece_count;
    int64_t bytes;
    Span bounds;   /* all zero if it has no bytes */
    bool is_solid; /* it is known to fill its bounds */

    /* private */
    GArray *spans;
} Footprint;

Footprint footprint_of(const Buffer *pieces, int count);
Footprint footprint_of_span(Span span);
void footprint_clear(Footprint *footprint);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Footprint, footprint_clear)

typedef struct {
    const Span *first, *end;
} Spans;

/* Ascending, with gaps between them. Valid while the footprint stays in place. */
Spans footprint_spans(Footprint *footprint);

/* Its first byte at or above the address, or 0. */
uintptr_t footprint_first_from(Footprint *footprint, uintptr_t address);

bool footprint_meets(Footprint *footprint, Span span);
bool footprints_meet(Footprint *left, Footprint *right);

/* Whether its pieces or their datatypes name some byte twice. */
bool footprint_repeats_bytes(Footprint *footprint);
