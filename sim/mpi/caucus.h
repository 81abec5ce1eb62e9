/* Some of a communicator's members meet without the others.
 *
 * They do so on a communicator of their own, which the first to come makes. So their conference is checked
 * and shown like any other, and neither counts among the parent's collectives nor can match its messages. */
#pragma once

#include "sim/mpi/comm.h"

/* The running rank's view of it, on which the caller must hold a conference at once. `name` is for reports.
 * NULL after rejecting the call, as the tag must be the same on all of `group`. */
Comm *caucus_join(Call *call, Comm *comm, Group *group, int tag, const char *name);
