/* A packed payload as Lua values. */
#pragma once

#include "sim/script/sandbox.h"

#include "sim/type/signature.h"

/* Pushes an array of as many whole elements as the bytes hold. A complex number is a pair { re, im }. */
void values_push(lua_State *lua, const Signature *signature, const unsigned char *bytes, int64_t size);

/* BASIC_TYPES if there is none of that name, such as "MPI_DOUBLE". */
BasicType basic_type_named(const char *name);
