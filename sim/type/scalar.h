/* Values of MPI's basic types, as people read them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { SCALAR_RAW, SCALAR_TEXT, SCALAR_SIGNED, SCALAR_UNSIGNED, SCALAR_REAL } ScalarForm;

typedef struct {
    const char *name; /* "MPI_INT" */
    size_t size;
    ScalarForm form;
    int parts;    /* 2 for a complex number */
    bool is_quad; /* binary128, which may have a long double's size */
} Scalar;

/* NULL for an unknown name. */
const Scalar *scalar_named(const char *name);

/* The bytes need no alignment. A quad is read to the precision of a long double. */
long double scalar_value(const Scalar *scalar, const void *bytes, int part);

/* A new string. A float has the fewest digits that tell it from its neighbours. */
char *scalar_format(const Scalar *scalar, const void *bytes);
