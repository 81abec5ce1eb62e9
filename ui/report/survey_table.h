/* A table of verdicts: algorithms and sizes against the circumstances of a coverage. */
#pragma once

#include "sim/verify/survey/survey.h"

#include <stdio.h>

/* Surveys each cell by itself. Returns the exit status, also on an error. */
Status report_survey_table(FILE *stream, const GPtrArray *subjects, const Coverage *coverage, GError **error);
