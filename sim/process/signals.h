/* Turns crashes and interruptions into events. */
#pragma once

/* Called by each rank as it starts, on its own stack. */
void signals_watch_rank(void);
