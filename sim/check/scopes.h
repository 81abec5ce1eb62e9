/* The functions of one compilation unit, and the namespaces, classes, modules and functions that enclose
 * them. libdw's own search goes through the unit for every address, and misses functions nested in others. */
#pragma once

#include <elfutils/libdw.h>
#include <glib.h>

typedef struct Scopes Scopes;

Scopes *scopes_read(Dwarf_Die *unit);
void scopes_free(Scopes *scopes);

/* A new array of Dwarf_Die: the function whose code is at the address, then each that was inlined there, the
 * innermost last. */
GArray *scopes_functions_at(const Scopes *scopes, Dwarf_Addr address);

/* Interned, and qualified by its scopes: "mesh::Grid<double>::exchange". NULL if it has none. */
const char *scopes_function_name(const Scopes *scopes, Dwarf_Die *function);
