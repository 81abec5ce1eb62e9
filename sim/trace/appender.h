/* Appends records to one event table, many to a statement: SQLite spends more on starting a statement than
 * on inserting a row. */
#pragma once

#include "sim/trace/definitions.h"
#include "sim/trace/schema.h"

typedef struct Appender Appender;

Appender *appender_new(Definitions *definitions, const EventTable *table);
void appender_free(Appender *appender);

void appender_add(Appender *appender, const TraceRecord *record);

/* Until then, the last few records are only in memory. */
void appender_flush(Appender *appender);
