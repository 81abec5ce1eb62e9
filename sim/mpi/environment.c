/* Starting, ending, and asking about the world. */
#include "generated/config.h"
#include "generated/implementations.h"
#include "sim/engine/engine.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/leaks.h"
#include "sim/mpi/process.h"
#include "sim/mpi/thread_level.h"
#include "sim/mpi/window/hooks.h"
#include "sim/rank/clock.h"
#include "sim/rank/context.h"
#include "sim/rank/turns.h"
#include "sim/run/run.h"
#include "sim/smpi/actors.h"

#include <stdio.h>
#include <stdlib.h>

/* For the calls that any thread may make. */
PER_RANK static const Process *initialised;

static void enter_stage(Call *call, Stage stage)
{
    call->process->stage = stage;
    call->process->stage_call = call->id;
    call->process->stage_site = call_site(call);
}

static bool initialise(Call *call, int thread_level)
{
    Process *process = call->process;
    if (process->stage != STAGE_BEFORE_INIT) {
        const MisuseEvent misuse = {MISUSE_ORDER, .earlier_call = process->stage_call,
                                    .earlier_site = process->stage_site};
        return call_reject_citing(call, MPI_ERR_OTHER, misuse, "MPI has already been %s",
                                  process->stage == STAGE_RUNNING ? "initialised"
                                                                  : "finalised, and cannot start again");
    }
    process->thread_level = thread_level;
    initialised = process;
    comm_init(call);
    enter_stage(call, STAGE_RUNNING);
    return true;
}

void mpi_init(Call *call, G_GNUC_UNUSED int *argc, G_GNUC_UNUSED char ***argv)
{
    initialise(call, MPI_THREAD_SINGLE);
}

void mpi_init_thread(Call *call, G_GNUC_UNUSED int *argc, G_GNUC_UNUSED char ***argv, int required,
                     int *provided)
{
    if (required < MPI_THREAD_SINGLE || required > MPI_THREAD_MULTIPLE)
        call_reject(call, MPI_ERR_ARG, "required is %d, which is none of the MPI_THREAD_ levels", required);
    else if (initialise(call, thread_level_grant(required)))
        *provided = call->process->thread_level;
}

/* It waits for all ranks, as most libraries' does; only then is it known what no one will receive. */
void mpi_finalize(Call *call)
{
    Process *process = call->process;
    if ((process->self && !attributes_delete_all(call, MPI_COMM_SELF, &process->self->attributes)) ||
        !attributes_delete_all(call, MPI_COMM_WORLD, &process->world->attributes))
        return;
    windows_report_open_epochs(call);
    leaks_report_requests(call);
    engine_note_call(run_engine(), call->id, call_site(call)); /* the callbacks may have made calls */
    engine_wait_for_all_ranks(run_engine());
    turn_yield();
    requests_progress();
    leaks_report_rest(call);
    enter_stage(call, STAGE_FINALIZED);
}

void mpi_initialized(G_GNUC_UNUSED Call *call, int *flag)
{
    *flag = initialised != NULL;
}

void mpi_finalized(G_GNUC_UNUSED Call *call, int *flag)
{
    *flag = initialised && initialised->stage == STAGE_FINALIZED;
}

void mpi_abort(Call *call, G_GNUC_UNUSED MPI_Comm comm, int code)
{
    fflush(NULL);
    run_settle_output();
    const char *remark = thread_level_shortfall();
    run_emit(
        &(Event){EVENT_ABORT, .data = remark, .data_size = strlen(remark), .abort = {code, call_site(call)}});
    run_end((EndEvent){.outcome = OUTCOME_STOPPED});
}

void mpi_query_thread(G_GNUC_UNUSED Call *call, int *provided)
{
    *provided = initialised ? initialised->thread_level : MPI_THREAD_SINGLE;
}

void mpi_is_thread_main(Call *call, int *flag)
{
    *flag = call != NULL;
}

void mpi_get_version(G_GNUC_UNUSED Call *call, int *version, int *subversion)
{
    *version = MPI_VERSION;
    *subversion = MPI_SUBVERSION;
}

void mpi_get_library_version(G_GNUC_UNUSED Call *call, char *version, int *length)
{
    result_string("mpistep " MPISTEP_VERSION, version, MPI_MAX_LIBRARY_VERSION_STRING, length);
}

void mpi_get_processor_name(Call *call, char *name, int *length)
{
    result_string(actors_host_name(call->process->rank), name, MPI_MAX_PROCESSOR_NAME, length);
}

double mpi_wtime(G_GNUC_UNUSED Call *call)
{
    return (double)clock_read() / (double)SECOND;
}

double mpi_wtick(G_GNUC_UNUSED Call *call)
{
    return (double)NANOSECOND / (double)SECOND;
}

void mpi_alloc_mem(Call *call, MPI_Aint size, G_GNUC_UNUSED Info *hints, void *result)
{
    if (size < 0)
        call_reject(call, MPI_ERR_ARG, "size is %td; it must not be negative", size);
    else if (!(*(void **)result = calloc(1, (size_t)MAX(size, 1))))
        call_fail(call, MPI_ERR_NO_MEM);
}

void mpi_free_mem(G_GNUC_UNUSED Call *call, void *base)
{
    free(base);
}

/* The standard asks a library to do nothing here; the call is for profilers to intercept. */
void mpi_pcontrol(G_GNUC_UNUSED Call *call, G_GNUC_UNUSED int level)
{
}
