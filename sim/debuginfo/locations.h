/* DWARF's expressions in the form that the simulator evaluates. Each returns a floating EXPRESSION_FORMAT. */
#pragma once

#include <elfutils/libdw.h>
#include <glib.h>
#include <stdbool.h>

/* Where a variable is while `function`, which is no inlined one, is at an address. NULL for a global's. */
GVariant *location_of_variable(Dwarf_Die *variable, Dwarf_Die *function, Dwarf_Addr address);

/* An attribute that is a constant or an expression, such as an array's bound. */
GVariant *location_of_bound(Dwarf_Die *die, unsigned name);
GVariant *location_of_constant(int64_t value);

/* The operations of a variable that stays in one place; 0 for any other. */
size_t location_if_fixed(Dwarf_Die *variable, Dwarf_Op **operations);
