/* What must be said about a run of a recording besides its findings: where the logs end, what was left out,
 * and how sure the answer is. */
#pragma once

#include "ui/cli/run_options.h"

#include <jansson.h>

typedef struct Commentary Commentary;

#define COMMENTARY_WANTS (EVENT_BIT(EVENT_STEER) | EVENT_BIT(EVENT_CHOICE) | EVENT_BIT(EVENT_CALL))

/* Prints what is wrong with the recording as a whole. The arguments must outlive it. */
Commentary *commentary_new(const RunOptions *options, const Catalog *catalog);
void commentary_free(Commentary *commentary);

void commentary_observe(Commentary *commentary, const Event *event);

/* At the end: adds a remark to each finding that is a possibility only. */
void commentary_qualify(Commentary *commentary, const GPtrArray *findings);

/* These come after it. The first prints only what makes the run less than the recorded one. */
void commentary_print_gaps(const Commentary *commentary);
void commentary_print(const Commentary *commentary);
json_t *commentary_json(const Commentary *commentary);

/* Whether every rank had a log, and all of it could be played. */
bool commentary_is_whole(const Commentary *commentary);
