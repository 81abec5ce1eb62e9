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

/* A call under way: where on the stack its return address lies. The caller's frame is above that. */
typedef struct {
    void *const *slot;
    void *return_address;
} StackMark;

/* Innermost first, and valid for ever. It is empty where the stack is too deep, or cannot be read this way.
 */
typedef struct {
    const StackMark *marks;
    unsigned depth;
} CallStack;

CallStack stack_of_caller(Caller caller);
SiteId site_of_stack(CallStack stack);

/* An address of code or static data; and where a call was made from. False if that is not the program's. */
bool site_code_address(uintptr_t address, CodeAddress *code);
bool code_of_mark(StackMark mark, CodeAddress *code);

/* As site_of_caller(), from a signal handler: it allocates nothing, since the heap may be damaged. */
SiteId site_of_signal(void);

/* For a recording: the running rank's calls have this stack from now on, wherever they are made from. */
SiteId site_of_frames(const CodeAddress *frames, unsigned depth);
void site_dictate(SiteId site);

/* A site of one frame, at the start of one of the running rank's functions. */
SiteId site_of_function(const void *function);
