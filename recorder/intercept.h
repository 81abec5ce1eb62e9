/* Logs a call, makes it, and logs what it did. Its entry is in the log before MPI sees it. */
#pragma once

#include "recorder/calls.h"

int intercept(Call *call);
