#include "ui/cli/run_words.h"

#include "ui/cli/run_options.h"

char **words_rewrite(const Syntax *syntax, char **words, const char *const *dropped, const char *const *added)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const char *value;
    for (const Option *option; (option = options_peek(syntax, words, &value));)
        for (int left = 1 + (value && value == words[1]); left; left--, words++)
            if (!dropped || !g_strv_contains(dropped, option->name))
                g_strv_builder_add(builder, *words);
    if (added)
        g_strv_builder_addv(builder, (const char **)added);
    g_strv_builder_addv(builder, (const char **)words);
    return g_strv_builder_end(builder);
}

char **run_words_rewrite(char **words, const char *const *dropped, const char *const *added)
{
    return words_rewrite(run_options_syntax(), words, dropped, added);
}

static const char *key_of(const Option *option)
{
    g_autofree char *key = g_strdup(g_str_equal(option->name, "-n") ? "ranks" : option->name + 2);
    return g_intern_string(g_strdelimit(key, "-", '_'));
}

GArray *run_words_as_keys(char **words)
{
    GArray *keys = g_array_new(TRUE, FALSE, sizeof(ScenarioKey));
    for (const Option *wanted = run_options_syntax()->options; wanted->name; wanted++) {
        const char *key = key_of(wanted), *value;
        const Option *option;
        for (char **word = words; (option = options_peek(run_options_syntax(), word, &value));
             word += 1 + (value && value == word[1]))
            if (option == wanted && scenario_key_is_option(key))
                g_array_append_val(keys, ((ScenarioKey){key, g_intern_string(value ? value : "true")}));
    }
    return keys;
}
