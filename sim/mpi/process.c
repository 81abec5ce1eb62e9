#include "sim/mpi/process.h"

#include "sim/rank/turns.h"
#include "sim/run/run.h"

Process *process_self(void)
{
    static Process *processes;
    const int rank = turn_self();
    if (rank == NO_RANK)
        return NULL;
    if (G_UNLIKELY(!processes)) {
        processes = g_new0(Process, run_ranks());
        for (int index = 0; index < run_ranks(); index++)
            processes[index].rank = index;
    }
    return &processes[rank];
}
