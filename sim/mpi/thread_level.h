/* The level of thread support. Only a rank's main thread may call MPI, so it is at most MPI_THREAD_FUNNELED.
 */
#pragma once

/* The level that the running rank gets. */
int thread_level_grant(int required);

/* A remark for the report of a rank that ends badly, if it got less than it asked for; otherwise "". */
const char *thread_level_shortfall(void);
