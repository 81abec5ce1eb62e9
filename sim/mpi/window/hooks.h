/* What the rest of MPI must tell the running rank's windows. */
#pragma once

#include "sim/mpi/call.h"

/* It may wait in this call, while others write to a window whose function has returned. */
void windows_check_stack(const Call *call);

/* It has entered MPI_Finalize, where no epoch may be open. */
void windows_report_open_epochs(Call *call);
