/* Call sites: the program's stack at a call, reduced to an id that is the same for every rank. */
#pragma once

#include "sim/event/event.h"

/* Where an exported function was called from: the key to the cache of stacks. */
typedef struct {
    void *return_address;
    void *frame;
} Caller;

#define CALLER ((Caller){__builtin_return_address(0), __builtin_frame_address(0)})

/* The running rank's stack, without frames of mpistep, SimGrid or the system's libraries. */
SiteId site_of_caller(Caller caller);

/* The same from a signal handler: it allocates nothing, since the heap may be damaged. */
SiteId site_of_signal(void);

/* A site of one frame, at the start of one of the running rank's functions. */
SiteId site_of_function(const void *function);
