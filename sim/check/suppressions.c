#include "sim/check/suppressions.h"

#include "sim/base/text_file.h"
#include "sim/check/switches.h"

#include <string.h>

typedef enum { KEY_FILE, KEY_FUNCTION, KEY_LIBRARY, KEYS } Key;
static const char *const KEY_NAMES[] = {"file", "function", "library", NULL};

typedef struct {
    Key key;
    char *pattern;
    guint64 line; /* of a file, or 0 */
} Condition;

/* One line of the file. */
typedef struct {
    CheckSet kinds;
    GArray *conditions;
} Suppression;

struct Suppressions {
    GPtrArray *files;
    GArray *lines;
};

/* ---- Reading ---- */

static void clear_condition(void *condition)
{
    g_free(((Condition *)condition)->pattern);
}

static void clear_suppression(void *suppression)
{
    g_array_unref(((Suppression *)suppression)->conditions);
}

static bool parse_key(const char *name, Key *key, GError **error)
{
    for (*key = 0; *key < KEYS; ++*key)
        if (g_str_equal(name, KEY_NAMES[*key]))
            return true;
    return fail(error, STATUS_BAD_INPUT, "'%s' is none of file, function and library", name);
}

/* Stacks hold whole paths, with no "./" in them. */
static Condition file_condition(const char *place)
{
    while (g_str_has_prefix(place, "./"))
        place += strlen("./");
    const char *colon = strrchr(place, ':');
    guint64 line = 0;
    if (colon && g_ascii_string_to_unsigned(colon + 1, 10, 1, G_MAXINT, &line, NULL))
        return (Condition){KEY_FILE, g_strndup(place, (size_t)(colon - place)), line};
    const bool is_folder = !*place || g_str_has_suffix(place, "/");
    return (Condition){KEY_FILE, g_strconcat(place, is_folder ? "*" : "", NULL), 0};
}

static bool parse_condition(const char *word, GArray *conditions, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(word, "=", 2);
    Key key;
    if (g_strv_length(parts) != 2 || !*parts[0] || !*parts[1])
        return fail(error, STATUS_BAD_INPUT,
                    "'%s' is not a condition such as file=io.c, function=solve_* or library=libhdf5", word);
    if (!parse_key(parts[0], &key, error))
        return false;
    const Condition condition =
        key == KEY_FILE ? file_condition(parts[1]) : (Condition){key, g_strdup(parts[1]), 0};
    g_array_append_val(conditions, condition);
    return true;
}

static bool parse_line(const char *line, Suppressions *suppressions, GError **error)
{
    g_auto(GStrv) words = NULL;
    if (!*line || *line == '#')
        return true;
    if (!g_shell_parse_argv(line, NULL, &words, NULL))
        return fail(error, STATUS_BAD_INPUT, "a quote is not closed, or the line ends in a backslash");
    if (!*words[0] || strchr(words[0], '='))
        return fail(error, STATUS_BAD_INPUT, "a line starts with kinds of finding, or with 'all'");

    Suppression suppression = {0, g_array_new(FALSE, FALSE, sizeof(Condition))};
    g_array_set_clear_func(suppression.conditions, clear_condition);
    bool is_sound = kinds_parse(words[0], &suppression.kinds, error);
    for (char **word = words + 1; is_sound && *word; word++)
        is_sound = parse_condition(*word, suppression.conditions, error);
    g_array_append_val(suppressions->lines, suppression);
    return is_sound;
}

/* One kind of blank, and none around the commas between kinds or the sign of a condition. */
static char *tidied(const char *line)
{
    g_autoptr(GRegex) padding =
        g_regex_new("(?:\"[^\"]*\"|'[^']*')(*SKIP)(*FAIL)|[ \t]*([,=])[ \t]*(?![ \t#])", 0, 0, NULL);
    return g_strstrip(g_regex_replace(padding, line, -1, 0, "\\1", 0, NULL));
}

