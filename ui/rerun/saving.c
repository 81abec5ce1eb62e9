#include "ui/rerun/saving.h"

#include "sim/base/text.h"
#include "ui/cli/run_words.h"
#include "ui/report/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Beyond this the input is no longer part of something that a person reads. */
enum { LONGEST_INLINE_INPUT = 2048 };

typedef struct {
    GString *text;
    char *folder; /* of the file, canonical */
} Page;

char *lua_quoted(const char *text, size_t size)
{
    GString *quoted = g_string_new("\"");
    const bool is_utf8 = g_utf8_validate_len(text, size, NULL);
    for (const unsigned char *byte = (const void *)text, *end = byte + size; byte < end; byte++) {
        if (*byte == '"' || *byte == '\\' || *byte == '\n')
            g_string_append_printf(quoted, "\\%c", *byte == '\n' ? 'n' : *byte);
        else if (g_ascii_iscntrl(*byte) || (*byte >= 0x80 && !is_utf8))
            g_string_append_printf(quoted, "\\%03d", *byte);
        else
            g_string_append_c(quoted, (char)*byte);
    }
    return g_string_free(g_string_append_c(quoted, '"'), FALSE);
}

char *pinning_rule(int rank, ChoiceKind kind, int64_t ordinal, int64_t pick)
{
    g_autofree char *nth = g_strdup_printf("%" PRId64, ordinal);
    return pinning_rule_for(rank, kind, nth, pick);
}

char *pinning_rule_for(int rank, ChoiceKind kind, const char *nth, int64_t pick)
{
    if (kind == CHOICE_MATCH)
        return g_strdup_printf("match { to = %d, nth = %s, source = %" PRId64 " }", rank, nth, pick);
    g_autofree char *value = choice_selects(kind) || (kind == CHOICE_POLLING && pick >= 0)
                                 ? g_strdup_printf("%" PRId64, pick)
                                 : g_strdup(pick > 0 ? "true" : "false");
    return g_strdup_printf("choose { kind = \"%s\", rank = %d, nth = %s, pick = %s }", choice_kind_name(kind),
                           rank, nth, value);
}

/* The folder has no links in it, so ".." leads where it seems to. */
static char *relative_path(const Page *page, const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real_parent = realpath(parent, NULL);
    g_autofree char *absolute = g_canonicalize_filename(real_parent ? name : path, real_parent);
    g_auto(GStrv) from = g_strsplit(g_str_equal(page->folder, "/") ? "" : page->folder + 1, "/", -1);
    g_auto(GStrv) to = g_strsplit(absolute + 1, "/", -1);
    unsigned shared = 0;
    while (from[shared] && g_strcmp0(from[shared], to[shared]) == 0)
        shared++;
    if (!shared)
        return g_steal_pointer(&absolute);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **part = from + shared; *part; part++)
        g_strv_builder_add(builder, "..");
    g_strv_builder_addv(builder, (const char **)to + shared);
    g_auto(GStrv) parts = g_strv_builder_end(builder);
    return *parts ? g_strjoinv("/", parts) : g_strdup(".");
}

static void append_value(const Page *page, const char *value, bool is_path)
{
    g_autofree char *text = is_path ? relative_path(page, value) : g_strdup(value);
    const bool is_number = !is_path && g_regex_match_simple("\\A(0|[1-9][0-9]{0,17})\\z", text, 0, 0);
    g_autofree char *quoted = lua_quoted(text, strlen(text));
    g_string_append(page->text, is_number ? text : quoted);
}

static void add_key(const Page *page, const char *key, const char *value, bool is_path)
{
    g_string_append_printf(page->text, "  %s = ", key);
    append_value(page, value, is_path);
    g_string_append(page->text, ",\n");
}

static void add_list(const Page *page, const char *key, const char *const *values, bool are_paths)
{
    g_string_append_printf(page->text, "  %s = {", key);
    for (const char *const *value = values; *value; value++) {
        g_string_append(page->text, value == values ? " " : ", ");
        append_value(page, *value, are_paths);
    }
    g_string_append(page->text, " },\n");
}

static void add_comment(const Page *page, const char *comment)
{
    g_auto(GStrv) lines = g_strsplit(comment, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *printable = text_printable(*line, strlen(*line));
        g_string_append_printf(page->text, "-- %s\n", printable);
    }
}

