/* Call sites: the program's stack, reduced to the id of a RECORD_SITE, or to 0 if it has no frames. */
#pragma once

#include "recorder/calls.h"

/* The writer's lock must not be held. */
unsigned site_of_caller(Caller caller);

/* For a process that is ending, under that lock. It allocates nothing, since the heap may be damaged. */
unsigned site_of_ending(void);
