/* Numbers the program's types as they are met, and describes them one at a time. */
#pragma once

#include "sim/debuginfo/inquiry.h"

#include <elfutils/libdw.h>
#include <glib.h>

typedef struct TypeTable TypeTable;

TypeTable *type_table_new(void);
void type_table_free(TypeTable *table);

/* The type of a variable or a member. */
VariableTypeId type_table_type_of(TypeTable *table, Dwarf_Die *die);

/* A floating TYPE_REPLY, for any id. */
GVariant *type_table_describe(TypeTable *table, VariableTypeId id);
