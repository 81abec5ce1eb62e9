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

#define TRACE_FIELDS_TABLE(X)                                               \
    X(event, int64_t, FIELD_NUMBER, "INTEGER PRIMARY KEY")                  \
    X(time, SimTime, FIELD_NUMBER, "INTEGER NOT NULL")                      \
    X(rank, int64_t, FIELD_OPTIONAL, "INTEGER")                             \
    X(call, const char *, FIELD_NAME, "INTEGER REFERENCES names")           \
    X(stack, const Stack *, FIELD_STACK, "INTEGER REFERENCES stacks")       \
    X(other_call, const char *, FIELD_NAME, "INTEGER REFERENCES names")     \
    X(other_stack, const Stack *, FIELD_STACK, "INTEGER REFERENCES stacks") \
    X(entered, int64_t, FIELD_ID, "INTEGER")                                \
    X(unlisted, int64_t, FIELD_NUMBER, "INTEGER")                           \
    X(code, int64_t, FIELD_NUMBER, "INTEGER")                               \
    X(comm, int64_t, FIELD_ID, "INTEGER REFERENCES comms")                  \
    X(peer, int64_t, FIELD_OPTIONAL, "INTEGER")                             \
    X(tag, int64_t, FIELD_OPTIONAL, "INTEGER")                              \
    X(count, int64_t, FIELD_OPTIONAL, "INTEGER")                            \
    X(type, int64_t, FIELD_ID, "INTEGER REFERENCES types")                  \
    X(bytes, int64_t, FIELD_NUMBER, "INTEGER")                              \
    X(collective, int64_t, FIELD_ID, "INTEGER")                             \
    X(protocol, const char *, FIELD_WORD, "TEXT")                           \
    X(payload, int64_t, FIELD_ID, "INTEGER REFERENCES payloads")            \
    X(packet, const char *, FIELD_WORD, "TEXT")                             \
    X(send, int64_t, FIELD_ID, "INTEGER REFERENCES sends")                  \
    X(receive, int64_t, FIELD_ID, "INTEGER REFERENCES receives")            \
    X(subject, int64_t, FIELD_ID, "INTEGER")                                \
    X(choice, const char *, FIELD_WORD, "TEXT")                             \
    X(ordinal, int64_t, FIELD_NUMBER, "INTEGER")                            \
    X(pick, int64_t, FIELD_NUMBER, "INTEGER")                               \
    X(candidates, TraceText, FIELD_TEXT, "TEXT")                            \
    X(root, int64_t, FIELD_OPTIONAL, "INTEGER")                             \
    X(flow, const char *, FIELD_WORD, "TEXT")                               \
    X(varies, int64_t, FIELD_NUMBER, "INTEGER")                             \
    X(op, TraceText, FIELD_TEXT, "TEXT")                                    \
    X(commutes, int64_t, FIELD_NUMBER, "INTEGER")                           \
    X(algorithm, const char *, FIELD_NAME, "INTEGER REFERENCES names")      \
    X(phase, int64_t, FIELD_NUMBER, "INTEGER")                              \
    X(name, const char *, FIELD_NAME, "INTEGER REFERENCES names")           \
    X(plan, int64_t, FIELD_ID, "INTEGER")                                   \
    X(step, const char *, FIELD_WORD, "TEXT")                               \
    X(flavour, const char *, FIELD_WORD, "TEXT")                            \
    X(attachment, int64_t, FIELD_ID, "INTEGER")                             \
    X(unit, int64_t, FIELD_NUMBER, "INTEGER")                               \
    X(epoch, const char *, FIELD_WORD, "TEXT")                              \
    X(assertions, int64_t, FIELD_NUMBER, "INTEGER")                         \
    X(access, const char *, FIELD_WORD, "TEXT")                             \
    X(offset, int64_t, FIELD_NUMBER, "INTEGER")                             \
    X(low, int64_t, FIELD_NUMBER, "INTEGER")                                \
    X(high, int64_t, FIELD_NUMBER, "INTEGER")                               \
    X(writes, int64_t, FIELD_NUMBER, "INTEGER")                             \
    X(futile, int64_t, FIELD_NUMBER, "INTEGER")                             \
    X(culprit, int64_t, FIELD_OPTIONAL, "INTEGER")                          \
    X(illegal, int64_t, FIELD_NUMBER, "INTEGER")                            \
    X(descriptor, int64_t, FIELD_NUMBER, "INTEGER")                         \
    X(text, TraceText, FIELD_TEXT, "TEXT")                                  \
    X(fault, const char *, FIELD_WORD, "TEXT")                              \
    X(fatal, int64_t, FIELD_NUMBER, "INTEGER")                              \
    X(signal, int64_t, FIELD_ID, "INTEGER")                                 \
    X(stage, const char *, FIELD_WORD, "TEXT")                              \
    X(role, const char *, FIELD_WORD, "TEXT")                               \
    X(awaited, int64_t, FIELD_NUMBER, "INTEGER")                            \
    X(synchronous, int64_t, FIELD_NUMBER, "INTEGER")                        \
    X(state, const char *, FIELD_WORD, "TEXT")                              \
    X(polls, int64_t, FIELD_NUMBER, "INTEGER")                              \
    X(outcome, const char *, FIELD_WORD, "TEXT")

typedef struct {
    EventKind kind;
#define X(name, CType, field_type, declaration) CType name;
    TRACE_FIELDS_TABLE(X)
#undef X
} TraceRecord;

typedef struct {
    const char *name;
    FieldType type;
    size_t offset;
    const char *declaration; /* of its column */
} Field;

/* NULL for a column that this release does not know. */
const Field *field_named(const char *name);

/* A record whose fields are all absent. */
TraceRecord record_blank(EventKind kind);
