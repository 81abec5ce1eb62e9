#include "ui/cli/exec.h"

#include "generated/config.h"
#include "sim/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/direct.h"
#include "ui/cli/run_options.h"
#include "ui/report/notice.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct Flag Flag;
struct Flag {
    const char *names;  /* between blanks; each takes one dash or two */
    const char *values; /* a word for each that follows */
    const char *help;
    /* Adds what it means to the options of `mpistep run`; NULL if it means nothing here. */
    bool (*apply)(const Flag *flag, char **values, GStrvBuilder *options, GError **error);
    const char *option;
};

static bool rename_option(const Flag *flag, char **values, GStrvBuilder *options,
                          G_GNUC_UNUSED GError **error)
{
    g_strv_builder_add_many(options, flag->option, *flag->values ? values[0] : NULL, NULL);
    return true;
}

/* "localhost:4" is a project's way to get enough slots on one machine, and names no host of the cluster. */
static bool name_hosts(const Flag *flag, char **values, GStrvBuilder *options, GError **error)
{
    return g_regex_match_simple("^((localhost|127\\.0\\.0\\.1)(:\\d+)?(,|$))+$", values[0], 0, 0) ||
           rename_option(flag, values, options, error);
}

static bool map_by(G_GNUC_UNUSED const Flag *flag, char **values, GStrvBuilder *options,
                   G_GNUC_UNUSED GError **error)
{
    g_auto(GStrv) parts = g_strsplit(values[0], ":", -1);
    if (g_strv_length(parts) >= 3 && g_str_equal(parts[0], "ppr") && g_str_equal(parts[2], "node"))
        g_strv_builder_add_many(options, "--per-host", parts[1], NULL);
    else if (parts[0] && g_str_equal(parts[0], "node"))
        g_strv_builder_add_many(options, "--map", "cyclic", NULL);
    return true;
}

static bool set_variable(const Flag *flag, char **values, G_GNUC_UNUSED GStrvBuilder *options, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(values[0], "=", 2);
    const char *value = !parts[0] ? "" : parts[1] ? parts[1] : strchr(flag->values, ' ') ? values[1] : NULL;
    return !value || (parts[0] && g_setenv(parts[0], value, TRUE)) ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not the name of a variable", values[0]);
}

static bool change_directory(G_GNUC_UNUSED const Flag *flag, char **values,
                             G_GNUC_UNUSED GStrvBuilder *options, GError **error)
{
    return chdir(values[0]) == 0 ||
           fail(error, STATUS_BAD_INPUT, "cannot enter the folder %s: %s", values[0], g_strerror(errno));
}

static const Flag FLAGS[] = {
    {" n np c ", "N", "ranks", rename_option, "-n"},
    {" host hosts H ", "LIST", "hosts of the modelled cluster; localhost is ignored", name_hosts, "--hosts"},
    {" f hostfile machinefile ", "FILE", "the same from a file", rename_option, "--hostfile"},
    {" ppn perhost N npernode ", "K", "ranks on each host", rename_option, "--per-host"},
    {" map-by ", "HOW", "node and ppr:K:node place the ranks; the rest is ignored", map_by, NULL},
    {" l prepend-rank tag-output ", "", "start each line with its rank", rename_option, "--tag-output"},
    {" x ", "NAME[=VALUE]", "set a variable", set_variable, NULL},
    {" env genv ", "NAME VALUE", "the same", set_variable, NULL},
    {" wdir wd ", "FOLDER", "where to run", change_directory, NULL},
    {" oversubscribe allow-run-as-root use-hwthread-cpus ", "", "ignored", NULL, NULL},
    {" report-bindings q quiet envall genvall ", "", "ignored", NULL, NULL},
    {" bind-to rank-by launcher iface envlist genvlist timeout ", "VALUE", "ignored", NULL, NULL},
    {" mca gmca prtemca ", "NAME VALUE", "ignored", NULL, NULL},
};

static void print_help(void)
{
    puts(
        "usage: mpistep-exec [options] PROGRAM [args]\n\n"
        "Is `mpistep run` with the options of MPICH's and Open MPI's mpiexec, each with one dash or two. It\n"
        "takes those of `mpistep run` too, here and in MPISTEP_OPTIONS. If PROGRAM is a script, that runs "
        "once,\n"
        "and the MPI program that it starts gets the ranks.\n\n"
        "options:");
    for (const Flag *flag = FLAGS; flag < FLAGS + G_N_ELEMENTS(FLAGS); flag++) {
        g_autofree char *list = g_strstrip(g_strdup(flag->names));
        g_auto(GStrv) names = g_strsplit(list, " ", -1);
        g_autofree char *joined = g_strjoinv(", -", names);
        g_autofree char *form = g_strchomp(g_strdup_printf("-%s %s", joined, flag->values));
        options_print_row(form, flag->help);
    }
    puts("\nexamples:\n"
         "  mpistep-exec -np 4 ./solver input.dat\n"
         "  MPISTEP_OPTIONS='--eager-limit 0' ctest");
}

