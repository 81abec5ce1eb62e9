#include "ui/cli/compiler.h"

#include "sim/base/installation.h"
#include "sim/watch/routines.h"
#include "ui/cli/compiler_words.h"

#include <stdlib.h>
#include <string.h>

void compiler_add_words(GStrvBuilder *command, const char *line)
{
    g_auto(GStrv) words = NULL;
    if (g_shell_parse_argv(line, NULL, &words, NULL))
        g_strv_builder_addv(command, (const char **)words);
}

static void add_installed(GStrvBuilder *command, const char *option, const char *relative)
{
    g_autofree char *path = installation_path(relative);
    g_autofree char *word = g_strconcat(option, path, NULL);
    g_strv_builder_add(command, word);
}

const char *compiler_chosen(const Language *language)
{
    const char *chosen = g_getenv(language->variable);
    return chosen && chosen[strspn(chosen, " \t")] ? chosen : language->compiler;
}

/* By the names of its words, or of what they link to: cc and f95 do not say. */
bool compiler_is_gnu(const char *compiler)
{
    g_auto(GStrv) words = g_strsplit(compiler, " ", -1);
    for (char **word = words; *word; word++) {
        g_autofree char *path = g_find_program_in_path(*word);
        g_autofree char *real = path ? realpath(path, NULL) : NULL;
        g_autofree char *names = g_strjoin(" ", *word, real, NULL);
        if (**word != '-' && g_regex_match_simple("\\b(gcc|g\\+\\+|gfortran)[-.0-9]*( |$)", names, 0, 0))
            return true;
    }
    return false;
}

void compiler_add_compiling(GStrvBuilder *command, const Language *language, const char *compiler)
{
    if (compiler == language->compiler || compiler_is_gnu(compiler))
        compiler_add_words(command, language->gnu_flags);
    compiler_add_words(command, language->flags);
    add_installed(command, "-I", "include/mpistep"); /* before the user's, so that no other mpi.h is found */
}

void compiler_add_library(GStrvBuilder *command)
{
    add_installed(command, "-L", "lib");
    g_strv_builder_add_many(command, "-Xlinker", "-rpath", "-Xlinker", NULL);
    add_installed(command, "", "lib");
    g_strv_builder_add_many(command, "-Wl,--push-state,--no-as-needed", "-lmpistep", NULL);
#ifdef __SANITIZE_ADDRESS__
    g_strv_builder_add(command, "-lasan"); /* the program must free where our malloc() allocates */
#endif
    g_strv_builder_add(command, "-Wl,--pop-state");
}

/* Each rank loads a copy of the program, so it is a shared object. Like an executable, it must leave nothing
 * undefined, as a build's probes rely on; and it binds to its own symbols, so that objects from a plain
 * compiler can join it. */
void compiler_add_program(GStrvBuilder *command)
{
    g_strv_builder_add_many(command, "-shared", "-Wl,-z,defs,-Bsymbolic,--undefined=main", "-Xlinker", NULL);
    add_installed(command, "", "lib/mpistep/start.o");
}

/* Our own options, and those that contradict the way in which a program is loaded. */
static bool is_withheld(const char *word)
{
    static const char *const WORDS[] = {
        "-pie",       "-no-pie",       "-static", "-static-pie", "-static-libgfortran",
        WATCH_OPTION, NO_WATCH_OPTION, NULL};
    return g_strv_contains(WORDS, word);
}

/* A compiler cannot add another sanitizer's checks to those that we use. */
static bool wants_watching(char **words)
{
    bool wants = false;
    for (char **word = words; *word; word++)
        if (g_regex_match_simple("^-fsanitize=.*(address|leak|memory|thread)", *word, G_REGEX_RAW, 0))
            return false;
        else if (g_str_equal(*word, WATCH_OPTION) || g_str_equal(*word, NO_WATCH_OPTION))
            wants = g_str_equal(*word, WATCH_OPTION);
    return wants;
}

static void add_each(GStrvBuilder *command, const char *prefix, const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (char **name = list; *name; name++) {
        g_autofree char *word = g_strconcat(prefix, *name, NULL);
        g_strv_builder_add(command, word);
    }
}

/* ThreadSanitizer's instrumentation without its library. GCC's driver would link that, so a spec file hands
 * the option past it. An optimiser expands a short memcpy() where no hook sees it. */
static void add_watching(GStrvBuilder *command, const Language *language, const char *compiler,
                         Product product)
{
    if (compiler_is_gnu(compiler))
        add_installed(command, "-specs=", "lib/mpistep/watch.specs");
    else
        compiler_add_words(command,
                           "--start-no-unused-arguments -fsanitize=thread -fno-sanitize-link-runtime "
                           "-fno-sanitize-thread-func-entry-exit --end-no-unused-arguments");
    g_strv_builder_add(command, "-fno-plt");
    if (language != &LANGUAGES[LANGUAGE_FORTRAN])
        add_each(command, "-fno-builtin-",
                 "memcpy memmove mempcpy memset memcmp bcopy bzero strcpy strncpy strcmp");
    if (product != PRODUCT_UNLINKED)
        add_each(command, "-Wl,--wrap=", WATCHED_C_ROUTINES " " WATCHED_FORTRAN_ROUTINES);
}

char **compiler_command(const Language *language, char **words)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    const char *compiler = compiler_chosen(language);
    compiler_add_words(command, compiler);
    compiler_add_compiling(command, language, compiler);
    const Product product = product_of(words);
    if (wants_watching(words))
        add_watching(command, language, compiler, product);

    for (char **word = words; *word; word++)
        if (!is_withheld(*word))
            g_strv_builder_add(command, *word);
    compiler_add_words(command, LAST_FLAGS);
    if (product == PRODUCT_PROGRAM)
        compiler_add_program(command);
    if (product != PRODUCT_UNLINKED) {
        compiler_add_library(command);
        g_strv_builder_add(command, "-lm");
    }
    return g_strv_builder_end(command);
}
