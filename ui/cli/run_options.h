/* All that decides a run: from the command line or MPISTEP_OPTIONS, over a scenario's keys, over the
 * defaults. */
#pragma once

#include "sim/check/sieve.h"
#include "sim/event/invocation.h"
#include "sim/library/tuning.h"
#include "sim/recording/recording.h"
#include "sim/scenario/scenario.h"
#include "ui/cli/build.h"
#include "ui/cli/options.h"

#define OPTIONS_VARIABLE "MPISTEP_OPTIONS"

enum { DEFAULT_POLL_LIMIT = 20 * 1000 * 1000 };

/* Who decides which sender a recording's wildcards take. */
typedef enum { MATCHES_UNSAID, MATCHES_AS_RECORDED, MATCHES_BY_NETWORK } Matches;

typedef struct {
    /* Under stock smpirun these are smpirun's to set, but for the seed. */
    PlacementRequest placement;
    int64_t stack_size;

    Settings settings;
    Tuning tuning;
    char *trace, *json, *sarif;
    bool strict, tags_output;
    CheckSet allowed;
    Suppressions *suppressions;
    bool has_private_files;
    SimTime time_limit; /* of real time, or 0 */
    int input;          /* the descriptor that the program reads, unless a scenario says otherwise */

    char *scenario_path, *only;
    char **rules;
    ScenarioFile *scenario_file, *rule_file; /* if they were loaded for these options */
    const Scenario *scenario;                /* or NULL */
    bool places_by_scenario;                 /* the command line has said nothing about hosts */

    char **arguments; /* the program as the user named it, then its arguments */
    Recipe recipe;
    Recording *recording; /* if the program is one */
    Matches matches;
    const char *only_file[2];
    char *directory; /* to run in; NULL for the current one */
    char **words;    /* after `mpistep run`, that repeat the run; or NULL */
} RunOptions;

const Syntax *run_options_syntax(void);

bool run_options_parse(RunOptions *options, char **words, GError **error);
bool run_options_from_environment(RunOptions *options, GError **error);
bool run_options_from_scenario(RunOptions *options, const Scenario *scenario, GError **error);

/* Fails if an output cannot be written, or would overwrite another or an input. `save` is explore's, or NULL.
 */
bool run_options_check_outputs(const RunOptions *options, const char *save, GError **error);

Sieve run_options_sieve(const RunOptions *options);
bool run_options_fail_on(const RunOptions *options, FindingKind kind, Severity severity);

/* A new string: the shell command that gives the same run to `command`, such as "debug". */
char *run_options_command(const RunOptions *options, const char *command);

void run_options_clear(RunOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunOptions, run_options_clear)
