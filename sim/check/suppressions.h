/* Files that name the findings which a user has decided to live with; docs/suppressions.md has the format. */
#pragma once

#include "sim/base/status.h"
#include "sim/check/finding.h"

typedef struct Suppressions Suppressions;

/* An error names the file and the line. */
Suppressions *suppressions_load(const char *path, GError **error);
Suppressions *suppressions_parse(const char *text, const char *name, GError **error);
void suppressions_free(Suppressions *suppressions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Suppressions, suppressions_free)

bool suppressions_cover(const Suppressions *suppressions, const Finding *finding);
