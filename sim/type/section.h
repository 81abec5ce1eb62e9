/* Array sections, such as Fortran's a(2, :). MPI lays a datatype over a section's elements as if they
 * followed each other from the first one; this module finds where those bytes really are, so nothing is
 * staged. */
#pragma once

#include "sim/type/walk.h"

enum { SECTION_MOST_DIMENSIONS = 15 };

typedef struct {
    int64_t extent, stride; /* the stride is in bytes */
} Dimension;

/* A plain value: equal shapes are one object, which lives for ever. */
typedef struct {
    uintptr_t origin;          /* of the first element */
    const struct Shape *shape; /* NULL if there are no gaps; the functions below need one */
} Section;

/* The first dimension varies fastest. */
Section section_of(uintptr_t origin, int64_t element_bytes, const Dimension *dimensions, int count);

int64_t section_bytes(Section section);

/* Of its memory, from its origin. */
Bounds section_bounds(Section section);

/* Whether all the data of an array of `count` elements at `address` falls within the section. */
bool section_holds(Section section, const Layout *layout, uintptr_t address, int64_t count);

/* As layout_walk(), layout_pack() and layout_unpack(), for data that the section holds. */
void section_walk(Section section, const Layout *layout, uintptr_t address, int64_t count, RunVisitor *visit,
                  void *state);
void section_pack(Section section, const Layout *layout, uintptr_t address, void *packed, int64_t bytes);
void section_unpack(Section section, const Layout *layout, uintptr_t address, const void *packed,
                    int64_t bytes);
