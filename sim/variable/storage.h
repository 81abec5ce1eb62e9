/* The whole heap block, stack variable or global that an address lies in. A member or an element never counts
 * by itself, since a struct's first member may stand for the struct. */
#pragma once

#include "sim/memory/intervals.h"
#include "sim/variable/levels.h"

typedef enum { STORAGE_UNKNOWN, STORAGE_HEAP, STORAGE_STATIC, STORAGE_STACK } StorageKind;

typedef struct {
    StorageKind kind;
    Span span;
    const char *name; /* NULL on the heap */
    Object object;    /* without a type where debug information has none */
} Storage;

/* Quick: the heap and static data. */
Storage storage_off_stack(uintptr_t address);

/* Slow: the stack too, and the names that live functions have for static data. Valid while `levels` is. */
Storage storage_at(Levels *levels, uintptr_t address);

/* Quick, after a rank's first call. */
bool storage_is_on_stack(uintptr_t address);

static inline bool span_holds(Span outer, Span inner)
{
    return outer.low <= inner.low && inner.high <= outer.high;
}
