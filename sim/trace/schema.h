/* The tables of a trace. Every release opens every earlier version, so what stands here is only added to. */
#pragma once

#include "sim/trace/database.h"
#include "sim/trace/record.h"

enum { TRACE_APPLICATION_ID = 0x4d504953 /* "MPIS" */, TRACE_VERSION = 3 };

/* The SQL with which a reader adds to a row, `e`, from the events that it cites. */
typedef struct {
    const char *joins, *columns;
} CallJoin;

typedef struct {
    const char *kind; /* the word for one of its events */
    const char *name;
    const char *columns; /* after event, time and rank */
    const CallJoin *citation;
    int since; /* the first version that has it, or 0 for all */
} EventTable;

/* The rows for definitions, which are not numbered, are empty. */
extern const EventTable EVENT_TABLES[EVENT_KINDS];

static inline bool schema_has(int64_t version, EventKind kind)
{
    return EVENT_TABLES[kind].name && version >= EVENT_TABLES[kind].since;
}

/* A new array with the Field of each column. */
GPtrArray *schema_fields(const EventTable *table);

void schema_create(Database *database);
