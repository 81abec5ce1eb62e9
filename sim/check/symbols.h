/* Code addresses as functions, files and lines, through libdw. */
#pragma once

#include "sim/check/stack.h"

#include <elfutils/libdwfl.h>

typedef struct Symbols Symbols;

/* From now on what is read of a module serves all later runs of this process. */
void symbols_keep(void);

/* Never fails: a module that cannot be read gives frames that have only its name and an offset. */
Symbols *symbols_open(const char *path);

/* One function of an interpreted program, whose offsets are the lines of its file. */
Symbols *symbols_of_script(const char *path, const char *function);
void symbols_close(Symbols *symbols);

/* Appends the Frames at an offset, innermost first: several where functions were inlined, and none
 * for code of the standard library or the compiler. */
void symbols_append_frames(Symbols *symbols, guint64 offset, GArray *frames);

/* A function that is under way at some offset, and the line that it has reached. */
typedef struct {
    Dwarf_Die function;
    Frame frame;
} Activation;

/* A new array of Activation, innermost first: each inlined function, then the real one around them. */
GArray *symbols_activations(Symbols *symbols, guint64 offset);

/* NULL if it could not be read. Its addresses are the offsets. */
Dwfl_Module *symbols_module(const Symbols *symbols);

/* Whether the entry is in a unit of Fortran. */
bool symbols_is_fortran(Dwarf_Die *die);
