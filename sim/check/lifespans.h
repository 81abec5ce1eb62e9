/* Which function or block a byte of a stack frame belongs to, by debug information. */
#pragma once

#include "sim/check/catalog.h"
#include "sim/event/steering.h"

/* For a QUESTION_SCOPES. It names no variable where the compiler may have merged code of different scopes. */
Answer lifespans_answer(const Catalog *catalog, const Event *question);

/* The strings are interned. */
typedef struct {
    const char *variable; /* NULL if none is known */
    const char *function; /* NULL without debug information */
    bool is_in_block;     /* and not in the function as a whole */
    int last_line;        /* of that block or function; 0 if unknown */
} Lifespan;

Lifespan lifespan_of(const Catalog *catalog, FrameSlot slot);
