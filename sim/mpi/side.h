/* The sending or the receiving side of a collective call: the blocks of the rank's memory that it names. */
#pragma once

#include "sim/mpi/arguments.h"

typedef struct {
    const char *address, *count, *counts, *displacements, *type, *types;
} SideNames;

extern const SideNames SEND_NAMES, RECEIVE_NAMES, REDUCTION_SEND_NAMES, REDUCTION_RECEIVE_NAMES;

/* The arguments of a v or w form, which name a block for each peer. */
typedef struct {
    const void *address;
    const int *counts;
    const int *displacements; /* in elements, or with `types` in bytes */
    bool is_consecutive;      /* the call has no displacements */
    MPI_Datatype type;
    const MPI_Datatype *types;
    bool has_types;
    const MPI_Aint *offsets; /* in place of the displacements, where a call has those as addresses */
} VariedBlocks;

/* Zero-initialised, it is absent: not significant on this rank. */
typedef struct {
    int count;
    Buffer first;           /* the others follow it, alike */
    Buffer *varied;         /* or else here is each one */
    const SideNames *names; /* only if the program gave arrays, */
    VariedBlocks given;     /* which are these */
} Side;

/* `blocks` of `count` elements each. */
bool arg_uniform_side(Call *call, const SideNames *names, const void *address, int count, MPI_Datatype type,
                      int blocks, Side *side);

bool arg_varied_side(Call *call, const SideNames *names, VariedBlocks blocks, Side *side);

/* The same for `size` blocks, as a neighbour collective has. */
bool arg_varied_blocks(Call *call, const SideNames *names, VariedBlocks blocks, int size, Side *side);

Buffer side_block(const Side *side, int index);

/* All the blocks of a side in which they are alike. */
Buffer side_whole(const Side *side);

/* The block as the program's arrays now describe it, but no longer than it was. */
Buffer side_block_now(const Side *side, int index);

/* For MPI_IN_PLACE: a side of one block of another; or of all its blocks. */
Side side_of_block(const Side *side, int index);
Side side_copy(const Side *side);

/* A side holds references to its datatypes. */
void side_clear(Side *side);
