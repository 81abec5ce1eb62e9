/* A branch is one run that the debugger looks at: a trace, and what it takes to run the program again.
 *
 * Its run is a process of its own, which goes on in the background and never touches the terminal. Every run
 * but the user's first gets the same standard input and writes its files to a private place. */
#pragma once

#include "sim/trace/reader.h"

typedef struct Branch Branch;

/* `words` are those of `mpistep run`. Returns once the trace can be opened, or with the reason why not. */
Branch *branch_start(char **words, GError **error);
Branch *branch_of_trace(const char *path, GError **error);

/* Stops the run, if it is still going. */
void branch_free(Branch *branch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Branch, branch_free)

/* It may still be being written, and is at its path only once the run is over. */
Trace *branch_open_trace(Branch *branch, GError **error);
const char *branch_trace_path(const Branch *branch);

/* How it departs from the first run, in a few words: "rank 0's wildcard 2 takes rank 3". */
const char *branch_title(const Branch *branch);

/* Never blocks. Call it now and then until it is false, after which the trace is whole. */
bool branch_is_running(Branch *branch);
void branch_wait(Branch *branch);

/* For a run that is far ahead of what anybody looks at; and to end one as Ctrl-C would. */
void branch_pause(Branch *branch, bool is_paused);
void branch_interrupt(Branch *branch);

/* Once the run is over: what the user must be told, or NULL. The program has been rebuilt, say, or went
 * another way before the point of departure, or mpistep could not do the job. */
const char *branch_warning(const Branch *branch);

/* The event of its parent at which it departs, or 0. */
int64_t branch_departure(const Branch *branch);

/* ---- What if ---- */

typedef struct Alternative Alternative;

/* A new array of what could have gone otherwise at this event: the other candidates of a choice or of a
 * wildcard's match, the other protocol of a message. It may be empty. */
GPtrArray *branch_alternatives(Trace *trace, int64_t event);
const char *alternative_label(const Alternative *alternative);

/* Each starts a run that differs from this one in one respect. `hosts` is a list as for --hosts. */
Branch *branch_take(Branch *branch, const Alternative *alternative, GError **error);
Branch *branch_move(Branch *branch, const char *hosts, GError **error);

/* Writes a scenario that repeats the branch. It refuses to overwrite a file. */
bool branch_save(Branch *branch, const char *path, GError **error);

/* Runs the program again under gdb, up to the call that `event` belongs to, and selects that rank's own
 * frame. The caller gives up the terminal first; this returns when gdb has ended. */
bool branch_enter_gdb(Branch *branch, Trace *trace, int64_t event, GError **error);
