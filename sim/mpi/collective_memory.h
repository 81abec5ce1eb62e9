/* Which of the program's memory a collective needs, and moving its data to and from there. */
#pragma once

#include "sim/memory/loan.h"
#include "sim/mpi/collective_request.h"

/* As loan_open(). */
Loan *collective_lend(Call *call, const Comm *comm, const TransferInfo *operation,
                      const Collective *collective);

/* The argument arrays alone, which a persistent collective needs for as long as its request lives. */
Loan *collective_lend_arrays(Call *call, const TransferInfo *operation, const Collective *collective);

typedef enum { MOVE_PACK, MOVE_UNPACK } MoveDirection;

/* Moves the side that belongs to an area. If the loan is late, the argument arrays count as they are now. */
void collective_move(const Collective *collective, const Problem *problem, const Loan *loan, Area area,
                     unsigned char *packed, MoveDirection direction);
