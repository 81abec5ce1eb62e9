/* What `mpistep record` says of the recording that it has made. */
#pragma once

#include "sim/recording/recording.h"

/* On standard error: its size, how ranks ended, what it lacks, and what to run next. */
void report_recorded(const Recording *recording);
