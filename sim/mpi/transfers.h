/* The requests of point-to-point calls. None is started yet; `peer` and `tag` are as the program gave them.
 */
#pragma once

#include "sim/mpi/request.h"

Request *send_request_new(Call *call, SendMode mode, Buffer buffer, int peer, int tag, Comm *comm);
Request *receive_request_new(Call *call, Buffer buffer, int peer, int tag, Comm *comm);

/* A receive of the message that a matched probe has claimed. */
Request *claimed_receive_request_new(Call *call, Buffer buffer, Message *message, Comm *comm);

/* A status that describes the message, of which `bytes` were taken. */
MPI_Status status_of_message(const Message *message, int64_t bytes);
