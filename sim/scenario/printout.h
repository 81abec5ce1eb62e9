/* The program's standard output, kept for a scenario to look at. */
#pragma once

#include "sim/event/event.h"

#include <glib.h>

/* Zero-initialised, it is empty. */
typedef struct {
    GString *text;
    GArray *lines;
} Printout;

void printout_observe(Printout *printout, const Event *event);
void printout_clear(Printout *printout);

/* Both spell a NUL as \0. The second is a new string. */
const char *printout_as_printed(const Printout *printout);
char *printout_by_rank(const Printout *printout);
