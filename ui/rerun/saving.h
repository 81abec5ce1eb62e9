/* Writes a run down as a scenario that a person can read and keep. */
#pragma once

#include "ui/cli/run_options.h"

typedef struct {
    const char *comment;     /* may have several lines */
    const Finding *expected; /* or NULL */
    GBytes *input;           /* what the run got as standard input */
} SavingNotes;

/* The options' paths are relative to the current folder; in the file they are relative to the file. */
bool save_as_scenario(const RunOptions *options, SavingNotes notes, const char *path, GError **error);

/* New strings: a Lua literal; and the rule that pins one choice. */
char *lua_quoted(const char *text, size_t size);
char *pinning_rule(int rank, ChoiceKind kind, int64_t ordinal, int64_t pick);
char *pinning_rule_for(int rank, ChoiceKind kind, const char *nth, int64_t pick); /* `nth` is in Lua */
