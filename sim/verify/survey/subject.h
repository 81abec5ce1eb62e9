/* An algorithm that is to be verified: a built-in one with its parameters, or a Lua file. */
#pragma once

#include "sim/coll/schedule.h"

typedef struct {
    CollectiveKind kind;
    const Algorithm *algorithm;
    Parameters parameters;
    char *name; /* "bcast=pipeline,segment=1KiB", or the file as it was named */
} Subject;

/* A new array that owns its Subjects. */
GPtrArray *subjects_new(void);

/* Appends what `text` names: FILE.lua; COLLECTIVE=NAME[,PARAMETER=VALUE]...; COLLECTIVE, for its standard
 * algorithm; "standard", for those of all collectives; or "all", for each that is not faulty on purpose. */
bool subjects_parse(GPtrArray *subjects, const char *text, GError **error);

/* On failure, `*obstacle` is the reason if the algorithm has declined the problem, and else NULL. */
bool subject_plan(const Subject *subject, Schedule *schedule, const Problem *problem, const char **obstacle,
                  GError **error);
