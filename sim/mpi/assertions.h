/* The hints by which a program promises how it will use a communicator. A real library may rely on them, so a
 * broken one is an error. Other hints are ignored, as MPI allows. */
#pragma once

#include "sim/mpi/arguments.h"

typedef enum {
    ASSERT_NO_ANY_TAG,
    ASSERT_NO_ANY_SOURCE,
    ASSERT_EXACT_LENGTH,
    ASSERT_ALLOW_OVERTAKING,
    ASSERTION_KINDS
} AssertionKind;

/* The call that made each; CALL_NONE while it does not hold. */
typedef struct {
    CallId calls[ASSERTION_KINDS];
    SiteId sites[ASSERTION_KINDS];
} Assertions;

static inline bool assertion_holds(const Assertions *assertions, AssertionKind kind)
{
    return assertions->calls[kind] != CALL_NONE;
}

/* As in arguments.h, for MPI_ANY_TAG or MPI_ANY_SOURCE; `ban` is the assertion that rules it out. */
bool arg_wildcard(Call *call, const char *name, AssertionKind ban);

/* A receive has taken a message that does not fill it. */
void assertions_check_short_message(const Comm *comm, const TransferInfo *receive, const TransferInfo *send);
