#include "ui/cli/cc.h"

#include "generated/config.h"
#include "sim/base/installation.h"
#include "sim/base/text.h"
#include "ui/cli/compiler.h"
#include "ui/cli/options.h"
#include "ui/report/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* ---- What build systems ask of MPICH's and Open MPI's wrappers ---- */

static void answer_command(GStrvBuilder *answer, const Language *language, char **words)
{
    g_auto(GStrv) command = compiler_command(language, words);
    g_strv_builder_addv(answer, (const char **)command);
    if (!*words) {
        compiler_add_program(answer);
        compiler_add_library(answer);
    }
}

/* While CMake's FindMPI asks, it sets MPICH's variables to the compilers that the flags are for. */
static void answer_compile(GStrvBuilder *answer, const Language *language, G_GNUC_UNUSED char **words)
{
    const char *theirs = g_getenv(language->mpich_variable);
    compiler_add_compiling(answer, language, theirs ? theirs : compiler_chosen(language));
    compiler_add_words(answer, LAST_FLAGS);
}

static void answer_link(GStrvBuilder *answer, G_GNUC_UNUSED const Language *language,
                        G_GNUC_UNUSED char **words)
{
    compiler_add_library(answer);
}

static void answer_compiler(GStrvBuilder *answer, const Language *language, G_GNUC_UNUSED char **words)
{
    compiler_add_words(answer, compiler_chosen(language));
}

typedef struct {
    const char *name; /* after one dash or two */
    const char *help; /* NULL for another spelling */
    void (*answer)(GStrvBuilder *answer, const Language *language, char **words);
    const char *folder, *text; /* or else the answer is one of these */
} Query;

static const Query QUERIES[] = {
    {"show", "print the compiler's command instead of running it", .answer = answer_command},
    {"showme", .answer = answer_command},
    {"compile-info", .answer = answer_command},
    {"compile_info", .answer = answer_command},
    {"link-info", .answer = answer_command},
    {"link_info", .answer = answer_command},
    {"showme:compile", "print the flags for compiling", .answer = answer_compile},
    {"showme:link", "print the flags for linking with the library", .answer = answer_link},
    {"showme:command", "print the compiler's name", .answer = answer_compiler},
    {"showme:incdirs", "print the folder of the headers and modules", .folder = "include/mpistep"},
    {"showme:libdirs", "print the folder of the library", .folder = "lib"},
    {"showme:bindir", "print the folder of mpicc, mpicxx, mpif90 and mpiexec, to put first on PATH",
     .folder = "libexec/mpistep/bin"},
    {"showme:libs", "print the library's name", .text = "mpistep"},
    {"showme:version", "print mpistep's version", .text = "mpistep " MPISTEP_VERSION},
};

static const Query *find_query(const char *word)
{
    for (const Query *query = QUERIES; *word == '-' && query < QUERIES + G_N_ELEMENTS(QUERIES); query++)
        if (g_str_equal(query->name, word + 1 + (word[1] == '-')))
            return query;
    return NULL;
}

static char *answer_query(const Query *query, const Language *language, char **words)
{
    if (!query->answer)
        return query->folder ? installation_path(query->folder) : g_strdup(query->text);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    query->answer(builder, language, words);
    g_auto(GStrv) answer = g_strv_builder_end(builder);
    return text_shell_command(answer);
}

/* ---- The commands ---- */

static void print_help(const Language *language)
{
    printf(
        "usage: mpistep %s [the compiler's options] FILE...\n\n"
        "Compiles and links a %s program for `mpistep run` and for smpirun; started directly, the program\n"
        "runs as one rank. This command is also installed as mpistep-%s. It calls %s, unless %s\n"
        "in the environment names another compiler.\n\noptions:\n",
        language->command, language->name, language->command, language->compiler, language->variable);
    options_print_row(WATCH_OPTION, "check each load and store against the buffers of pending operations");
    for (const Query *query = QUERIES; query < QUERIES + G_N_ELEMENTS(QUERIES); query++) {
        g_autofree char *form = g_strconcat("-", query->name, NULL);
        if (query->help)
            options_print_row(form, query->help);
    }
    printf("\nexamples:\n%s\n", language->examples);
}

static Status wrap(const Language *language, char **words, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const Query *query = NULL;
    for (char **word = words; *word; word++) {
        if (g_str_equal(*word, "--help")) {
            print_help(language);
            return STATUS_CLEAN;
        }
        if (find_query(*word))
            query = find_query(*word);
        else
            g_strv_builder_add(builder, *word);
    }
    g_auto(GStrv) passed = g_strv_builder_end(builder);
    if (query) {
        g_autofree char *answer = answer_query(query, language, passed);
        puts(answer);
        return STATUS_CLEAN;
    }
    g_auto(GStrv) command = compiler_command(language, passed);
    g_autofree char *compiler = g_find_program_in_path(command[0]);
    if (is_same_file(compiler, "/proc/self/exe")) {
        fail(error, STATUS_BAD_INPUT, "the compiler %s is this wrapper itself; name a real one in %s",
             command[0], language->variable);
        return STATUS_BAD_INPUT;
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
