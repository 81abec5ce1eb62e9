/* When a request uses the program's memory, and for how long it has it on loan (sim/memory/loan.h). */
#pragma once

#include "sim/mpi/request.h"

bool request_is_late(const Request *request);

/* It has finished, in the call under way. Its data are delivered now, unless it is late. */
void request_memory_finish(Call *call, Request *request);

/* The program learns that it has finished. It does no harm to say so again. */
void request_memory_return(Call *call, Request *request);

/* The program frees it without having learnt that. */
void request_memory_abandon(Call *call, Request *request);

/* After requests have advanced, or a probe has succeeded. */
void request_memory_catch_up(const Call *call);
