#include "generated/config.h"
#include "sim/base/text.h"
#include "ui/cli/alias.h"
#include "ui/cli/cc.h"
#include "ui/cli/commands.h"
#include "ui/cli/interruption.h"
#include "ui/report/notice.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    Status (*run)(char **words, GError **error);
    const char *summary; /* NULL for one that is not for users */
} Command;

static const Command COMMANDS[] = {
    {"run", command_run, "run an MPI program once, with all checks on"},
    {"explore", command_explore, "search for the schedule that breaks a program"},
    {"merge", command_merge, "join the reports of a search that was split with --shard"},
    {"debug", command_debug, "step through a run or a trace, forwards and backwards"},
    {"cc", command_cc, "compile and link a C program, as mpicc does"},
    {"c++", command_cxx, "the same for C++, as mpicxx does"},
    {"fort", command_fort, "the same for Fortran, as mpif90 does"},
    {"record", command_record, "log a run under real MPICH, to check and debug it here"},
    {"show", command_show, "print the events and findings of a trace"},
    {"diff", command_diff, "find where the runs of two traces first differ"},
    {"export", command_export, "convert a trace for Perfetto or Vampir, or draw it for a bug report"},
    {"test", command_test, "run scenarios and hold them to what they expect"},
    {"explain", command_explain, "give the rule behind a kind of finding, an example and the usual fix"},
    {"verify", command_verify, "check a collective algorithm, built in or in Lua, with no program"},
    {"platform", command_platform, "list the modelled clusters, or draw one"},
    {"supervise", command_supervise, NULL},
};

static void print_usage(FILE *stream)
{
    fputs("usage: mpistep COMMAND [options] ...\n\n"
          "Runs all ranks of an MPI program on this machine, over a modelled cluster, and explains what goes "
          "wrong.\n\n"
          "commands:\n",
          stream);
    for (const Command *command = COMMANDS; command < COMMANDS + G_N_ELEMENTS(COMMANDS); command++)
        if (command->summary)
            fprintf(stream, "  %-10s%s\n", command->name, command->summary);
    fputs("\nTry: mpistep run -n 4 program.c\nEach command has its own --help.\n", stream);
}

static Status run_command(const char *name, char **words, GError **error)
{
    const char *names[G_N_ELEMENTS(COMMANDS) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        if (strcmp(COMMANDS[i].name, name) == 0)
            return COMMANDS[i].run(words, error);
        names[i] = COMMANDS[i].name;
    }
    const char *nearest = text_nearest(name, names);
    if (nearest)
        fail(error, STATUS_BAD_INPUT, "unknown command '%s'; did you mean '%s'?", name, nearest);
    else
        fail(error, STATUS_BAD_INPUT, "unknown command '%s'; see mpistep --help", name);
    return STATUS_BAD_INPUT;
}

static Status dispatch(char **argv, GError **error)
{
    const Alias *alias = alias_find(argv[0]);
    if (alias)
        return alias->run(argv + 1, error);
    const char *first = argv[1];
    if (!first) {
        print_usage(stderr);
        return STATUS_BAD_INPUT;
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        print_usage(stdout);
    else if (strcmp(first, "--version") == 0)
        puts("mpistep " MPISTEP_VERSION);
    else
        return run_command(first, argv + 2, error);
    return STATUS_CLEAN;
}

/* Else a pipe of ours could become the program's standard input, or a trace its standard output. */
static void fill_closed_streams(void)
{
    int descriptor;
    while ((descriptor = open("/dev/null", O_RDWR)) >= 0 && descriptor <= STDERR_FILENO)
        continue;
    close(descriptor);
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    fill_closed_streams();
    g_autoptr(GError) error = NULL;
    const Status status = dispatch(argv, &error);
    if (error)
        notice("%s", error->message);
    interruption_deliver();
    return error ? error->code : (int)status;
}
