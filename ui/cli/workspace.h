/* A private temporary folder with a canonical path. */
#pragma once

#include "sim/base/status.h"

/* Zero-initialised, it does not exist. */
typedef struct {
    char *path;
} Workspace;

bool workspace_create(Workspace *workspace, GError **error);

/* A new string: the path of a file in it. */
char *workspace_path(const Workspace *workspace, const char *name);

/* Returns the path, or NULL on an error. */
char *workspace_write(const Workspace *workspace, const char *name, const char *content, size_t size,
                      GError **error);

void workspace_empty(const Workspace *workspace);

/* Removes it with its files, if it is still there. */
void workspace_remove(Workspace *workspace);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Workspace, workspace_remove)
