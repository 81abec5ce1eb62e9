#include "sim/base/text.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

char *text_printable(const char *text, size_t length)
{
    GString *printable = g_string_sized_new(length);
    for (const char *end = text + length; text < end;) {
        const gunichar character = g_utf8_get_char_validated(text, end - text);
        if (g_unichar_validate(character) && g_unichar_isprint(character)) {
            g_string_append_unichar(printable, character);
            text = g_utf8_next_char(text);
        } else {
            g_string_append_printf(printable, "\\x%02x", (unsigned char)*text++);
        }
    }
    return g_string_free(printable, FALSE);
}

char *text_shell_word(const char *word)
{
    static const char PLAIN[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=.,/:@%";
    return *word && !word[strspn(word, PLAIN)] ? g_strdup(word) : g_shell_quote(word);
}

char *text_shell_command(char *const *words)
{
    GString *command = g_string_new(NULL);
    for (; *words; words++) {
        g_autofree char *word = text_shell_word(*words);
        g_string_append_printf(command, "%s%s", command->len ? " " : "", word);
    }
    return g_string_free(command, FALSE);
}

/* Levenshtein distance, blind to case. */
static size_t edit_distance(const char *from, const char *to)
{
    const size_t length = strlen(to);
    g_autofree size_t *row = g_new0(size_t, length + 1);
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *from; from++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            const size_t replaced = diagonal + (g_ascii_tolower(*from) != g_ascii_tolower(to[j - 1]));
            const size_t inserted_or_deleted = MIN(row[j], row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = MIN(replaced, inserted_or_deleted);
        }
    }
    return row[length];
}

const char *text_nearest(const char *word, const char *const *names)
{
    const char *nearest = NULL;
    size_t too_far = strlen(word) / 3 + 2;
    for (; *names; names++) {
        const bool is_abbreviation = strlen(word) > 3 && g_str_has_prefix(*names, word);
        const size_t distance = MIN(edit_distance(word, *names), is_abbreviation ? 2 : SIZE_MAX);
        if (distance < too_far) {
            too_far = distance;
            nearest = *names;
        }
    }
    return nearest;
}

bool text_has_any_prefix(const char *text, const char *const *prefixes)
{
    while (*prefixes && !g_str_has_prefix(text, *prefixes))
        prefixes++;
    return *prefixes != NULL;
}

bool text_names_file(const char *name, const char *path)
{
    if (!path || !g_str_has_suffix(path, name))
        return false;
    const size_t before = strlen(path) - strlen(name);
    return before == 0 || path[before - 1] == '/';
}

int text_order(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

char **text_sorted_keys(GHashTable *table)
{
    unsigned count;
    g_autofree void **keys = g_hash_table_get_keys_as_array(table, &count);
    qsort((void *)keys, count, sizeof *keys, text_order);
    return g_strdupv((char **)keys);
}

char *text_of_count(long long count)
{
    GString *digits = g_string_new(NULL);
    g_string_printf(digits, "%lld", count);
    for (gssize at = (gssize)digits->len - 3; at > 0; at -= 3)
        g_string_insert_c(digits, at, ',');
    return g_string_free(digits, FALSE);
}
