/* Compiles a program that is given as source. */
#pragma once

#include "sim/base/status.h"

/* The lists end in NULL. */
typedef struct {
    const char *const *files; /* one binary, or source files */
    const char *const *flags; /* for the compiler, or NULL */
    const char *built;        /* what the files have been compiled to already, or NULL */
} Recipe;

bool recipe_is_source(Recipe recipe);

/* The compiler's own messages go to standard error. */
bool build(Recipe recipe, const char *output, GError **error);

/* Builds into the user's cache, unless that holds the same program already, and returns the path there.
 * NULL with no error if there is no cache to write to. */
char *build_cached(Recipe recipe, GError **error);
