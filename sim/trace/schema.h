/* The tables of a trace. Every release opens every earlier version, so what stands here is only added to. */
#pragma once

#include "sim/event/event.h"
#include "sim/trace/database.h"

enum { TRACE_APPLICATION_ID = 0x4d504953 /* "MPIS" */, TRACE_VERSION = 1 };

typedef struct {
    const char *kind; /* the word for one of its events */
    const char *name;
    const char *columns; /* after event, time and rank */
    /* What a reader adds to each row, `e`, from the events that it cites. */
    const char *cited_columns, *joins;
} EventTable;

/* The rows for definitions, which are not numbered, are empty. */
extern const EventTable EVENT_TABLES[EVENT_KINDS];

void schema_create(Database *database);
