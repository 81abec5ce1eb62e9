/* The nodes of a layout, shared by the code that builds them and the code that walks them. */
#pragma once

#include "sim/type/counted.h"
#include "sim/type/layout.h"

/* The lowest and the highest of some displacements. Zeroed, it has none. */
typedef struct {
    bool occupied;
    int64_t low, high;
} Range;

/* What a type map holds. */
typedef enum { ENTRY_DATA, ENTRY_LB_MARKER, ENTRY_UB_MARKER, ENTRY_KINDS } EntryKind;

/* A Block that has data. Offsets wrap round like addresses: only their sum along a path need fit. */
typedef struct {
    uint64_t offset;
    int64_t stride, count;
    Layout *layout;
} Piece;

struct Layout {
    Counted counted;
    Signature *signature;
    int64_t size, alignment;
    Range ranges[ENTRY_KINDS];
    Bounds bounds;
    size_t depth;       /* of the tree of pieces */
    size_t piece_count; /* 0 if the data is one run of bytes, in the order of the type map */
    Piece *pieces;
};

static inline bool layout_is_dense(const Layout *layout)
{
    return layout->piece_count == 0;
}
