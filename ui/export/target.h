/* Where an export goes. It is written in a folder of its own beside the target, and moved there only when it
 * is whole, so one that fails or is interrupted leaves everything as it was. */
#pragma once

#include "ui/cli/workspace.h"

#include <stdio.h>

typedef struct {
    char *path;
    bool may_replace;
    /* The endings that its files have in place of the path's own, NULL-terminated; "" is a folder of OTF2
     * files. NULL if it is one file. */
    const char *const *parts;
    Workspace stage;
    char *draft; /* the path's counterpart there */
} Target;

/* Refuses a target that is in the way or cannot be written, and makes the stage. */
bool target_prepare(Target *target, const char *input, GError **error);
bool target_commit(const Target *target, GError **error);

/* Removes the stage. */
void target_clear(Target *target);

/* For a draft that is one file. Closing tells whether all was written. */
FILE *target_open(const Target *target, GError **error);
bool target_close(const Target *target, FILE *stream, GError **error);

bool target_fail(const Target *target, const char *cause, GError **error);

/* A new string: the path without its ending. */
char *path_stem(const char *path);
