/* What a run's definition events have said: the meaning of each id that later events cite.
 *
 * Events come from a process that the program may have damaged, so every look-up accepts any id. */
#pragma once

#include "sim/check/stack.h"
#include "sim/event/event.h"
#include "sim/type/signature.h"

typedef struct Catalog Catalog;

typedef struct {
    char *description;
    Signature *signature;
} TypeEntry;

typedef struct {
    CommEvent origin;
    char *name; /* NULL until the program gives it one */
    int size;
    int32_t *ranks;
} CommEntry;

Catalog *catalog_new(void);
void catalog_free(Catalog *catalog);

/* Must see each event before anything that looks its ids up. */
void catalog_observe(Catalog *catalog, const Event *event);

int catalog_ranks(const Catalog *catalog);

/* Each gives NULL for an unknown id. Sites with the same frames, such as those of an unrolled loop,
 * share one Stack. */
const Stack *catalog_stack(const Catalog *catalog, SiteId site);

/* catalog_stack() starts at the program's call; this keeps the frames of its own PMPI wrappers too. */
const Stack *catalog_whole_stack(const Catalog *catalog, SiteId site);

/* The one Stack with these frames, which no site need have. */
Stack *catalog_intern_stack(const Catalog *catalog, const Frame *frames, unsigned depth);

const TypeEntry *catalog_type(const Catalog *catalog, TypeId type);
const CommEntry *catalog_comm(const Catalog *catalog, CommId comm);

struct Symbols *catalog_module(const Catalog *catalog, uint32_t module);
