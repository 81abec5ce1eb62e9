/* An event as a trace holds it.
 *
 * A column's name means the same in every event table, so one struct, with a field for each name, serves all
 * kinds of event in both directions. docs/trace.md says which kind has which. */
#pragma once

#include "sim/check/stack.h"
#include "sim/event/event.h"

/* Users' text, which may hold any byte. */
typedef struct {
    const char *data;
    size_t size;
} TraceText;

typedef enum {
    FIELD_NUMBER,
    FIELD_ID,       /* 0 is NULL */
    FIELD_OPTIONAL, /* -1, which is NO_RANK and NO_TAG, is NULL */
    FIELD_WORD,     /* one of a fixed few */
    FIELD_NAME,     /* kept in the table of names */
    FIELD_STACK,
    FIELD_TEXT,
} FieldType;

#define TRACE_FIELDS_TABLE(X)                  \
    X(FIELD_NUMBER, int64_t, event)            \
    X(FIELD_NUMBER, SimTime, time)             \
    X(FIELD_OPTIONAL, int64_t, rank)           \
    X(FIELD_NAME, const char *, call)          \
    X(FIELD_STACK, const Stack *, stack)       \
    X(FIELD_NAME, const char *, other_call)    \
    X(FIELD_STACK, const Stack *, other_stack) \
    X(FIELD_ID, int64_t, entered)              \
    X(FIELD_NUMBER, int64_t, unlisted)         \
    X(FIELD_NUMBER, int64_t, code)             \
    X(FIELD_ID, int64_t, comm)                 \
    X(FIELD_OPTIONAL, int64_t, peer)           \
    X(FIELD_OPTIONAL, int64_t, tag)            \
    X(FIELD_OPTIONAL, int64_t, count)          \
    X(FIELD_ID, int64_t, type)                 \
    X(FIELD_NUMBER, int64_t, bytes)            \
    X(FIELD_ID, int64_t, collective)           \
    X(FIELD_WORD, const char *, protocol)      \
    X(FIELD_ID, int64_t, payload)              \
    X(FIELD_WORD, const char *, packet)        \
    X(FIELD_ID, int64_t, send)                 \
    X(FIELD_ID, int64_t, receive)              \
    X(FIELD_ID, int64_t, subject)              \
    X(FIELD_WORD, const char *, choice)        \
    X(FIELD_NUMBER, int64_t, ordinal)          \
    X(FIELD_NUMBER, int64_t, pick)             \
    X(FIELD_TEXT, TraceText, candidates)       \
    X(FIELD_OPTIONAL, int64_t, root)           \
    X(FIELD_WORD, const char *, flow)          \
    X(FIELD_NUMBER, int64_t, varies)           \
    X(FIELD_TEXT, TraceText, op)               \
    X(FIELD_NUMBER, int64_t, commutes)         \
    X(FIELD_NAME, const char *, algorithm)     \
    X(FIELD_NUMBER, int64_t, phase)            \
    X(FIELD_NAME, const char *, name)          \
    X(FIELD_NUMBER, int64_t, descriptor)       \
    X(FIELD_TEXT, TraceText, text)             \
    X(FIELD_WORD, const char *, fault)         \
    X(FIELD_NUMBER, int64_t, fatal)            \
    X(FIELD_ID, int64_t, signal)               \
    X(FIELD_WORD, const char *, stage)         \
    X(FIELD_WORD, const char *, role)          \
    X(FIELD_NUMBER, int64_t, awaited)          \
    X(FIELD_NUMBER, int64_t, synchronous)      \
    X(FIELD_WORD, const char *, state)         \
    X(FIELD_NUMBER, int64_t, polls)            \
    X(FIELD_WORD, const char *, outcome)

typedef struct {
    EventKind kind;
#define X(field_type, CType, name) CType name;
    TRACE_FIELDS_TABLE(X)
#undef X
} TraceRecord;

typedef struct {
    const char *name;
    FieldType type;
    size_t offset;
} Field;

/* NULL for a column that this release does not know. */
const Field *field_named(const char *name);

/* A record whose fields are all absent. */
TraceRecord record_blank(EventKind kind);
