/* What the events of an OTF2 archive refer to. A rank is a location of the same number. */
#pragma once

#include "sim/trace/reader.h"

#include <otf2/otf2.h>

enum { PROGRAM_REGION = 0 }; /* around all of a rank's calls */

typedef struct Otf2Definitions Otf2Definitions;

Otf2Definitions *otf2_definitions_new(Trace *trace);
void otf2_definitions_free(Otf2Definitions *definitions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Otf2Definitions, otf2_definitions_free)

/* There is one for each call from each place. */
OTF2_RegionRef otf2_region(Otf2Definitions *definitions, const char *call, const Stack *stack);

/* A rank as the communicator with some id knows it. */
typedef struct {
    OTF2_CommRef comm;
    uint32_t rank; /* OTF2_UNDEFINED_UINT32 if it is no member */
} Otf2Member;

Otf2Member otf2_member(Otf2Definitions *definitions, int64_t id, int64_t rank);

typedef struct {
    const char *call; /* the blocking form, as a pattern */
    OTF2_CollectiveOp operation;
    OTF2_RegionRole role;
} Otf2Collective;

/* NULL for a call that is no collective to OTF2. */
const Otf2Collective *otf2_collective(const char *call);

/* `events` has the number on each rank. */
void otf2_definitions_write(Otf2Definitions *definitions, OTF2_GlobalDefWriter *writer,
                            const uint64_t *events, SimTime length);

/* Cuts a printable string short, in place, if it would not fit in a record. */
char *otf2_fit(char *text);
