/* Files that name the findings which a user has decided to live with; docs/suppressions.md has the format. */
#pragma once

#include "sim/base/status.h"
#include "sim/check/finding.h"

typedef struct Suppressions Suppressions;

/* Adds a file's to *suppressions, which starts as NULL. An error names the file and the line. */
bool suppressions_load(Suppressions **suppressions, const char *path, GError **error);
void suppressions_free(Suppressions *suppressions);

/* Both take NULL. The list ends in NULL. */
char *const *suppressions_files(const Suppressions *suppressions);
bool suppressions_cover(const Suppressions *suppressions, const Finding *finding);
