/* Type signatures, and random ways to lay one out in memory. */
#ifndef PROPERTY_LAYOUT_H
#define PROPERTY_LAYOUT_H

#include "random.h"

#include <mpi.h>

typedef enum { UNIT_BYTE, UNIT_SHORT, UNIT_INT, UNIT_DOUBLE, UNIT_RECORD, UNIT_KINDS } Unit;

/* So many repeats of one unit. */
typedef struct {
    Unit unit;
    int length;
} Signature;

/* A count and a committed type. No element overlaps another, and all lie within the type's bounds. */
typedef struct {
    int count;
    MPI_Datatype type;
} Layout;

typedef struct {
    MPI_Aint lower, extent;
} Bounds;

/* Empty, small, within one unit of the default eager limit, or beyond it. */
int random_length(Random *random, int unit_size);

Signature random_signature(Random *random);
const char *unit_name(Unit unit);

/* The caller passes the type to release_type. */
Layout random_layout(Random *random, Signature signature);

/* Frees a type unless it is predefined. */
void release_type(MPI_Datatype type);

Bounds bounds_of(MPI_Datatype type);

#endif
