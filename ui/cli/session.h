/* All that observes one run, and the verdict that comes of it. */
#pragma once

#include "ui/cli/run_options.h"

typedef struct Session Session;

/* Both arguments must outlive it. It fails at once if an output cannot be written, and it sets the
 * invocation's mask of wanted events. */
Session *session_new(const RunOptions *options, Invocation *invocation, GError **error);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

void session_observe(Session *session, const Event *event);

/* Makes the trace so far survive a kill. Returns false if it can no longer be written. */
bool session_checkpoint(Session *session);

/* After the EVENT_END: reports, writes the outputs and gives the exit status. */
Status session_conclude(Session *session, GError **error);
