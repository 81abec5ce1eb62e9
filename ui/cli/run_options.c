#include "ui/cli/run_options.h"

#include "sim/base/text.h"

#include <inttypes.h>

#define OPTIONS_VARIABLE "MPISTEP_OPTIONS"
#define SMALLEST_STACK (INT64_C(128) << 10)
#define LARGEST_STACK (INT64_C(2) << 30) /* SimGrid counts it in 32 bits */

static const RunOptions DEFAULTS = {
    .ranks = 2,
    .stack_size = 8 << 20, /* the usual limit of a process */
    .settings = {.eager_limit = 8 << 10, .poll_limit = 20 * 1000 * 1000, .payload_cap = 4 << 10},
};

static bool option_kinds(const char *value, void *field, GError **error)
{
    bool *allowed = field;
    g_auto(GStrv) names = g_strsplit(value, ",", -1);
    for (char **name = names; *name; name++) {
        const FindingKind kind = finding_kind_named(g_strstrip(*name));
        const char *nearest = kind == FINDING_KINDS ? text_nearest(*name, FINDING_KIND_NAMES) : NULL;
        if (nearest)
            return fail(error, STATUS_BAD_INPUT, "'%s' is no kind of finding; did you mean '%s'?", *name,
                        nearest);
        if (kind == FINDING_KINDS)
            return fail(error, STATUS_BAD_INPUT,
                        "'%s' is no kind of finding, such as deadlock or request-leak", *name);
        allowed[kind] = true;
    }
    return true;
}

static bool option_stack_size(const char *value, void *field, GError **error)
{
    const int64_t *size = field;
    return option_size(value, field, error) &&
           ((*size >= SMALLEST_STACK && *size <= LARGEST_STACK) ||
            fail(error, STATUS_BAD_INPUT, "%s is not from 128KiB to 2GiB", value));
}

static bool option_payload_cap(const char *value, void *field, GError **error)
{
    return option_size(value, field, error) &&
           (*(int64_t *)field <= LARGEST_PAYLOAD ||
            fail(error, STATUS_BAD_INPUT, "%s is more than 256MiB", value));
}

#define FIELD(name) offsetof(RunOptions, name)

enum { SMPIRUN_OWNS = 3 }; /* the first rows */

static const Option OPTIONS[] = {
    {"-n", "N", "ranks (default 2)", option_positive, FIELD(ranks)},
    {"--platform", "FILE", "a SimGrid platform (default: an InfiniBand fat tree sized to the run)",
     option_text, FIELD(platform)},
    {"--stack-size", "SIZE", "each rank's stack (default 8MiB)", option_stack_size, FIELD(stack_size)},
    {"--eager-limit", "SIZE", "buffer sends of at most SIZE bytes; 0: none, inf: all (default 8KiB)",
     option_size, FIELD(settings.eager_limit)},
    {"--poll-limit", "N", "fruitless polls at a standstill that make a livelock (default 20000000)",
     option_positive, FIELD(settings.poll_limit)},
    {"--trace", "FILE", "write every event to an SQLite file, for `mpistep show`", option_text, FIELD(trace)},
    {"--trace-payload", "SIZE", "how much of each message the trace keeps (default 4KiB)", option_payload_cap,
     FIELD(settings.payload_cap)},
    {"--json", "FILE", "write the findings as JSON", option_text, FIELD(json)},
    {"--strict", NULL, "warnings fail the run too", option_flag, FIELD(strict)},
    {"--allow", "KIND,...", "findings of these kinds do not fail the run", option_kinds, FIELD(allowed)},
    {0},
};

static const Syntax SYNTAX = {
    .name = "run",
    .usage = "[options] PROGRAM [args]",
    .summary = "Runs an MPI program once, with all checks on. PROGRAM is a binary from `mpistep cc` or "
               "smpicc, or a\n"
               "single C file. Exit status: 0 no error found, 1 an error found, 2 bad usage or input, 3 "
               "mpistep could\n"
               "not do the job.",
    .options = OPTIONS,
    .examples = "  mpistep run -n 4 ring.c\n"
                "  mpistep run -n 8 --eager-limit 0 ./solver input.dat     does it rely on buffering?\n"
                "  mpistep run -n 8 --trace run.trace ./solver input.dat",
    .stops_at_operand = true,
};

char **run_options_parse(RunOptions *options, char **words, GError **error)
{
    *options = DEFAULTS;
    g_auto(GStrv) operands = options_parse(&SYNTAX, words, options, error);
    if (operands && !*operands) {
        fail(error, STATUS_BAD_INPUT, "no program given; try: mpistep run -n 4 program.c");
        return NULL;
    }
    return g_steal_pointer(&operands);
}

static bool parse_environment(RunOptions *options, const char *line, GError **error)
{
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) cause = NULL;
    if (!g_shell_parse_argv(line, NULL, &words, &cause))
        return cause->code == G_SHELL_ERROR_EMPTY_STRING ||
               fail(error, STATUS_BAD_INPUT, "a quote is not closed");
    for (char **word = words; *word; word++)
        for (const Option *option = OPTIONS; option < OPTIONS + SMPIRUN_OWNS; option++)
            if (g_str_has_prefix(*word, option->name))
                return fail(error, STATUS_BAD_INPUT,
                            "%s does not belong here: smpirun's own options decide that", option->name);
    g_auto(GStrv) operands = options_parse(&SYNTAX, words, options, error);
    return operands && (!*operands || fail(error, STATUS_BAD_INPUT, "'%s' is not an option", *operands));
}

bool run_options_from_environment(RunOptions *options, GError **error)
{
    *options = DEFAULTS;
    const char *line = g_getenv(OPTIONS_VARIABLE);
    if (!line || parse_environment(options, line, error))
        return true;
    g_prefix_error(error, OPTIONS_VARIABLE ": ");
    return false;
}

static void append_size(GString *text, const char *name, int64_t size, int64_t usual)
{
    g_autofree char *value = size_format(size);
    if (size != usual)
        g_string_append_printf(text, " %s %s", name, value);
}

char *run_options_format(const RunOptions *options)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "-n %" PRId64, options->ranks);
    if (options->platform) {
        g_autofree char *platform = text_shell_word(options->platform);
        g_string_append_printf(text, " --platform %s", platform);
    }
    append_size(text, "--stack-size", options->stack_size, DEFAULTS.stack_size);
    append_size(text, "--eager-limit", options->settings.eager_limit, DEFAULTS.settings.eager_limit);
    if (options->settings.poll_limit != DEFAULTS.settings.poll_limit)
        g_string_append_printf(text, " --poll-limit %" PRId64, options->settings.poll_limit);
    return g_string_free(text, FALSE);
}

void run_options_clear(RunOptions *options)
{
    g_free(options->platform);
    g_free(options->trace);
    g_free(options->json);
}
