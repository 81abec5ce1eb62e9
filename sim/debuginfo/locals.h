/* The variables that a function under way can see. */
#pragma once

#include "sim/debuginfo/globals.h"
#include "sim/debuginfo/statement.h"

typedef struct {
    Dwarf_Die *function; /* which may be inlined */
    Dwarf_Die *host;     /* the one that has the frame */
    Dwarf_Addr address;
    Statement statement;
} Vantage;

/* A floating SCOPE_FORMAT. */
GVariant *locals_describe(const Vantage *vantage, const Globals *globals, TypeTable *types);
