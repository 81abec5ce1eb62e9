/* A message's bytes, read twice: as the sender's datatype has them, and as the receiver's does. */
#pragma once

#include "sim/trace/reader.h"
#include "sim/trace/record.h"

enum { AS_SENT, AS_RECEIVED, READINGS };

/* One number, or a few characters or raw bytes. */
typedef struct {
    const Scalar *scalar; /* NULL for bytes that make no whole value */
    int32_t offset, size; /* in the payload */
    int32_t element;      /* of the call's `count`, from 0 */
    int32_t member;       /* among the values of that element */
} Datum;

/* The values that start at one offset, by their indices; -1 for a reading that has none there. */
typedef struct {
    int32_t data[READINGS];
} ValueRow;

typedef struct {
    GBytes *payload;                  /* as much as the trace has kept */
    int64_t decoded;                  /* bytes of it */
    const TraceType *types[READINGS]; /* NULL if there is none */
    GArray *data[READINGS];           /* of Datum */
    GArray *rows;                     /* of ValueRow */
    int first_misread;                /* a row, or -1 */
} Values;

/* `receive` may be NULL. A message inside a collective has no type, and is read by the call's if that is
 * basic. */
Values *values_new(Trace *trace, const TraceRecord *send, const TraceRecord *receive);
void values_free(Values *values);

/* NULL if the reading has no value in this row. */
const Datum *values_at(const Values *values, unsigned row, int reading);

/* Whether the receiver takes a row's bytes for another type. Untyped bytes fit any. */
bool values_are_misread(const Values *values, unsigned row);

/* A new string. */
char *values_format(const Values *values, const Datum *datum);
