/* Makes the run's choices fall as they did in the recording.
 *
 * The recorded calls are the program's only while it would have seen the same results. So each pick that
 * differs from the log is announced as a surmise. */
#pragma once

#include "sim/engine/engine.h"
#include "sim/mpi/request.h"
#include "sim/playback/part.h"

/* Around each call of the running rank. */
void cues_prepare(Part *part);
void cues_finish(Part *part);

/* Whether the request that the call is about to start was cancelled, where no choice can keep a message from
 * it. */
bool cues_need_no_peer(const Part *part);

/* Whether the call is a cancel that came too late, and might be in time here. */
bool cues_skip_cancel(const Part *part);

/* For the Prompter. */
int32_t cues_choose(const Choice *choice, const int32_t *pinned);
int cues_relent(void *state);
PollVerdict cues_verdict(Request *const *requests, int count);
