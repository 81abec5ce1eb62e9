/* Which messages, calls or choices a rule is about. */
#pragma once

#include "sim/check/catalog.h"
#include "sim/placement/placement.h"
#include "sim/script/fields.h"

#define MESSAGE_SELECTOR_KEYS \
    "from", "to", "tag", "comm", "size", "at", "nth", "crossing", "call", "collective"

extern const char *const CROSSING_NAMES[];

/* An empty set, a NULL and a -1 select everything. */
typedef struct {
    RankSet from, to, tags, nth;
    const char *comm;
    int64_t smallest, largest;
    Place at;
    int crossing;   /* a Crossing */
    CallId call;    /* also its nonblocking and persistent twins, if it is a blocking one */
    int collective; /* 1 for only the messages inside collectives, 0 for only the program's own */
} Selector;

/* What a selector looks at. A call or a choice has its rank as both ends. */
typedef struct {
    int from, to;
    const TransferInfo *transfer;
    const TransferInfo *receive; /* the other end of a match, whose place and call count too; or NULL */
} RuleSubject;

typedef struct {
    const Catalog *catalog;
    const Placement *placement;
} World;

void selector_read(Selector *selector, Table table);
void selector_clear(Selector *selector);

/* All but `nth`, for which the caller must count. */
bool selector_fits(const Selector *selector, const World *world, RuleSubject subject);
bool selector_takes_nth(const Selector *selector, int64_t nth);

/* Whether anything narrows it besides ranks and `nth`. */
bool selector_has_filters(const Selector *selector);

bool place_is_in(Place place, const Stack *stack);
