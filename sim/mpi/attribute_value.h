/* An attribute's value, as each language sees it. C stores a pointer, which Fortran reads as a number.
 * Fortran stores an integer, of which C reads the address. */
#pragma once

#include "generated/mpi.h"

#include <glib.h>
#include <stdbool.h>

typedef struct {
    void *pointer;   /* what C sees */
    bool is_integer; /* then it points at an MPI_Aint that this value owns */
} AttributeValue;

static inline AttributeValue attribute_integer(MPI_Aint integer)
{
    return (AttributeValue){g_memdup2(&integer, sizeof integer), true};
}

static inline MPI_Aint attribute_as_integer(AttributeValue value)
{
    return value.is_integer ? *(MPI_Aint *)value.pointer : (MPI_Aint)value.pointer;
}

static inline AttributeValue attribute_value_copy(AttributeValue value)
{
    return value.is_integer ? attribute_integer(attribute_as_integer(value)) : value;
}

static inline void attribute_value_free(AttributeValue value)
{
    if (value.is_integer)
        g_free(value.pointer);
}
