/* Layouts for a part of a multidimensional array. Each has the bounds of the whole array. */
#pragma once

#include "sim/type/layout.h"

/* The indices that are taken along one dimension: `length` in a row from `first`, and again every `period`,
 * for as long as they are below `size`. */
typedef struct {
    int64_t size, first, length, period;
} Axis;

Axis axis_of_subarray(int size, int subsize, int start);

/* The share of the process at `coordinate`, when blocks of `block` indices are dealt out in turn. */
Axis axis_of_share(int size, int block, int processes, int coordinate);

typedef enum { ROW_MAJOR, COLUMN_MAJOR } ArrayOrder;

Layout *layout_array_part(const Axis *axes, int dimensions, ArrayOrder order, Layout *element);
