/* One-sided operations under way: what they do to the origin's buffers and to the target's window.
 *
 * Each is a request, whether or not the program gets a handle, and has its buffers on loan until the program
 * learns that it is complete at the origin. The target is not its business before it takes effect. */
#pragma once

#include "sim/mpi/window/win.h"
#include "sim/rma/access.h"

typedef enum { UPDATE_NONE, UPDATE_REPLACE, UPDATE_COMBINE, UPDATE_IF_EQUAL } Update;

/* An operation as the program has asked for it. A buffer that it lacks has no type. */
typedef struct {
    AccessKind kind;
    Update update;
    Op *op; /* if it accumulates */
    Buffer origin, compare, result;
    Buffer target; /* in the target's memory */
    Patch *patch;  /* which holds that; NULL if it has no bytes */
} Errand;

/* The arguments must have been checked. Without a lane, for MPI_PROC_NULL, it only makes the request. */
void remote_op_issue(Call *call, const Win *win, Lane *lane, const Errand *errand);

/* The program learns in this call that it is complete. */
void remote_op_conclude(Call *call, Access *access, EffectStep step);
