/* Command lines of `run`, as words, for runs that are made from other runs. The words must have parsed. */
#pragma once

#include "ui/cli/options.h"

/* A new vector without the options named in `dropped`, and with the words of `added` as its last options,
 * which win. Either list may be NULL. */
char **run_words_rewrite(char **words, const char *const *dropped, const char *const *added);

/* The same for another command. */
char **words_rewrite(const Syntax *syntax, char **words, const char *const *dropped,
                     const char *const *added);

/* The options that are keys of a scenario too: a new, zero-terminated array of Setting, sorted by key as the
 * help is, whose strings are interned. */
GArray *run_words_as_keys(char **words);