static const Flag *find_flag(const char *word)
{
    const char *name = word + 1 + (word[1] == '-');
    g_autofree char *entry = g_strdup_printf(" %.*s ", (int)strcspn(name, "="), name);
    for (const Flag *flag = FLAGS; flag < FLAGS + G_N_ELEMENTS(FLAGS); flag++)
        if (strstr(flag->names, entry))
            return flag;
    return NULL;
}

/* Leaves *cursor at the last word that it used. */
static bool translate(const Flag *flag, char ***cursor, GStrvBuilder *options, GError **error)
{
    const char *word = **cursor;
    char *attached = strchr(word, '='), *values[2] = {attached ? attached + 1 : NULL, NULL};
    if (*flag->values && !values[0])
        values[0] = *++*cursor;
    /* MPICH also takes -env NAME=VALUE. */
    const bool wants_second = values[0] && strchr(flag->values, ' ') && !strchr(values[0], '=');
    if ((*flag->values && !values[0]) || (wants_second && !(values[1] = *++*cursor)))
        return fail(error, STATUS_BAD_INPUT, "%s needs a value: %s %s", word, word, flag->values);
    return !flag->apply || flag->apply(flag, values, options, error);
}

/* Returns where the program's name is among the words, or NULL on an error. */
static char **read_options(char **words, GStrvBuilder *options, GError **error)
{
    char **word = words;
    for (; *word && **word == '-' && !g_str_equal(*word, "--"); word++) {
        const Flag *flag = find_flag(*word);
        if (flag && !translate(flag, &word, options, error))
            return NULL;
        if (flag)
            continue;
        g_strv_builder_add(options, *word);
        const char *value = NULL;
        if (options_peek(run_options_syntax(), word, &value) && value && value == word[1])
            g_strv_builder_add(options, *++word);
    }
    return word + (*word && g_str_equal(*word, "--"));
}

static bool is_script(const char *name)
{
    g_autofree char *path = g_find_program_in_path(name);
    FILE *file = path ? fopen(path, "re") : NULL;
    if (!file)
        return false;
    char start[2];
    const bool has_interpreter =
        fread(start, sizeof start, 1, file) == 1 && memcmp(start, "#!", sizeof start) == 0;
    fclose(file);
    return has_interpreter;
}

/* Such as the one that libtool leaves in place of a program. */
static Status run_script(char **program, GStrvBuilder *options, GError **error)
{
    g_auto(GStrv) words = g_strv_builder_end(options);
    g_autofree char *line = text_shell_command(words);
    g_setenv(LAUNCH_VARIABLE, line, TRUE);
    notice("%s is a script, so it runs once; the MPI program that it starts gets the ranks", program[0]);
    execvp(program[0], program);
    fail(error, STATUS_BAD_INPUT, "cannot run %s: %s", program[0], g_strerror(errno));
    return STATUS_BAD_INPUT;
}

Status command_exec(char **words, GError **error)
{
    static const char *const HELP[] = {"--help", "-help", "-h", NULL};
    static const char *const VERSION[] = {"--version", "-version", "-V", NULL};
    if (*words && (g_strv_contains(HELP, *words) || g_strv_contains(VERSION, *words))) {
        g_strv_contains(HELP, *words) ? print_help() : (void)puts("mpistep " MPISTEP_VERSION);
        return STATUS_CLEAN;
    }
    g_autoptr(GStrvBuilder) options = g_strv_builder_new();
    char **program =
        add_words_of_variable(options, OPTIONS_VARIABLE, error) ? read_options(words, options, error) : NULL;
    if (!program)
        return STATUS_BAD_INPUT;
    if (g_strv_contains((const char *const *)program, ":")) {
        fail(error, STATUS_UNABLE, "all ranks run one program; several, joined by ':', are not supported");
        return STATUS_UNABLE;
    }
    if (*program && is_script(*program))
        return run_script(program, options, error);
    if (*program && **program == '-')
        g_strv_builder_add(options, "--");
    g_strv_builder_addv(options, (const char **)program);
    g_auto(GStrv) line = g_strv_builder_end(options);
    return command_run(line, error);
}
