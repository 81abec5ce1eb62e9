/* mpistep-exec: `mpistep run` with the options of MPICH's and Open MPI's mpiexec. */
#pragma once

#include "sim/base/status.h"

Status command_exec(char **words, GError **error);
