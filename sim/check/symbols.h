/* Code addresses as functions, files and lines, through libdw. */
#pragma once

#include "sim/check/stack.h"

typedef struct Symbols Symbols;

/* From now on what is read of a module serves all later runs of this process. */
void symbols_keep(void);

/* Never fails: a module that cannot be read gives frames that have only its name and an offset. */
Symbols *symbols_open(const char *path);
void symbols_close(Symbols *symbols);

/* Appends the Frames at an offset, innermost first: several where functions were inlined, and none
 * for code of the standard library or the compiler. */
void symbols_append_frames(Symbols *symbols, guint64 offset, GArray *frames);
