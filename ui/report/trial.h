/* One scenario as `mpistep test` has run it. */
#pragma once

#include "sim/base/status.h"
#include "sim/scenario/scenario.h"

typedef struct {
    const char *path;
    const Scenario *scenario; /* NULL for a file that could not be loaded */
    Status status;            /* STATUS_CLEAN if it did as expected */
    char *shortfall;          /* why not */
    char *result; /* the kind of the first failing finding, "ok", or "no verdict"; NULL until it has ended */
    char *output; /* by rank */
    char *report; /* all that the run wrote to standard error */
    double seconds;
} Trial;

static inline const char *trial_name(const Trial *trial)
{
    return trial->scenario ? trial->scenario->name : "(the file itself)";
}

/* Takes over the string. */
void trial_fail(Trial *trial, Status status, char *shortfall);
void trial_clear(Trial *trial);

/* About its scenario: a rule that selects nothing makes a test pass for no reason. */
bool trial_has_warning(const Trial *trial);

/* Prints a failed trial with its report, and a passed one as a line. */
void report_trial(const Trial *trial);

/* Prints how the results of a sweep's trials depend on its factors. */
void report_sweep(const Trial *trials, unsigned count);

/* A new string of JUnit XML, with a suite for each file. */
char *report_junit(const Trial *trials, unsigned count);
