/* The command line of `mpistep explore`: its own options, among those of `mpistep run`. */
#pragma once

#include "ui/cli/run_options.h"

typedef struct {
    int64_t index, count; /* from 0; of 1 without --shard */
    bool is_given;
} Shard;

typedef struct {
    RunOptions run;
    int64_t runs, jobs;
    SimTime time;
    Shard shard;
    char *save;
    bool finds_all;
    char **masks, **focus;
} SearchOptions;

/* Fills in the defaults too. The command line wins over a scenario's `explore` key. */
bool search_options_parse(SearchOptions *options, char **words, GError **error);
void search_options_clear(SearchOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SearchOptions, search_options_clear)
