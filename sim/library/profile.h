/* Library profiles: Lua files, as library.d.lua describes them, that are read into plain rules. */
#pragma once

#include "sim/library/library.h"

/* A profile goes by its file, as "site.lua" or "./site" does, or else by the name that it is installed under.
 */
bool profile_names_file(const char *word);

/* A new, sorted vector of the installed profiles' names. */
char **profile_names(void);

/* g_free() the result. An error in the file gives its line. */
Library *profile_load(const char *word, GError **error);
