/* A `mpistep run` of our own making. It ends when we do. */
#pragma once

#include "ui/rerun/input.h"

/* Zero-initialised, it is not running. */
typedef struct {
    GPid pid;
    int status; /* once it has ended: its exit status, or -1 after a signal */
} Child;

/* With a `log`, it runs in the background, its reports go to that file and the program's output nowhere. */
bool child_start(Child *child, const char *folder, char **words, Input *input, const char *log,
                 GError **error);

bool child_is_running(Child *child);
void child_wait(Child *child);

/* To a background child: pausing takes in its simulator; an interruption is as by Ctrl-C. */
void child_pause(const Child *child, bool is_paused);
void child_interrupt(const Child *child);
