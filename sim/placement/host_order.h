/* Named rearrangements of hosts. */
#pragma once

#include "sim/placement/shares.h"

typedef enum { ORDER_REVERSE, ORDER_ROTATE, ORDER_SHUFFLE, ORDER_ALTERNATE, ORDER_AS_GIVEN } HostOrderKind;

typedef struct {
    HostOrderKind kind;
    int64_t rotation;
    int64_t seed;
} HostOrder;

/* NULL `text` keeps the order given. */
bool host_order_parse(HostOrder *order, const char *text, int64_t seed, GError **error);

/* Each share keeps its slots. Where hosts come round more than once, each round is rearranged alike. */
void host_order_apply(const HostOrder *order, GArray *shares, const Platform *platform);

/* The index of `word` in the NULL-terminated `names`, in any case; or -1 and an error that helps. */
int placement_pick_name(const char *what, const char *word, const char *const *names, GError **error);
