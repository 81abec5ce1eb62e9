/* The built-in algorithms by collective and name, and a choice of one as plain data. */
#pragma once

#include "sim/coll/schedule.h"

/* It holds no pointer, so it can cross to the simulator. Zeroed, it is the standard algorithm. */
typedef struct {
    int32_t algorithm; /* an index into algorithms_for() */
    Parameters parameters;
} Method;

/* NULL-terminated. The first is the standard one, which serves every problem. */
const Algorithm *const *algorithms_for(CollectiveKind kind);

/* These fail with the nearest right name. */
bool collective_parse(const char *name, CollectiveKind *kind, GError **error);
/* "pipeline" or "pipeline,segment=128KiB". Parameters that are left out take the algorithm's defaults. */
bool method_parse(CollectiveKind kind, const char *text, Method *method, GError **error);

/* A new string, which method_parse() reads. */
char *method_format(CollectiveKind kind, Method method);

const Algorithm *method_algorithm(CollectiveKind kind, Method method);

/* These take the parameters from the method, not from the problem. */
const char *method_obstacle(Method method, const Problem *problem);
bool method_plan(Schedule *schedule, Method method, const Problem *problem, GError **error);
