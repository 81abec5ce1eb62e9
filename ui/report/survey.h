/* What `mpistep verify` has learnt, for people and for programs. The arrays hold Assessments. */
#pragma once

#include "sim/verify/survey/assessment.h"

#include <stdio.h>

void report_assessment(FILE *stream, const Assessment *assessment);

/* What was covered for those that are right, if any is. */
void report_coverage(FILE *stream, const GPtrArray *assessments, const Coverage *coverage);

/* docs/verify.md has the format. */
bool report_assessments_json(const char *path, const GPtrArray *assessments, GError **error);
