#include "sim/trace/record.h"

_Static_assert(NO_RANK == -1 && ANY_RANK == -2 && NULL_RANK == -3 && NO_TAG == -1 && ANY_TAG == -2 &&
                   WORLD_COMM == 1,
               "these numbers are part of the trace's format");

#define X(name, CType, field_type, declaration) {#name, field_type, offsetof(TraceRecord, name), declaration},
static const Field FIELDS[] = {TRACE_FIELDS_TABLE(X)};
#undef X

const Field *field_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FIELDS); i++)
        if (g_strcmp0(FIELDS[i].name, name) == 0)
            return &FIELDS[i];
    return NULL;
}

TraceRecord record_blank(EventKind kind)
{
    return (TraceRecord){kind,          .rank = NO_RANK, .peer = NO_RANK, .root = NO_RANK, .culprit = NO_RANK,
                         .tag = NO_TAG, .count = -1};
}
