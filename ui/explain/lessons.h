/* What there is to know about each kind of finding, for `mpistep explain` and for the rules of SARIF. */
#pragma once

#include "sim/check/finding.h"

typedef struct {
    const char *summary; /* one sentence */
    const char *rule, *fix;
    /* Lines for main(), where `rank` is set. As in a diff, each starts with '-' if only the faulty program
     * has it, with '+' if only the mended one does, and otherwise with a blank. */
    const char *example;
    const char *command; /* what follows "mpistep" to show the fault; NULL for "run -n 2" */
    Severity severity;   /* the usual one */
} Lesson;

typedef enum { VERSION_FAULTY = '-', VERSION_MENDED = '+' } Version;

const Lesson *lesson_of(FindingKind kind);

/* New strings: the example as a whole C program, and the command that runs it as example.c. */
char *lesson_program(const Lesson *lesson, Version version);
char *lesson_command(const Lesson *lesson);
