/* The options of a run, from the command line or from MPISTEP_OPTIONS. */
#pragma once

#include "sim/check/finding.h"
#include "sim/event/invocation.h"
#include "ui/cli/options.h"

typedef struct {
    /* Under stock smpirun these are smpirun's to set. */
    int64_t ranks;
    char *platform;
    int64_t stack_size;

    Settings settings;
    char *trace, *json;
    bool strict;
    bool allowed[FINDING_KINDS];
} RunOptions;

/* Returns PROGRAM and its arguments as a new vector, or NULL on an error. */
char **run_options_parse(RunOptions *options, char **words, GError **error);
bool run_options_from_environment(RunOptions *options, GError **error);

/* A new string: the options that decide how the run goes, where they are not the defaults. */
char *run_options_format(const RunOptions *options);

void run_options_clear(RunOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunOptions, run_options_clear)
