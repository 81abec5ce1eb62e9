/* When a library's rule applies: comparisons between quantities of one member's call, all of which must hold.
 * A premise is plain data. */
#pragma once

#include "sim/coll/problem.h"

#include <glib.h>

typedef enum {
    QUANTITY_RANKS,
    QUANTITY_HOSTS,
    QUANTITY_LOWER_POWER_OF_2,
    QUANTITY_COUNT,
    QUANTITY_BYTES,
    QUANTITY_TOTAL_BYTES,
    FIRST_FLAG, /* from here on they are 0 or 1 */
    QUANTITY_POWER_OF_2 = FIRST_FLAG,
    QUANTITY_ODD,
    QUANTITY_COMMUTES,
    QUANTITY_USER_OP,
    QUANTITY_IN_PLACE,
    QUANTITY_NONBLOCKING,
    QUANTITY_VARIES,
    QUANTITIES
} Quantity;

typedef struct {
    double values[QUANTITIES];
} Traits;

typedef enum { IS_LESS = 1, IS_EQUAL = 2, IS_GREATER = 4 } Relation;

/* Of `left` with factor * right + constant. */
typedef struct {
    Quantity left, right;
    unsigned relations; /* those that satisfy it */
    double factor, constant;
} Criterion;

enum { MOST_CRITERIA = 6 };

/* Zeroed, it always holds. */
typedef struct {
    int count;
    Criterion criteria[MOST_CRITERIA];
} Premise;

/* Reads "bytes < 2KiB and not commutes or ranks > 0.04 * count + 9" into a new array with a Premise for each
 * alternative. NULL on an error. */
GArray *premises_parse(const char *text, GError **error);

Traits traits_of(const Problem *problem);
bool premise_holds(const Premise *premise, const Traits *traits);
