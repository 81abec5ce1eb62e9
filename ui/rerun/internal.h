/* What the files of a branch share. */
#pragma once

#include "ui/rerun/branch.h"

struct Alternative {
    char *label;
    char *rule;
    int64_t event;       /* at which the run departs */
    int64_t agreed_upto; /* the events before this one must come again */
};

/* NULL, or a new string that says how a rerun fails to repeat the events before `end`. */
char *rerun_departs_early(const char *original_path, const char *rerun_path, int64_t end);
