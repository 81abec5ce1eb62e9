/* Attributes that the program caches on communicators and datatypes. */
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
