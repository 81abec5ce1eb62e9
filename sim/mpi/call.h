/* One MPI call under way. A generated binding runs
 *
 *     if (call_enter() && each argument's check && call_accept())
 *         the implementation;
 *     return call_leave();
 *
 * Whoever finds something wrong calls call_reject() and returns; call_leave() runs the error handler. */
#pragma once

#include "generated/mpi.h"
#include "sim/rank/sites.h"

#include <glib.h>

typedef struct Comm Comm;
typedef struct Process Process;

/* A callback of the program's, whatever its parameters. */
typedef void (*Procedure)(void);

typedef struct Call {
    CallId id;
    Process *process;
    Caller caller;
    struct Call *outer;   /* the call whose callback made this one */
    Comm *comm;           /* whose handler takes an error; MPI_COMM_WORLD's if NULL */
    MPI_Request *request; /* where a nonblocking or persistent form leaves its request */
    int error;
    bool holds_comm; /* see call_fail_on() */
    bool announced;
    bool from_fortran;
    const struct DescribedBuffer *described; /* from mpi_f08; elsewhere Fortran packs sections itself */
    CallEvent event;                         /* the checks fill it in */
} Call;

bool call_enter(Call *call, CallId id, Caller caller);
bool call_accept(Call *call);
int call_leave(Call *call);

/* Runs the error handler. It does not return if that is MPI_ERRORS_ARE_FATAL. */
void call_handle_error(Call *call, int error);

/* A new string for a finding about the call: "MPI_Put on rank 0: " and then the text. */
char *call_headline(const Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);
char *call_vheadline(const Call *call, const char *format, va_list arguments) G_GNUC_PRINTF(2, 0);

/* The whole of an unsupported call. */
_Noreturn void call_refuse(CallId id, Caller caller);

SiteId call_site(Call *call);

/* After many polls in a row, further ones and the local calls between them are left out of the events.
 * A poll that turns out to do something calls this. */
void call_announce(Call *call);

/* Reports an invalid argument and sets the call's error. The text completes "MPI_Send: ", as in
 * "count is -1; it must not be negative". Returns false. */
bool call_reject(Call *call, int error, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The same, for either kind of misuse, and pointing at an earlier call that explains it. */
bool call_reject_citing(Call *call, int error, MisuseEvent misuse, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Sets the call's error, where the checks will see the cause in other events or a callback returned it. */
void call_fail(Call *call, int error);

/* The same for an operation's error, which goes to the handler of that operation's communicator. */
void call_fail_on(Call *call, Comm *comm, int error);
