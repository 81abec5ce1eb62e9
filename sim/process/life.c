/* A rank's main() and exit(). */
#include "sim/base/export.h"
#include "sim/engine/engine.h"
#include "sim/mpi/process.h"
#include "sim/mpi/thread_level.h"
#include "sim/playback/playback.h"
#include "sim/process/fortran.h"
#include "sim/process/signals.h"
#include "sim/rank/context.h"
#include "sim/rank/images.h"
#include "sim/rank/turns.h"
#include "sim/run/connection.h"
#include "sim/run/run.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef int Main(int count, char **arguments, char **environment);
typedef void Handler(void *argument);
typedef void StatusHandler(int status, void *argument);

/* One of the two functions is set. */
typedef struct {
    Handler *function;
    StatusHandler *function_of_status;
    void *argument;
} Farewell;

/* The latest first. */
PER_RANK static GSList *thread_farewells, *farewells, *quick_farewells;

static int add_farewell(GSList **list, Farewell farewell)
{
    *list = g_slist_prepend(*list, g_memdup2(&farewell, sizeof farewell));
    return 0;
}

/* Each is taken off first, since it may add others or call exit() again. */
static void run_farewells(GSList **list, int status)
{
    while (*list) {
        g_autofree Farewell *farewell = (*list)->data;
        *list = g_slist_delete_link(*list, *list);
        if (farewell->function)
            farewell->function(farewell->argument);
        else
            farewell->function_of_status(status, farewell->argument);
    }
}

/* atexit(), at_quick_exit() and the destructors of static and thread-local objects come through these. */
EXPORT int __cxa_atexit(Handler *function, void *argument, void *module);
EXPORT int __cxa_at_quick_exit(Handler *function, void *module);
EXPORT int __cxa_thread_atexit_impl(Handler *function, void *argument, void *module);

/* What a shared library or a thread registers is never run, as the simulator does not end by exit(). */
EXPORT int __cxa_atexit(Handler *function, void *argument, void *module)
{
    return images_hold(module) && turn_self() != NO_RANK
               ? add_farewell(&farewells, (Farewell){function, NULL, argument})
               : LIBC(__cxa_atexit)(function, argument, module);
}

/* libc's would search the thousands of handlers of SimGrid's libraries, for each rank, and find none. */
EXPORT void __cxa_finalize(void *module);
EXPORT void __cxa_finalize(void *module)
{
    if (!images_hold(module))
        LIBC(__cxa_finalize)(module);
}

EXPORT int __cxa_at_quick_exit(Handler *function, G_GNUC_UNUSED void *module)
{
    return add_farewell(&quick_farewells, (Farewell){function, NULL, NULL});
}

EXPORT int __cxa_thread_atexit_impl(Handler *function, void *argument, void *module)
{
    return turn_self() != NO_RANK ? add_farewell(&thread_farewells, (Farewell){function, NULL, argument})
                                  : LIBC(__cxa_thread_atexit_impl)(function, argument, module);
}

EXPORT int on_exit(StatusHandler *function, void *argument)
{
    return add_farewell(&farewells, (Farewell){NULL, function, argument});
}

static _Noreturn void end_rank(int status, SiteId site)
{
    run_settle_output();
    const char *remark = thread_level_shortfall();
    run_emit(&(Event){EVENT_EXIT, .data = remark, .data_size = strlen(remark),
                      .exit = {status & 0xff, process_self()->stage, site}});
    engine_retire(run_engine());
    turn_yield();
    g_assert_not_reached();
}

static _Noreturn void exit_rank(int status, SiteId site)
{
    run_farewells(&thread_farewells, status);
    run_farewells(&farewells, status);
    images_stop();
    end_rank(status, site);
}

/* A forked child, or a thread of the program's, cannot end just one rank. */
EXPORT void exit(int status)
{
    if (connection_is_ours())
        fortran_blame_error();
    if (context_is_rank())
        exit_rank(status, site_of_caller(CALLER));
    fflush(NULL);
    leave_process(status);
}
EXPORT_ALIAS(smpi_exit, exit);

EXPORT void _exit(int status)
{
    if (context_is_rank())
        end_rank(status, site_of_caller(CALLER));
    leave_process(status);
}
EXPORT_ALIAS(_Exit, _exit);

EXPORT void quick_exit(int status)
{
    run_farewells(&quick_farewells, status);
    _exit(status);
}

/* The main thread of a process may leave this way too. */
EXPORT void pthread_exit(void *result)
{
    if (context_is_rank())
        exit_rank(0, site_of_caller(CALLER));
    LIBC(pthread_exit)(result);
    abort();
}

/* libc's own calls to exit(), in err() and error() for example, pass our replacement by. */
static void catch_exit(int status, G_GNUC_UNUSED void *argument)
{
    LIBC(on_exit)(catch_exit, NULL);
    exit(status);
}

/* SMPI runs this in each actor. It is the name that stock smpif90 gives to a main program. */
EXPORT void user_main_(void);

static int call_main(char **arguments)
{
    const int count = (int)g_strv_length(arguments);
    Main *const *from_wrapper = images_symbol("mpistep_main"); /* main itself may be hidden */
    Main *program = from_wrapper ? *from_wrapper : (Main *)images_symbol("main");
    void (*stock_fortran_program)(void) = images_symbol("user_main_");
    if (!program && stock_fortran_program == user_main_)
        run_refuse(0, "the program exports no main(); is it a library, or built with -fvisibility=hidden?");
    errno = 0;
    images_start(arguments);
    if (program)
        return program(count, arguments, environ);
    fortran_set_arguments(count, arguments);
    stock_fortran_program();
    return 0;
}

EXPORT void user_main_(void)
{
    run_prompter = &PLAYBACK_PROMPTER;
    const int rank = turn_join();
    signals_watch_rank(__builtin_frame_address(0));
    if (rank == 0)
        LIBC(on_exit)(catch_exit, NULL);
    if (!run_playback.is_on)
        images_load(run_executable());
    turn_await_first();
    if (run_playback.is_on) {
        const ExitEvent exit = playback_play();
        end_rank(exit.status, exit.site);
    }

    char **arguments = g_strdupv(run_arguments());
    program_invocation_name = run_arguments()[0];
    program_invocation_short_name = basename(program_invocation_name);
    exit_rank(call_main(arguments), 0);
}
