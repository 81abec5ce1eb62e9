/* The supervisor's side of sim/overlay: the folder, and the kernel's guard against what passes libc by. */
#pragma once

#include "ui/cli/workspace.h"

/* Adds the variables that send a simulator's writes to `place`. */
char **private_place_announce(const Workspace *place, char **environment);

/* In the child, before it executes: from here on it can write only to the two folders and to devices. A
 * kernel without Landlock leaves that to the replacements alone. */
void private_place_confine(const Workspace *place, const Workspace *workspace);
