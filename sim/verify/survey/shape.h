/* The virtual topologies on which neighbour collectives are verified. */
#pragma once

#include "sim/base/status.h"
#include "sim/coll/neighbours.h"

enum { MOST_DIMENSIONS = 8 };

typedef enum {
    SHAPE_NONE,
    SHAPE_GRID,
    SHAPE_RING,
    SHAPE_STAR,
    SHAPE_REPEATS,
    SHAPE_TANGLE,
    SHAPE_KINDS
} ShapeKind;

typedef struct {
    ShapeKind kind;
    int dimensions;
    GridAxis axes[MOST_DIMENSIONS];
} Shape;

/* Reads a grid such as "2x3x1", in which a dimension is periodic unless "n" follows its size. */
bool shape_parse(const char *text, int most_members, Shape *shape, GError **error);
int shape_grid_size(const Shape *shape);

/* Appends to an array of Shape, the simplest first: each grid of up to three dimensions, and four graphs. */
void shapes_of_size(GArray *shapes, int size);

/* Fills in each member's neighbours, for g_free(). */
void shape_connect(const Shape *shape, int size, Neighbours **neighbours);

/* A new string, as in "a periodic grid of 2x1". */
char *shape_phrase(const Shape *shape);
