/* MPICH's handles, and what the log calls them. Each handle that a call makes gets an object of its own, even
 * where MPICH hands out one value twice. */
#pragma once

#include "recorder/chains.h"
#include "recorder/library.h"

/* What a send takes from memory. */
typedef struct {
    const void *address;
    int64_t count; /* negative if there is nothing to hash */
    MPI_Datatype datatype;
} Payload;

typedef struct {
    Link link;
    int64_t id;
    int handle;
    /* Of a request: */
    bool receives, is_active, was_cancelled;
    Payload payload; /* if it persists. The datatype is predefined, or a copy that the object owns. */
} Object;

void objects_add_predefined(void);

/* NULL if it is unknown. */
Object *object_find(Meaning type, int handle);
int64_t object_id(const Object *object);
bool object_is_predefined(const Object *object); /* null handles are */
bool object_is_usable(Meaning type, int handle); /* known, and not null */

/* For a handle that a call has just written. A request may get another value, to tell it from its like. */
Object *object_make(Meaning type, int *handle);
void object_release(Object *object);
