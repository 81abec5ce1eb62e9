/* Writes what events cite: the invocation, hosts, routes, names, stacks, types, communicators and payloads.
 *
 * Only what the catalog has accepted is written, and an id that it does not know becomes 0, so a trace
 * never cites what it does not hold. */
#pragma once

#include "sim/check/catalog.h"
#include "sim/event/invocation.h"
#include "sim/trace/wiring.h"

typedef struct {
    Database *database;
    const Catalog *catalog;
    GHashTable *names, *stacks, *types, *comms, *payloads, *plans, *sources; /* those written so far */
    Wiring *wiring;                                                          /* or NULL */
} Definitions;

void definitions_init(Definitions *definitions, Database *database, const Catalog *catalog,
                      const Invocation *invocation);
void definitions_clear(Definitions *definitions);

void definitions_observe(Definitions *definitions, const Event *event);

/* Each gives an id within the trace, or 0 for none. Names, stacks and payloads are written on first use. */
int64_t definitions_name(Definitions *definitions, const char *name);
int64_t definitions_stack(Definitions *definitions, const Stack *stack);
int64_t definitions_payload(Definitions *definitions, const Event *event, uint64_t digest);
int64_t definitions_type(const Definitions *definitions, TypeId type);
int64_t definitions_comm(const Definitions *definitions, CommId comm);
