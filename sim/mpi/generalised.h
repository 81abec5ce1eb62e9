/* Generalised requests: operations that the program carries out, and declares complete.
 *
 * Only a rank's main thread calls MPI, so none can complete while its rank is in a test or a wait. */
#pragma once

#include "sim/mpi/request.h"

extern const RequestClass GENERALISED;

static inline bool request_awaits_program(const Request *request)
{
    return request->class == &GENERALISED && request->state == REQUEST_ACTIVE;
}

/* The call would wait for such a request. Reports the deadlock, and stops the rank. */
_Noreturn void generalised_wait_in_vain(Call *call, const Request *request);
