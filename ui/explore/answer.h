/* What a search hands back: its faults, confirmed and told, in all the forms that the user has asked for. */
#pragma once

#include "sim/search/search.h"
#include "ui/explore/runner.h"
#include "ui/explore/search_options.h"

Status answer(const SearchOptions *options, const Mission *mission, const Quest *quest,
              Discoveries *discoveries, GError **error);

/* A command that is longer than the user's own by more than this is no use to a reader. */
enum { LONGEST_COMMAND = 600 };

/* Ends a finding with the commands that repeat it, given their words after `mpistep run`. */
void answer_print_commands(const char *words);
