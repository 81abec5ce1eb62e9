/* The variables of one module that are outside all functions, by name and by address. */
#pragma once

#include "sim/debuginfo/types.h"

#include <elfutils/libdwfl.h>

typedef struct Globals Globals;

/* `module` may be NULL. */
Globals *globals_read(Dwfl_Module *module);
void globals_free(Globals *globals);

/* Appends the Dwarf_Die of each that the name may mean in a function. */
void globals_named(const Globals *globals, const char *name, Dwarf_Die *function, GArray *dies);

/* A floating GLOBAL_REPLY. The extent is the linker's, which needs no debug information and covers the whole
 * of a common block. */
GVariant *globals_describe(const Globals *globals, TypeTable *types, Dwarf_Addr offset);
