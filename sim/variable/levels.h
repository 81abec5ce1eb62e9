/* The functions under way in the running rank, inlined ones too, with their frames. Finding them takes
 * microseconds, so nothing that happens at every call does it. */
#pragma once

#include "sim/variable/object.h"

typedef struct Levels Levels;

typedef struct {
    const Scope *scope; /* NULL for a function without debug information */
    const FrameState *frame;
} Level;

/* They stay true while the caller stays in mpistep's code. */
Levels *levels_new(void);
void levels_free(Levels *levels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Levels, levels_free)

/* From 0, the innermost; false past the outermost. */
bool levels_get(Levels *levels, unsigned index, Level *level);

/* Where the rank's stack ends, above the outermost frame. */
uintptr_t levels_top(const Levels *levels);

/* An address in the code or static data of the program or its libraries, and that module's load address. */
bool levels_locate(uintptr_t address, CodeAddress *place, uintptr_t *module);
