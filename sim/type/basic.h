/* What MPI's predefined types are made of. */
#pragma once

#include "generated/basic_types.h"
#include "generated/predefined.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Fortran's REAL*16 and COMPLEX*32: IEEE binary128, whatever long double is. */
typedef float QuadReal __attribute__((mode(TF)));
typedef _Complex float QuadComplex __attribute__((mode(TC)));

/* Basic_INT is int, and so on. */
#define X(name, c_type, class) typedef c_type Basic_##name;
BASIC_TYPES_TABLE(X)
#undef X

/* The operands of MPI_MAXLOC and MPI_MINLOC. */
typedef struct {
    BasicType value, index;
} PairType;

/* Both take a datatype's PREDEFINED_ constant. */
static inline bool is_pair_type(int type)
{
    return type >= BASIC_TYPES && type < PREDEFINED_LB;
}

static inline PairType pair_type(int type)
{
#define X(name, value, index) {BASIC_##value, BASIC_##index},
    static const PairType pairs[] = {PAIR_TYPES_TABLE(X)};
#undef X
    return pairs[type - BASIC_TYPES];
}
