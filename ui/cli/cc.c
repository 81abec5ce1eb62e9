#include "ui/cli/cc.h"

#include "sim/base/text.h"
#include "ui/cli/compiler.h"
#include "ui/report/notice.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static const char HELP[] =
    "usage: mpistep cc [the C compiler's options] FILE...\n\n"
    "Compiles and links a C program for `mpistep run` and for smpirun. It is also installed as\n"
    "mpistep-cc. MPISTEP_CC in the environment names another compiler.\n\n"
    "options:\n"
    "  -show                   print the compiler's command instead of running it\n\n"
    "examples:\n"
    "  mpistep cc -g -O2 diffusion.c grid.c -o diffusion\n"
    "  make CC=mpistep-cc\n";

static Status wrap(const Language *language, char **words, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    bool only_shows = false;
    for (char **word = words; *word; word++) {
        if (g_str_equal(*word, "--help")) {
            fputs(HELP, stdout);
            return STATUS_CLEAN;
        }
        if (g_str_equal(*word, "--watch-memory"))
            notice("--watch-memory has no effect: this version does not check loads and stores");
        else if (g_str_equal(*word, "-show"))
            only_shows = true;
        else
            g_strv_builder_add(builder, *word);
    }
    g_auto(GStrv) passed = g_strv_builder_end(builder);
    g_auto(GStrv) command = compiler_command(language, passed);
    if (only_shows) {
        g_autofree char *line = text_shell_command(command);
        puts(line);
        return STATUS_CLEAN;
    }
    execvp(command[0], command);
    fail(error, STATUS_UNABLE, "cannot run the compiler %s: %s", command[0], g_strerror(errno));
    return STATUS_UNABLE;
}

Status command_cc(char **words, GError **error)
{
    return wrap(&LANGUAGES[LANGUAGE_C], words, error);
}

Status command_cxx(char **words, GError **error)
{
    return wrap(&LANGUAGES[LANGUAGE_CXX], words, error);
}

Status command_fort(char **words, GError **error)
{
    return wrap(&LANGUAGES[LANGUAGE_FORTRAN], words, error);
}
