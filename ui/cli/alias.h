/* The other names of the mpistep program: links that stand for one command each. */
#pragma once

#include "sim/base/status.h"

typedef struct {
    const char *name;
    Status (*run)(char **words, GError **error); /* as in commands.h */
} Alias;

/* What the program does when it is started by this path; NULL if its first argument says that. */
const Alias *alias_find(const char *path);
