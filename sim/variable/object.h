/* Typed memory of the running rank: how far it goes, and which element or member holds an address. */
#pragma once

#include "sim/variable/expression.h"
#include "sim/variable/lore.h"

typedef struct {
    const VariableType *type;
    uintptr_t address;
    const FrameState *frame; /* for bounds that vary */
} Object;

/* The same frame, and another type and address. */
Object object_at(Object neighbour, VariableTypeId type, uintptr_t address);

bool type_is_array(const VariableType *type);

/* Where its data begin, which for an array with a descriptor is elsewhere; 0 if it has none. */
uintptr_t object_start(Object object);

/* The bytes from there to the end of its data; -1 if that is not known. */
int64_t object_size(Object object);

/* Each steps to the part that holds the address, and extends a path such as "grid.cells" to name it.
 * object_enter() returns false for a scalar, and where the address is in no part. */
bool object_enter(Object *object, uintptr_t address, GString *path);
void object_enter_member(Object *object, const TypeMember *member, GString *path);

/* Whether the name is one that the compiler or the standard library has made up, and is left out of paths. */
bool member_is_internal(const TypeMember *member);
