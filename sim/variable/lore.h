/* What the supervisor has told of the program's variables. Each thing is asked for once, serves all ranks,
 * and lasts for ever. sim/debuginfo/inquiry.h says what the fields mean. */
#pragma once

#include "sim/debuginfo/inquiry.h"

#include <glib.h>

typedef struct {
    GVariant *first, *last, *stride;
} ArrayAxis;

typedef struct {
    const char *name;
    int64_t offset;
    VariableTypeId type;
} TypeMember;

typedef struct {
    const char *name;
    TypeForm form;
    int64_t size;
    bool is_fortran;
    VariableTypeId target;
    size_t axis_count, member_count;
    ArrayAxis *axes;
    TypeMember *members;
} VariableType;

typedef struct {
    const char *name;
    VariableTypeId type;
    unsigned traits;
    GVariant *location;
} Variable;

typedef struct {
    const char **words;
    bool casts;
    size_t variable_count;
    Variable *variables;
} Scope;

typedef struct {
    size_t count;
    Scope *scopes;
} ScopeList;

typedef struct {
    uint64_t offset, size;
    const char *name;
    VariableTypeId type;
} Global;

const ScopeList *lore_scopes(CodeAddress instruction);
const VariableType *lore_type(VariableTypeId id);

/* NULL where no symbol holds the byte. */
const Global *lore_global(CodeAddress byte);
