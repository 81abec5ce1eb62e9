#include "ui/cli/compiler.h"

#include "sim/base/installation.h"

#include <glib.h>
#include <stdbool.h>

static bool has_word(char **words, const char *word)
{
    return g_strv_contains((const char *const *)words, word);
}

static bool links(char **words)
{
    static const char *const STOPS_EARLIER[] = {"-c", "-S", "-E", "-M", "-MM", "-fsyntax-only", "-r", NULL};
    bool has_operand = false;
    for (char **word = words; *word; word++) {
        if (g_strv_contains(STOPS_EARLIER, *word))
            return false;
        has_operand |= **word != '-' || !(*word)[1];
    }
    return has_operand;
}

static void add_split(GStrvBuilder *command, const char *line)
{
    g_auto(GStrv) words = NULL;
    if (g_shell_parse_argv(line, NULL, &words, NULL))
        g_strv_builder_addv(command, (const char **)words);
}

/* SMPI loads a copy of the program for each rank, so a program is a shared object. */
static void add_linking(GStrvBuilder *command, bool is_library)
{
    g_autofree char *folder = installation_path("lib");
    g_autofree char *search = g_strconcat("-L", folder, NULL);
    if (!is_library)
        g_strv_builder_add_many(command, "-shared", "-Wl,-z,defs,--require-defined=main", NULL);
    g_strv_builder_add_many(command, search, "-Xlinker", "-rpath", "-Xlinker", folder,
                            "-Wl,--push-state,--no-as-needed", "-lmpistep", NULL);
#ifdef __SANITIZE_ADDRESS__
    g_strv_builder_add(command, "-lasan"); /* the program must free where our malloc() allocates */
#endif
    g_strv_builder_add_many(command, "-Wl,--pop-state", "-lm", NULL);
}

static bool is_gnu(const char *compiler)
{
    return g_regex_match_simple("(gcc|\\bg\\+\\+|gfortran)[^/]*$", compiler, 0, 0);
}

char **compiler_command(const Language *language, char **words)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    const char *chosen = g_getenv(language->variable);
    const bool is_configured = !chosen || !*chosen;
    add_split(command, is_configured ? language->compiler : chosen);
    if (is_configured || is_gnu(chosen))
        add_split(command, language->gnu_flags);
    add_split(command, language->flags);

    /* First, so that no other mpi.h is found. */
    g_autofree char *headers = installation_path("include/mpistep");
    g_strv_builder_add_many(command, "-I", headers, NULL);
    for (char **word = words; *word; word++)
        if (!g_str_equal(*word, "-pie") && !g_str_equal(*word, "-no-pie"))
            g_strv_builder_add(command, *word);
    g_strv_builder_add_many(command, "-fPIC", "-fasynchronous-unwind-tables", NULL);
    if (links(words))
        add_linking(command, has_word(words, "-shared"));
    return g_strv_builder_end(command);
}
