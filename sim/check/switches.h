/* Which checks a run makes. Each kind of finding is one, and so are two parts of kinds that cost time. */
#pragma once

#include "sim/base/status.h"
#include "sim/check/finding.h"

/* A Check is a FindingKind, or one of these. */
typedef unsigned Check;
enum {
    CHECK_BOUNDS = FINDING_KINDS, /* the invalid-argument for a buffer that runs past its storage */
    CHECK_VARIABLE_TYPES,         /* the type-mismatch between a datatype and its variable */
    CHECKS
};

typedef uint64_t CheckSet;
#define CHECK_BIT(check) ((CheckSet)1 << (check))
#define ALL_CHECKS (CHECK_BIT(CHECKS) - 1)

/* Those that follow the program's memory. */
#define MEMORY_CHECKS                                                         \
    (CHECK_BIT(FINDING_BUFFER_MODIFIED) | CHECK_BIT(FINDING_BUFFER_OVERLAP) | \
     CHECK_BIT(FINDING_BUFFER_ACCESS) | CHECK_BIT(FINDING_BUFFER_LIFETIME) |  \
     CHECK_BIT(FINDING_ARGUMENT_LIFETIME) | CHECK_BIT(CHECK_BOUNDS) | CHECK_BIT(CHECK_VARIABLE_TYPES))

/* These read lists with commas. The first takes kinds, and "all". The second also takes the two parts, which
 * their kinds include, and "memory". */
bool kinds_parse(const char *list, CheckSet *kinds, GError **error);
bool checks_parse(const char *list, CheckSet *checks, GError **error);

bool kind_parse(const char *name, FindingKind *kind, GError **error);

/* A kind stays on while one of its parts is. */
bool checks_include(CheckSet disabled, Check check);
