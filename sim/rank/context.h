/* What a process keeps outside its program's variables, and so has to be exchanged when the turn passes from
 * one rank to another. An exchange makes no system call unless a rank has changed what the kernel keeps. */
#pragma once

#include <stdbool.h>

/* For a static variable of which each rank has its own. All are copied at each exchange, so keep them small.
 * A thread of the program's sees those of the running rank. */
#define PER_RANK __attribute__((section("per_rank")))

typedef struct Context Context;

/* Gives the calling rank the state of a new process. */
Context *context_begin(int rank);

void context_leave(Context *context);
void context_enter(const Context *context);
void context_expect(const Context *context); /* a hint that it is about to be entered */

/* Whether the caller is a rank, and neither a thread nor a child process of one. It costs a system call. */
bool context_is_rank(void);