static void add_program(const Page *page, const RunOptions *options)
{
    const char *name = options->arguments[0];
    g_autofree char *on_path = g_file_test(name, G_FILE_TEST_EXISTS) ? NULL : g_find_program_in_path(name);
    g_autofree char *directory = relative_path(page, options->directory ? options->directory : ".");
    add_key(page, "program", on_path ? on_path : name, true);
    if (options->recipe.flags)
        add_list(page, "cflags", options->recipe.flags, false);
    if (options->arguments[1])
        add_list(page, "args", (const char *const *)options->arguments + 1, false);
    if (!g_str_equal(directory, "."))
        add_key(page, "directory", options->directory ? options->directory : ".", true);
}

static char *schedule_path(const void *page, const char *path)
{
    return relative_path(page, path);
}

/* Of the values of one option the last counts, unless they add up. */
static void add_settings(const Page *page, const RunOptions *options)
{
    static const char *const ADDING_UP[] = {"allow", "disable", "enable", "suppress", "algorithm", NULL};
    g_autoptr(GArray) keys = run_words_as_keys(options->words);
    g_autoptr(GPtrArray) values = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (const ScenarioKey *setting = (const void *)keys->data; setting->key; setting++) {
        const bool is_path = scenario_key_names_file(setting->key, setting->value);
        g_ptr_array_add(values, g_str_equal(setting->key, "algorithm")
                                    ? tuning_rebase_algorithms(setting->value, schedule_path, page)
                                    : g_strdup(setting->value));
        if (setting[1].key == setting->key)
            continue;
        if (values->len > 1 && g_strv_contains(ADDING_UP, setting->key))
            add_list(page, setting->key, (const char *const *)values->pdata, is_path);
        else
            add_key(page, setting->key, values->pdata[values->len - 1], is_path);
        g_ptr_array_set_size(values, 0);
    }
}

static bool add_input(const Page *page, GBytes *input, const char *path, GError **error)
{
    size_t size;
    const char *text = g_bytes_get_data(input, &size);
    if (size && size <= LONGEST_INLINE_INPUT && g_utf8_validate_len(text, size, NULL)) {
        g_autofree char *quoted = lua_quoted(text, size);
        g_string_append_printf(page->text, "  input = %s,\n", quoted);
    } else if (size) {
        g_autofree char *file = g_strconcat(path, ".stdin", NULL);
        g_autoptr(GError) cause = NULL;
        if (!g_file_set_contents(file, text, (gssize)size, &cause))
            return fail(error, STATUS_UNABLE, "%s", cause->message);
        add_key(page, "stdin", file, true);
    }
    return true;
}

static void add_rules(const Page *page, char **rules)
{
    if (!rules || !*rules)
        return;
    g_string_append(page->text, "  rules = {\n");
    for (char **rule = rules; *rule; rule++) {
        const char *remark = strstr(*rule, " } -- ");
        const int length = remark ? (int)(remark - *rule + strlen(" }")) : (int)strlen(*rule);
        g_string_append_printf(page->text, "    %.*s,%s\n", length, *rule, *rule + length);
    }
    g_string_append(page->text, "  },\n");
}

bool save_as_scenario(const RunOptions *options, SavingNotes notes, const char *path, GError **error)
{
    if (!report_file_can_write(path, error))
        return false;
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *folder = realpath(parent, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    const Page page = {text, folder};
    const Scenario *base = options->scenario_path ? options->scenario : NULL;

    add_comment(&page, notes.comment);
    g_string_append(text, "scenario {\n");
    if (base)
        add_key(&page, "extends", options->scenario_path, true);
    if (base && options->only)
        add_key(&page, "only", options->only, false);
    if (options->recipe.files == options->only_file)
        add_program(&page, options);
    add_settings(&page, options);
    if (!(base && (base->input_file || base->input_text)) && !add_input(&page, notes.input, path, error))
        return false;
    add_rules(&page, options->rules);
    if (notes.expected)
        g_string_append_printf(text, "  expect = { finding = \"%s\" }, -- drop this line once it is mended\n",
                               FINDING_KIND_NAMES[notes.expected->kind]);
    g_string_append(text, "}\n");
    return report_file_write(path, text->str, error);
}
