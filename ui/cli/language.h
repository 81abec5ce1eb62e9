/* The languages that the wrappers compile. Every flag that a language needs is in this one table. */
#pragma once

#include <stdbool.h>

/* Flags are written as a shell would read them. */
typedef struct {
    const char *name;           /* "C++" */
    const char *command;        /* "c++", as in `mpistep c++` */
    const char *variable;       /* names another compiler */
    const char *mpich_variable; /* does the same for MPICH's wrapper */
    const char *compiler;
    const char *endings;   /* of its source files, each between blanks */
    const char *flags;     /* for any compiler; the user's come later, and so win */
    const char *gnu_flags; /* likewise, for GCC alone */
    const char *runtime;   /* what its objects need when another language's compiler links them */
    bool has_modules;      /* it reads and writes files that the preprocessor does not see */
    const char *examples;
} Language;

/* These come after the user's flags, for every language: each rank loads a copy, and calls are unwound. */
#define LAST_FLAGS "-fPIC -fasynchronous-unwind-tables"

/* A program of several languages is linked as the last of them. */
enum { LANGUAGE_C, LANGUAGE_CXX, LANGUAGE_FORTRAN, LANGUAGE_COUNT };
extern const Language LANGUAGES[LANGUAGE_COUNT];

/* By the ending of its name; NULL for what is no source file. */
const Language *language_of_file(const char *path);