static Suppressions *suppressions_new(void)
{
    Suppressions *suppressions = g_new(Suppressions, 1);
    suppressions->files = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    suppressions->lines = g_array_new(FALSE, FALSE, sizeof(Suppression));
    g_array_set_clear_func(suppressions->lines, clear_suppression);
    return suppressions;
}

bool suppressions_load(Suppressions **suppressions, const char *path, GError **error)
{
    g_autofree char *text = text_file_read(path, "suppression file", error);
    if (!text)
        return false;
    if (!*suppressions)
        *suppressions = suppressions_new();
    g_ptr_array_add((*suppressions)->files, g_strdup(path));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        g_autofree char *line = tidied(lines[i]);
        if (!parse_line(line, *suppressions, error)) {
            g_prefix_error(error, "%s:%d: ", path, i + 1);
            return false;
        }
    }
    return true;
}

void suppressions_free(Suppressions *suppressions)
{
    g_ptr_array_unref(suppressions->files);
    g_array_unref(suppressions->lines);
    g_free(suppressions);
}

char *const *suppressions_files(const Suppressions *suppressions)
{
    static char *const NONE[] = {NULL};
    return suppressions ? (char *const *)suppressions->files->pdata : NONE;
}

/* ---- Matching ---- */

/* The whole name, or what follows any `separator` in it. */
static bool ending_matches(const char *pattern, const char *name, const char *separator)
{
    for (const char *rest = name; rest;
         rest = (rest = strstr(rest, separator)) ? rest + strlen(separator) : NULL)
        if (g_pattern_match_simple(pattern, rest))
            return true;
    return false;
}

static bool function_matches(const char *pattern, const Frame *frame)
{
    const bool is_fortran = frame->file && g_regex_match_simple("\\.f(or|\\d\\d)?$", frame->file,
                                                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
    g_autofree char *as_compiled = is_fortran ? g_ascii_strdown(pattern, -1) : g_strdup(pattern);
    return ending_matches(as_compiled, frame->function, "::");
}

static bool library_matches(const char *pattern, const char *module)
{
    g_autofree char *with_ending = g_strconcat(pattern, ".*", NULL); /* ".so.1" */
    return g_pattern_match_simple(pattern, module) || g_pattern_match_simple(with_ending, module);
}

static bool frame_meets(const Frame *frame, const Condition *condition)
{
    if (condition->key == KEY_FUNCTION)
        return frame->function && function_matches(condition->pattern, frame);
    if (condition->key == KEY_LIBRARY)
        return frame->module && library_matches(condition->pattern, frame->module);
    return frame->file && (!condition->line || condition->line == (guint64)frame->line) &&
           ending_matches(condition->pattern, frame->file, "/");
}

static bool stack_meets(const Stack *stack, const GArray *conditions)
{
    for (unsigned i = 0; i < conditions->len; i++) {
        unsigned frame = 0;
        while (frame < stack->depth &&
               !frame_meets(&stack->frames[frame], &g_array_index(conditions, Condition, i)))
            frame++;
        if (frame == stack->depth)
            return false;
    }
    return true;
}

/* A library that calls MPI_Finalize for the program has no part in what the program left open. */
static bool is_involved(const FindingLine *line)
{
    return line->stack && !g_str_equal(line->label, "open at");
}

static bool covers(const Suppressions *suppressions, FindingKind kind, const Stack *stack)
{
    for (unsigned i = 0; suppressions && i < suppressions->lines->len; i++) {
        const Suppression *suppression = &g_array_index(suppressions->lines, Suppression, i);
        if ((suppression->kinds & CHECK_BIT(kind)) && stack_meets(stack, suppression->conditions))
            return true;
    }
    return false;
}

bool suppressions_cover(const Suppressions *suppressions, const Finding *finding)
{
    unsigned sites = 0, covered = 0;
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        sites += is_involved(line);
        covered += is_involved(line) && covers(suppressions, finding->kind, line->stack);
    }
    if (!sites)
        return covers(suppressions, finding->kind, &(Stack){0});
    /* The sites of a resource leak are no parties to one fault, but each a leak of its own. */
    return finding->kind == FINDING_RESOURCE_LEAK ? covered == sites : covered > 0;
}
