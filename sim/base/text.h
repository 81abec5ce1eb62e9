/* Text that came from users, and help for their typing mistakes. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A new, valid UTF-8 string in which control characters and stray bytes are spelt out as \xNN,
 * so that it cannot steer a terminal or break a line. */
char *text_printable(const char *text, size_t length);

/* A new string that a POSIX shell reads as this one word; quoted only where it must be. */
char *text_shell_word(const char *word);
char *text_shell_command(char *const *words); /* likewise, for a NULL-terminated vector */

/* The name in a NULL-terminated list that `word` is most likely a misspelling of, or NULL. */
const char *text_nearest(const char *word, const char *const *names);

/* The list ends in NULL. */
bool text_has_any_prefix(const char *text, const char *const *prefixes);

/* A file is named by as much of its path, from the end, as the user cares to give. `path` may be NULL. */
bool text_names_file(const char *name, const char *path);

/* For sorting an array of strings. */
int text_order(const void *left, const void *right);

/* A new vector of the strings that are a table's keys. */
char **text_sorted_keys(GHashTable *table);

/* A new string: "16,000". */
char *text_of_count(long long count);

/* Right for the names of MPI's objects. */
static inline const char *text_article(const char *noun)
{
    return *noun == 'e' || *noun == 'i' || *noun == 'o' ? "an" : "a";
}

static inline const char *plural(long long count)
{
    return count == 1 ? "" : "s";
}
