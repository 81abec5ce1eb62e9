/* A rank's main() and exit(). */
#include "sim/engine/engine.h"
#include "sim/mpi/process.h"
#include "sim/process/export.h"
#include "sim/process/signals.h"
#include "sim/run/connection.h"
#include "sim/run/run.h"
#include "sim/run/turns.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* What unloading the rank's copy of the program would run: its atexit handlers and its destructors. */
static void run_finalisers(const struct link_map *image)
{
    void (**finalisers)(void) = NULL;
    size_t count = 0;
    for (const ElfW(Dyn) *entry = image->l_ld; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_FINI_ARRAY)
            finalisers = (void (**)(void))(image->l_addr + entry->d_un.d_ptr);
        else if (entry->d_tag == DT_FINI_ARRAYSZ)
            count = entry->d_un.d_val / sizeof *finalisers;
    }
    while (finalisers && count)
        finalisers[--count]();
}

static _Noreturn void end_rank(int status, SiteId site)
{
    run_settle_output();
    run_emit(&(Event){EVENT_EXIT, .exit = {status & 0xff, process_self()->stage, site}});
    engine_retire(run_engine());
    turn_yield();
    g_assert_not_reached();
}

static _Noreturn void exit_rank(int status, SiteId site)
{
    Process *process = process_self();
    if (!process->is_exiting) {
        process->is_exiting = true;
        run_finalisers(turn_image(process->rank));
    }
    end_rank(status, site);
}

/* A forked child, or a thread of the program's, cannot end just one rank. */
static bool is_rank(void)
{
    return connection_is_ours() && turn_self() != NO_RANK;
}

EXPORT void exit(int status)
{
    if (is_rank())
        exit_rank(status, site_of_caller(CALLER));
    fflush(NULL);
    leave_process(status);
}
EXPORT_ALIAS(smpi_exit, exit);

EXPORT void _exit(int status)
{
    if (is_rank())
        end_rank(status, site_of_caller(CALLER));
    leave_process(status);
}
EXPORT_ALIAS(_Exit, _exit);

/* The main thread of a process may leave this way too. */
EXPORT void pthread_exit(void *result)
{
    if (is_rank())
        exit_rank(0, site_of_caller(CALLER));
    LIBC(pthread_exit)(result);
    abort();
}

/* libc's own calls to exit(), in err() and error() for example, pass our replacement by. */
static void catch_exit(int status, G_GNUC_UNUSED void *argument)
{
    on_exit(catch_exit, NULL);
    exit(status);
}

/* SMPI looks for this name, a Fortran program's, before it looks for main; and it finds ours. */
EXPORT void user_main_(void);
EXPORT void user_main_(void)
{
    const int rank = turn_self();
    signals_watch_rank();
    if (rank == 0)
        on_exit(catch_exit, NULL);

    void *image = dlopen(turn_image(rank)->l_name, RTLD_LAZY | RTLD_NOLOAD);
    int (*program)(int, char **, char **) = dlsym(image, "main");
    if (!program)
        run_refuse(0, "the program exports no main(); is it a library, or built with -fvisibility=hidden?");
    char **arguments = g_strdupv(run_arguments());
    exit_rank(program((int)g_strv_length(arguments), arguments, environ), 0);
}
