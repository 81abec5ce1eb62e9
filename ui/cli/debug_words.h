/* The command line of `mpistep debug` mixes its own options with those of `mpistep run`. */
#pragma once

#include "ui/cli/options.h"

/* Makes two new vectors: the words for `options`, with any traces; and all the others, in their order. */
void debug_words_sort(char **words, const Option *options, char ***own_words, char ***run_words);
