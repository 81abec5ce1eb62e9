/* Attributes that the program caches on communicators, datatypes and windows. */
#pragma once

#include "sim/mpi/arguments.h"

/* Zero-initialised, it is empty. */
typedef struct {
    GArray *entries;
} Attributes;

/* Both run the program's callbacks on `owner`, a handle. They return false, with the call's error set, if
 * one fails. Deletion goes from the newest attribute to the oldest. After a failure, the attributes already
 * copied, or not yet deleted, are still there. */
bool attributes_copy(Call *call, void *owner, const Attributes *from, Attributes *to);
bool attributes_delete_all(Call *call, void *owner, Attributes *attributes);

/* The program's calls, for a key that it made for this kind of object. A callback may free `owner`, so the
 * caller holds a reference to the object. */
void attributes_set(Call *call, HandleKind kind, void *owner, Attributes *attributes, int key, void *value);
void attributes_get(Call *call, HandleKind kind, const Attributes *attributes, int key, void *value,
                    int *flag);
void attributes_delete(Call *call, HandleKind kind, void *owner, Attributes *attributes, int key);

/* Writes a value, such as a predefined attribute's, as the caller's language has it. */
void attribute_give(const Call *call, void *result, const void *in_c, MPI_Aint in_fortran);
