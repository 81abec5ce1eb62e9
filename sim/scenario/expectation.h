/* What a scenario expects of its run. */
#pragma once

#include "sim/check/finding.h"
#include "sim/script/fields.h"

/* Zero-initialised, it expects no error. */
typedef struct {
    bool has_finding;
    FindingKind finding;
    Place at;
    const char *message; /* a part of the finding's headline */
    const char *output;
    const char **output_parts;
    const char *group; /* the scenarios of one file and one group must print the same */
} Expectation;

/* How a run went. */
typedef struct {
    const GPtrArray *findings;
    const Finding *first_failing; /* of those that fail the run; or NULL */
    Outcome outcome;
    const char *output;         /* standard output, as it was printed */
    const char *output_by_rank; /* the same lines, rank after rank, which no timing can reorder */
    bool is_legal;              /* the scenario has kept within MPI's guarantees */
    int suppressed;             /* findings */
} RunResult;

/* Reads the `expect` field. `own_group` is what `same_output = true` stands for. */
void expectation_read(Expectation *expectation, Table scenario, const char *own_group);

static inline bool expectation_has_output(const Expectation *expectation)
{
    return expectation->output || expectation->output_parts || expectation->group;
}

/* NULL if it is met; else a new string that says what was expected and what came instead. */
char *expectation_check(const Expectation *expectation, const RunResult *result);

/* A new string that shows the first line in which two outputs differ. */
char *outputs_compare(const char *expected_label, const char *expected, const char *actual_label,
                      const char *actual);
