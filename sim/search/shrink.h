/* Takes from a failing schedule all that the failure does not need. */
#pragma once

#include "sim/search/account.h"

/* What must still happen. */
typedef struct {
    /* NULL when there is no time for further runs. */
    Account *(*run)(void *state, const Plan *plan);
    bool (*shows_fault)(void *state, const Account *account);
    void *state;
    int64_t usual_eager_limit;
    bool fixes_buffering;
} Ordeal;

typedef struct {
    Plan *plan;       /* its temper has at most an eager limit, affirmations and a slow rank */
    bool is_artefact; /* there is no plan, because the fault came only of waiting for a pin that cannot be met
                       */
    bool is_minimal;  /* no single departure can go */
    /* The fault shows with eager limits below this size, or from it on; 0 if the limit plays no part. */
    int64_t threshold;
    bool needs_buffering;
} Essence;

/* `account` is what `plan` gave, and `guess` is a smaller plan that may do, or NULL. Gives no plan if nothing
 * that a scenario can say brings the fault back. */
Essence shrink(const Ordeal *ordeal, const Plan *plan, const Account *account, const Plan *guess);

/* For a run that stands still by default: whether more buffering would let it through. */
Essence shrink_default(const Ordeal *ordeal, const Account *account);
