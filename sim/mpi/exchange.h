/* The request of MPI_Isendrecv: a send and a receive, whose transfers are in its one batch. Each half has its
 * own loan, so its memory is checked as that of MPI_Isend or MPI_Irecv is. */
#pragma once

#include "sim/mpi/request.h"

/* Takes over the two halves, which have not been started. */
Request *exchange_request_new(Call *call, Request *send, Request *receive);
