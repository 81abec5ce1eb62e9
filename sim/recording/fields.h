/* Splits a log's bytes into records and their fields, whatever those mean. */
#pragma once

#include "sim/recording/reader.h"

typedef struct {
    const uint8_t *next, *end;
} LogBytes;

typedef struct {
    RecordKind kind;
    uint64_t misses; /* of a RECORD_MISS */
    size_t field_count;
    LogValue fields[]; /* and after them their items */
} LogRecord;

/* A block for g_free(); or NULL, with `bytes` unmoved, unless a whole record with the right check is next. */
LogRecord *log_record_take(LogBytes *bytes);

/* Empty if it has no such field. */
LogValue log_record_field(const LogRecord *record, size_t index);
