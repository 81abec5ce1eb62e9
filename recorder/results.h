/* What a call did: the requests that it completed, and the objects that it made and freed. */
#pragma once

#include "recorder/objects.h"

enum { FEW_OBJECTS = 16 };

/* What must be known from before the call, which sets the handles of what it frees to null. */
typedef struct {
    int position; /* of the requests, or of another handle that it may free; or -1 */
    size_t count;
    Object **objects;         /* NULL for an unknown one */
    MPI_Status *own_statuses; /* in place of MPI_STATUS_IGNORE */
    Object *few_objects[FEW_OBJECTS];
    MPI_Status few_statuses[FEW_OBJECTS];
} Before;

/* It may change the call's arguments. */
void results_prepare(Call *call, Before *before);
void results_clear(Before *before);

bool results_are_miss(const Call *call, int error);

/* Adds the fields that follow the first to a RECORD_RETURN, and brings the objects up to date. */
void results_write(const Call *call, const Before *before, int error);
