/* What one plain, blocking call of an algorithm costs. */
#pragma once

#include "sim/placement/placement.h"
#include "sim/verify/survey/example.h"

enum { UNTIMED = -1 };

typedef struct {
    int size;
    int64_t block_bytes;
    unsigned phases; /* of the rank that has most */
    int64_t messages, bytes;
    SimTime time; /* until the last rank is done; UNTIMED if its buffers are too large to run */
} Expense;

/* The setting's size is the placement's. Fails as example_new() does, and on a platform without routes. */
bool expense_measure(Expense *expense, Setting setting, const Placement *placement, int64_t eager_limit,
                     const char **obstacle, GError **error);
