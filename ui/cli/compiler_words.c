#include "ui/cli/compiler_words.h"

#include <glib.h>
#include <stdbool.h>

enum { MOST_RESPONSE_FILES = 2000 }; /* GCC's limit, which ends a file that names itself */

typedef struct {
    bool stops_early, is_shared, has_input;
    bool is_header; /* by the -x in force */
    int response_files;
} Reading;

/* Blanks part the words, quotes group them, and a backslash protects any character, even inside quotes. */
static char **split_response(const char *text)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    while (*text) {
        g_autoptr(GString) word = g_string_new(NULL);
        for (char quote = 0; *text && (quote || !g_ascii_isspace(*text)); text++) {
            if (*text == '\\' && text[1])
                g_string_append_c(word, *++text);
            else if (quote ? *text == quote : *text == '"' || *text == '\'')
                quote = (char)(quote ? 0 : *text);
            else
                g_string_append_c(word, *text);
        }
        text += *text != '\0';
        if (word->len)
            g_strv_builder_add(words, word->str);
    }
    return g_strv_builder_end(words);
}

static bool takes_next(const char *word)
{
    static const char *const OPTIONS[] = {"-o",
                                          "-x",
                                          "-I",
                                          "-L",
                                          "-D",
                                          "-U",
                                          "-J",
                                          "-B",
                                          "-MF",
                                          "-MT",
                                          "-MQ",
                                          "-include",
                                          "-imacros",
                                          "-isystem",
                                          "-iquote",
                                          "-idirafter",
                                          "-isysroot",
                                          "--sysroot",
                                          "--param",
                                          "-Xlinker",
                                          "-Xassembler",
                                          "-Xclang",
                                          "-Xpreprocessor",
                                          "-target",
                                          NULL};
    return g_strv_contains(OPTIONS, word);
}

static bool is_input(const Reading *reading, const char *word)
{
    if (*word == '-' && word[1])
        return g_str_has_prefix(word, "-l") || g_str_has_prefix(word, "-Wl,") ||
               g_str_equal(word, "-Xlinker");
    return !reading->has_input && !reading->is_header &&
           !g_regex_match_simple("\\.(h|H|hh|hpp|hxx)$", word, 0, 0);
}

static void read_words(Reading *reading, char **words) // NOLINT(misc-no-recursion): response files nest
{
    static const char *const STOPS_EARLY[] = {"-c", "-S", "-E", "-M", "-MM", "-fsyntax-only", "-r", NULL};
    for (char **word = words; *word; word++) {
        g_autofree char *text = NULL;
        /* What is read from a pipe would be lost to the compiler. */
        if (**word == '@' && reading->response_files++ < MOST_RESPONSE_FILES &&
            g_file_test(*word + 1, G_FILE_TEST_IS_REGULAR) &&
            g_file_get_contents(*word + 1, &text, NULL, NULL)) {
            g_auto(GStrv) inner = split_response(text);
            read_words(reading, inner);
            continue;
        }
        reading->stops_early |= g_strv_contains(STOPS_EARLY, *word);
        reading->is_shared |= g_str_equal(*word, "-shared") || g_str_equal(*word, "--shared");
        reading->has_input |= is_input(reading, *word);
        const bool names_language = g_str_has_prefix(*word, "-x");
        word += takes_next(*word) && word[1];
        if (names_language)
            reading->is_header = g_str_has_suffix(*word, "-header");
    }
}

Product product_of(char **words)
{
    Reading reading = {0};
    read_words(&reading, words);
    if (reading.stops_early || !reading.has_input)
        return PRODUCT_UNLINKED;
    return reading.is_shared ? PRODUCT_LIBRARY : PRODUCT_PROGRAM;
}
