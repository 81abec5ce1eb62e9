/* Turns crashes and interruptions into events. */
#pragma once

/* Called by each rank as it starts, on its own stack, which begins near `top`. */
void signals_watch_rank(const void *top);

/* Ends the run with a crash that a language's run-time library has explained. The phrase follows "rank N". */
_Noreturn void signals_report_failure(const char *phrase);
