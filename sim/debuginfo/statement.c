#include "sim/debuginfo/statement.h"

#include <string.h>

enum { LONGEST_STATEMENT = 40 /* lines */ };

typedef enum { C_NOISE, FORTRAN_NOISE, FIXED_CONTINUATION, CAST, WORD, PATTERNS } Pattern;

static GRegex *regex(Pattern pattern)
{
    static const char *const SOURCES[PATTERNS] = {
        [C_NOISE] = "\"(\\\\.|[^\"\\\\])*+\"|'(\\\\.|[^'\\\\])*+'|//.*|/\\*.*?(\\*/|$)",
        [FORTRAN_NOISE] = "\"[^\"]*\"|'[^']*'|!.*",
        [FIXED_CONTINUATION] = "^     [^ 0!]",
        [CAST] = ("(?<!sizeof)\\(\\s*+(?!(const\\s+)?void\\b)[A-Za-z_][\\w\\s:<>]*\\*[\\s*]*\\)"
                  "|_cast\\s*<(?!\\s*(const\\s+)?void\\b)[^(]*[*&]\\s*>"),
        [WORD] = "[A-Za-z_$\\x80-\\xff][\\w$\\x80-\\xff]*",
    };
    static GRegex *compiled[PATTERNS];
    if (!compiled[pattern])
        compiled[pattern] = g_regex_new(SOURCES[pattern], G_REGEX_RAW, 0, NULL);
    return compiled[pattern];
}

static char *code_of(const GPtrArray *lines, unsigned index, Pattern noise)
{
    char *code = g_regex_replace_literal(regex(noise), lines->pdata[index], -1, 0, " ", 0, NULL);
    return code ? g_strchomp(code) : g_strdup("");
}

/* A C compiler gives the line of the function's name, which comes before the arguments. */
static void read_c(const GPtrArray *lines, unsigned index, GString *text)
{
    int depth = 0;
    for (const unsigned end = MIN(lines->len, index + LONGEST_STATEMENT); index < end; index++) {
        g_autofree char *code = code_of(lines, index, C_NOISE);
        g_string_append_printf(text, "%s ", code);
        for (const char *letter = code; *letter; letter++)
            depth += (*letter == '(') - (*letter == ')');
        if (depth <= 0 && strpbrk(code, ");{"))
            return;
    }
}

/* Whether the line carries on from the one before. Free form may be indented by five blanks too, so a mark
 * that could begin a statement counts only after a line that cannot end one. */
static bool is_continuation(const GPtrArray *lines, unsigned index)
{
    if (index == 0 || index >= lines->len)
        return false;
    g_autofree char *before = code_of(lines, index - 1, FORTRAN_NOISE);
    const char *line = lines->pdata[index];
    return g_str_has_suffix(before, "&") || (g_regex_match(regex(FIXED_CONTINUATION), line, 0, NULL) &&
                                             (!g_ascii_isalpha(line[5]) || g_str_has_suffix(before, ",")));
}

/* gfortran gives any line of the statement, mostly the last. */
static void read_fortran(const GPtrArray *lines, unsigned index, GString *text)
{
    unsigned first = index;
    while (index - first < LONGEST_STATEMENT && is_continuation(lines, first))
        first--;
    for (unsigned i = first; i <= index || (i < index + LONGEST_STATEMENT && is_continuation(lines, i));
         i++) {
        g_autofree char *code = code_of(lines, i, FORTRAN_NOISE);
        g_string_append_printf(text, "%s ", code);
    }
    g_string_ascii_down(text);
}

Statement statement_at(const GPtrArray *lines, int line, bool is_fortran)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (line > 0 && (unsigned)line <= lines->len)
        (is_fortran ? read_fortran : read_c)(lines, (unsigned)line - 1, text);

    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex(WORD), text->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 0);
        if (g_utf8_validate(word, -1, NULL))
            g_strv_builder_add(words, word);
    }
    return (Statement){g_strv_builder_end(words),
                       !is_fortran && g_regex_match(regex(CAST), text->str, 0, NULL)};
}
