/* The command line of `mpistep debug` mixes its own options with those of `mpistep run`. */
#pragma once

#include "ui/cli/options.h"

/* Makes two new vectors: the words that `syntax` knows, with any traces; and all the others, in their order.
 */
void debug_words_sort(char **words, const Syntax *syntax, char ***own_words, char ***run_words);
