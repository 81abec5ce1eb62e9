/* The C types behind MPI's basic types. */
#pragma once

#include "generated/basic_types.h"

#include <stddef.h>
#include <stdint.h>

/* Fortran's REAL*16 and COMPLEX*32: IEEE binary128, whatever long double is. */
typedef float QuadReal __attribute__((mode(TF)));
typedef _Complex float QuadComplex __attribute__((mode(TC)));

/* Basic_INT is int, and so on. */
#define X(name, c_type, class) typedef c_type Basic_##name;
BASIC_TYPES_TABLE(X)
#undef X
