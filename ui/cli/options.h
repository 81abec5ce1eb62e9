/* Command-line options from a table, which also gives the help. */
#pragma once

#include "sim/base/status.h"

typedef struct {
    const char *name;       /* "--trace", "-n" */
    const char *value_name; /* "FILE"; NULL for a flag */
    const char *help;
    /* Stores the value in the field at `offset` of the command's own struct. */
    bool (*parse)(const char *value, void *field, GError **error);
    size_t offset;
} Option;

typedef struct {
    const char *name;  /* "run" */
    const char *usage; /* "[options] PROGRAM [args]" */
    const char *summary;
    const Option *options; /* ends with an empty row */
    const char *examples;
    /* Options end at the first operand, because what follows belongs to a program. */
    bool stops_at_operand;
} Syntax;

/* Reads the options among NULL-terminated `words` into `target`, and returns the operands as a new vector,
 * or NULL on an error. --help prints the help and exits. */
char **options_parse(const Syntax *syntax, char **words, void *target, GError **error);

/* A row of help. The manual page and the shell's completion are made from this layout. */
void options_print_row(const char *form, const char *help);

/* The option that `words` start with, or NULL. Its value is NULL for a flag, and may be the second word. */
const Option *options_peek(const Syntax *syntax, char **words, const char **value);

/* Sets one option by its name, from somewhere other than the command line. A flag takes "true" or "false". */
bool options_set(const Syntax *syntax, const char *name, const char *value, void *target, GError **error);

/* Parsers for fields of type bool, char * (a new string), int64_t (a size; a whole number from 1; any),
 * RankSet. */
bool option_flag(const char *value, void *field, GError **error);
bool option_text(const char *value, void *field, GError **error);
bool option_texts(const char *value, void *field, GError **error); /* adds to a char ** */
bool option_size(const char *value, void *field, GError **error);
bool option_positive(const char *value, void *field, GError **error);
bool option_integer(const char *value, void *field, GError **error);
bool option_seconds(const char *value, void *field, GError **error); /* a SimTime; "2min" will do too */
bool option_ranks(const char *value, void *field, GError **error);
