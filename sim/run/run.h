/* The one run that this process holds: its engine, and its line to the supervisor. */
#pragma once

#include "sim/event/invocation.h"
#include "sim/event/steering.h"

#include <glib.h>

typedef struct Engine Engine;

/* Called once, from the first rank to run. */
void run_begin(void);

/* All ranks are loaded and none has run. A template returns from this once in each run that it forks. */
void run_when_loaded(void);

Engine *run_engine(void);
int run_ranks(void);

/* How many bytes of a message or a window a trace keeps. */
int64_t run_payload_cap(void);

/* The program's name and arguments, NULL-terminated. */
char **run_arguments(void);

/* The file that holds its code. */
const char *run_executable(void);

/* NULL for the standard one. */
const struct Library *run_library(void);

/* These are set as the run begins. The first's `is_on` says whether the ranks are played from a recording. */
extern PlaybackSettings run_playback;
extern Trap run_trap;

bool run_wants(EventKind kind);

/* Stamps the event with the time and the running rank, and sends it. */
void run_emit(Event *event);

/* Waits for the supervisor's answer. */
Answer run_ask(QuestionEvent question, const void *data, size_t size);

/* Output from now on is this rank's. */
void run_set_running_rank(int rank);
int run_running_rank(void);

/* Gives what the running rank has printed its place among the events. */
void run_settle_output(void);

/* Ends the process, once the supervisor has heard why. Safe in a signal handler. */
_Noreturn void run_end(EndEvent end);

/* Ends it because mpistep cannot go on. The text is a whole sentence for the user. */
_Noreturn void run_refuse(SiteId site, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same, where the options are to blame. */
_Noreturn void run_reject(SiteId site, const char *reason);

/* For a signal handler: if SimGrid has just aborted over a route, ends the run by saying so. */
void run_blame_missing_route(void);

/* For sizes that the program dictates: a failure is a refusal, not a crash. Free it with g_free(). */
void *run_allocate(int64_t bytes);
_Noreturn void run_out_of_memory(int64_t bytes);
