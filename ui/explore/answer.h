/* What a search hands back: its faults, confirmed and told, in all the forms that the user has asked for. */
#pragma once

#include "sim/search/search.h"
#include "ui/explore/runner.h"
#include "ui/explore/search_options.h"

Status answer(const SearchOptions *options, const Mission *mission, const Quest *quest,
              Discoveries *discoveries, GError **error);
