/* Values of MPI's basic types, as people read them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name; /* "MPI_INT" */
    size_t size;
    /* The bytes need no alignment. A float has the fewest digits that tell it from its neighbours. */
    void (*append)(GString *text, const void *bytes, size_t size);
    bool is_complex; /* `append` then serves each half */
} Scalar;

/* NULL for an unknown name. */
const Scalar *scalar_named(const char *name);

char *scalar_format(const Scalar *scalar, const void *bytes);
