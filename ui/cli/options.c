#include "ui/cli/options.h"

#include "sim/base/rankset.h"
#include "sim/base/text.h"
#include "sim/base/units.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 24 };

void options_print_row(const char *form, const char *help)
{
    if (strlen(form) + 2 <= HELP_COLUMN)
        printf("  %-*s%s\n", HELP_COLUMN, form, help);
    else
        printf("  %s\n  %*s%s\n", form, HELP_COLUMN, "", help);
}

static void print_help(const Syntax *syntax)
{
    printf("usage: mpistep %s %s\n\n%s\n\noptions:\n", syntax->name, syntax->usage, syntax->summary);
    for (const Option *option = syntax->options; option->name; option++) {
        g_autofree char *form = g_strjoin(" ", option->name, option->value_name, NULL);
        options_print_row(form, option->help);
    }
    if (syntax->examples)
        printf("\nexamples:\n%s\n", syntax->examples);
}

static const Option *find_option(const Syntax *syntax, const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Option *option = syntax->options; option->name; option++) {
        if (strcmp(option->name, name) == 0)
            return option;
        g_ptr_array_add(names, (char *)option->name);
    }
    g_ptr_array_add(names, NULL);
    const char *nearest = text_nearest(name, (const char *const *)names->pdata);
    if (nearest)
        fail(error, STATUS_BAD_INPUT, "unknown option %s; did you mean %s?", name, nearest);
    else
        fail(error, STATUS_BAD_INPUT, "unknown option %s; see mpistep %s --help", name, syntax->name);
    return NULL;
}

/* Splits "--trace=FILE" or "-n4". Returns the name as a new string. */
static char *split_option(const char *word, const char **value)
{
    const bool has_number = word[1] != '-' && g_ascii_isdigit(word[2]);
    const size_t length = has_number ? 2 : strcspn(word, "=");
    *value = word[length] ? word + length + !has_number : NULL;
    return g_strndup(word, length);
}

/* Leaves *cursor at the last word that it used. */
static bool parse_option(const Syntax *syntax, char ***cursor, void *target, GError **error)
{
    const char *value;
    g_autofree char *name = split_option(**cursor, &value);
    const Option *option = find_option(syntax, name, error);
    if (!option)
        return false;
    if (value && !option->value_name)
        return fail(error, STATUS_BAD_INPUT, "%s takes no value", name);
    if (!value && option->value_name && !(value = *++*cursor))
        return fail(error, STATUS_BAD_INPUT, "%s needs a value: %s %s", name, name, option->value_name);
    if (option->parse(value, (char *)target + option->offset, error))
        return true;
    g_prefix_error(error, "%s: ", name);
    return false;
}

const Option *options_peek(const Syntax *syntax, char **words, const char **value)
{
    if (!*words || **words != '-' || !(*words)[1])
        return NULL;
    g_autofree char *name = split_option(*words, value);
    const Option *option = find_option(syntax, name, NULL);
    if (option && option->value_name && !*value)
        *value = words[1];
    return option;
}

char **options_parse(const Syntax *syntax, char **words, void *target, GError **error)
{
    g_autoptr(GStrvBuilder) operands = g_strv_builder_new();
    bool options_ended = false;
    for (char **word = words; *word; word++) {
        if (options_ended || **word != '-' || !(*word)[1]) {
            g_strv_builder_add(operands, *word);
            options_ended |= syntax->stops_at_operand;
        } else if (strcmp(*word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0) {
            print_help(syntax);
            exit(STATUS_CLEAN);
        } else if (!parse_option(syntax, &word, target, error)) {
            return NULL;
        }
    }
    return g_strv_builder_end(operands);
}

bool options_set(const Syntax *syntax, const char *name, const char *value, void *target, GError **error)
{
    const Option *option = find_option(syntax, name, error);
    return option && option->parse(value, (char *)target + option->offset, error);
}

bool option_flag(const char *value, void *field, GError **error)
{
    *(bool *)field = !value || g_str_equal(value, "true");
    return *(bool *)field || g_str_equal(value, "false") ||
           fail(error, STATUS_BAD_INPUT, "'%s' is neither true nor false", value);
}

bool option_text(const char *value, void *field, GError **error)
{
    if (!*value)
        return fail(error, STATUS_BAD_INPUT, "the value is empty");
    g_free(*(char **)field);
    *(char **)field = g_strdup(value);
    return true;
}

bool option_texts(const char *value, void *field, G_GNUC_UNUSED GError **error)
{
    char ***texts = field;
    const unsigned count = *texts ? g_strv_length(*texts) : 0;
    *texts = g_renew(char *, *texts, count + 2);
    (*texts)[count] = g_strdup(value);
    (*texts)[count + 1] = NULL;
    return true;
}

bool option_size(const char *value, void *field, GError **error)
{
    return size_parse(value, field) ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not a size such as 0, 4096, 64KiB, 1.5M or inf", value);
}

bool option_positive(const char *value, void *field, GError **error)
{
    return g_ascii_string_to_signed(value, 10, 1, G_MAXINT64, field, NULL) ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not a whole number from 1", value);
}

bool option_integer(const char *value, void *field, GError **error)
{
    return g_ascii_string_to_signed(value, 10, G_MININT64, G_MAXINT64, field, NULL) ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not a whole number", value);
}

bool option_seconds(const char *value, void *field, GError **error)
{
    g_autofree char *with_unit = g_strconcat(value, "s", NULL);
    return ((time_parse(value, field) || time_parse(with_unit, field)) && *(SimTime *)field > 0) ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not a time such as 30, 90s or 5min", value);
}

bool option_ranks(const char *value, void *field, GError **error)
{
    return rankset_parse(field, value) ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not a list of ranks such as 0,2,4-7", value);
}
