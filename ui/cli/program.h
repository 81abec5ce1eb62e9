/* Turns what the user names as PROGRAM into a file that the simulator can load. */
#pragma once

#include "ui/cli/build.h"
#include "ui/cli/workspace.h"

typedef struct {
    char *executable; /* with its debug information */
} Program;

/* Compiles source files; and warns of unsupported calls that the program refers to. */
bool program_prepare(Program *program, Recipe recipe, const Workspace *workspace, GError **error);
void program_clear(Program *program);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Program, program_clear)

/* For a program that stock smpirun has loaded already. */
void program_warn_of_unsupported(const char *path);
