/* Attribute keys and their callbacks. A rank numbers its keys from 1 and never reuses a number, so a stale
 * one is always recognised. The predefined keys are negative. */
#pragma once

#include "sim/mpi/arguments.h"
#include "sim/mpi/attribute_value.h"

typedef struct Keyval Keyval;

/* A key that the program made for this kind of object: HANDLE_COMM, HANDLE_DATATYPE or HANDLE_WIN. For
 * any other number, rejects the call and returns NULL. */
Keyval *keyval_resolve(Call *call, HandleKind kind, int number);

/* Where the value of a predefined attribute of communicators is; NULL for any other key. */
const int *keyval_predefined_value(int number);

/* Each attribute holds its key, which stays valid for that long even if the program frees it. */
void keyval_hold(Keyval *keyval);
void keyval_release(Keyval *keyval);

/* Both run a callback on `owner`, a handle, and return its error code. A copy that is kept is the caller's.
 */
int keyval_copy(const Keyval *keyval, void *owner, AttributeValue value, AttributeValue *copy, int *keep);
int keyval_delete(const Keyval *keyval, void *owner, AttributeValue value);
