/* What a random program is made of. */
#ifndef PROPERTY_OPERATIONS_H
#define PROPERTY_OPERATIONS_H

#include "step.h"

Operation random_messages, random_data_collective, random_reduction;

/* Completes all the step's requests with one member of the Wait or Test family. */
Operation complete_requests;

/* Derives a communicator from the step's. Ranks that it leaves out get a duplicate of MPI_COMM_SELF. */
MPI_Comm random_communicator(Step *step);

/* Calls the form of a collective that the step has chosen, on its communicator. */
#define COLLECTIVE(step, blocking_call, nonblocking_call, ...)                                \
    do {                                                                                      \
        step_describe(step, " %s", (step)->nonblocking ? #nonblocking_call : #blocking_call); \
        if ((step)->nonblocking)                                                              \
            nonblocking_call(__VA_ARGS__, (step)->comm, step_request(step, (Pending){0}));    \
        else                                                                                  \
            blocking_call(__VA_ARGS__, (step)->comm);                                         \
    } while (0)

#endif
