/* Which cores a supervisor and its simulators run on. They take turns, and waking one on another core costs
 * more than a small run's work. */
#pragma once

#include <sys/types.h>

/* For one of `count` supervisors. It does nothing unless they fill all cores, or several groups would crowd
 * onto the same few. */
void cores_keep_to_one(int index, int count);

/* Moves a process to that core. */
void cores_bring(pid_t process);

/* Gives a process all cores again, so that the program sees what it would in any other run. */
void cores_release(pid_t process);
