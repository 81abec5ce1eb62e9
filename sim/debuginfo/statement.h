/* The words of the statement at a line of source.
 *
 * Debug information does not say which variable an argument came from, and a pointer that merely has the same
 * value may be stale or unset. One that the statement names as well is the argument. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GStrv words; /* identifiers outside comments and strings; Fortran's in lower case */
    bool casts;  /* it converts a pointer to anything but void * */
} Statement;

/* `lines` is a whole file, and `line` counts from 1. A line that is not there has no words. */
Statement statement_at(const GPtrArray *lines, int line, bool is_fortran);
