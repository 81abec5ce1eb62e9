/* Runs one scenario in a process of its own, which starts from the Lua state as the file left it. */
#pragma once

#include "ui/report/trial.h"

typedef struct {
    Trial *trial; /* NULL while it is idle */
    pid_t pid;
    int process;                  /* readable once that has ended */
    int report, verdict;          /* files in memory, which it writes */
    int64_t started_at, deadline; /* of the monotonic clock */
    bool is_overdue;
} Worker;

/* `built` is the program if that has been compiled already. If it cannot start, the trial says why and the
 * worker stays idle. */
void worker_start(Worker *worker, Trial *trial, const char *built, SimTime time_limit);

/* Asks it to stop once it is past its deadline, and kills it if that does not help. */
void worker_enforce_deadline(Worker *worker);
void worker_stop(const Worker *worker);

bool worker_has_ended(const Worker *worker);

/* Fills in the trial of one that has ended. */
void worker_finish(Worker *worker);
