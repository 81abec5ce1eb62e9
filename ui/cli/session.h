/* All that observes one run, and the verdict that comes of it. */
#pragma once

#include "sim/event/steering.h"
#include "ui/cli/run_options.h"

typedef struct Session Session;

/* Gets to see how the run went, once it has been reported. */
typedef struct {
    void (*inspect)(void *state, const RunResult *result); /* may be NULL */
    void *state;
    void (*observe)(void *state, const Event *event); /* may be NULL */
    bool is_reporter;  /* inspect() prints the findings, so the session does not */
    bool hides_output; /* the program's goes into events alone */
    EventMask
        wanted; /* by observe(), which also gets each EVENT_QUESTION that a scenario's pin has answered */
    void (*begin)(void *state, const Catalog *catalog); /* may be NULL */
} Inspector;

/* The arguments must outlive it; only a scenario needs the platform. It fails at once if an output cannot be
 * written, and it adds to the invocation's settings what it must hear. */
Session *session_new(const RunOptions *options, Invocation *invocation, Platform *platform,
                     Inspector inspector, GError **error);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

void session_observe(Session *session, const Event *event);

Answer session_answer(Session *session, const Event *question);

bool session_tags_output(const Session *session);
bool session_hides_output(const Session *session);
bool session_awaits_gdb(const Session *session);

/* Whether the run has passed its time limit, so that it should be stopped. */
bool session_is_overdue(Session *session);

/* Makes the trace so far survive a kill. */
void session_checkpoint(Session *session);

/* The trace cannot be written or a hook has raised an error, so the run should be stopped. */
bool session_has_failed(const Session *session);

/* After the EVENT_END: reports, writes the outputs and gives the exit status. An *error that is set already
 * stays. */
Status session_conclude(Session *session, bool has_met_gdb, GError **error);
