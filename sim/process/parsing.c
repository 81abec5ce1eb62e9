/* strtok() and getopt(), which keep their place in variables that libc hides. */
#include "sim/base/export.h"
#include "sim/rank/context.h"
#include "sim/rank/executable.h"
#include "sim/run/run.h"

#include <getopt.h>
#include <string.h>
#include <unistd.h>

EXPORT char *strtok(char *restrict text, const char *restrict separators)
{
    PER_RANK static char *rest;
    return strtok_r(text, separators, &rest);
}

/* getopt() has no reentrant form. So a rank notes the steps of its scan, and if another rank has used libc's
 * variables in the meantime, it repeats those steps quietly before it takes the next. */

typedef int Parser(int count, char *const *words, const char *letters, const struct option *names,
                   int *index);

typedef struct {
    Parser *parser;
    int count;
    char *const *words;
    const char *letters;
    const struct option *names;
} Syntax;

typedef struct {
    char *const *words;
    int count;
    char **words_at_start; /* a scan reorders them */
    GArray *positions;     /* optind before each step, since the program may move it */
} Scan;

PER_RANK static Scan *scan;
static const Scan *in_libc;

static int step(Syntax syntax, int *index)
{
    return syntax.parser(syntax.count, syntax.words, syntax.letters, syntax.names, index);
}

static void end_scan(void)
{
    if (!scan)
        return;
    g_free(scan->words_at_start);
    g_array_unref(scan->positions);
    g_clear_pointer(&scan, g_free);
    in_libc = NULL;
}

static void begin_scan(Syntax syntax)
{
    end_scan();
    scan = g_new(Scan, 1);
    *scan = (Scan){syntax.words, syntax.count, g_memdup2(syntax.words, (size_t)syntax.count * sizeof(char *)),
                   g_array_new(FALSE, FALSE, sizeof(int))};
}

/* The same options, but that they set none of the program's variables. */
static struct option *without_flags(const struct option *names)
{
    size_t count = 0;
    while (names && names[count].name)
        count++;
    struct option *quiet = g_memdup2(names, (count + 1) * sizeof *names);
    for (size_t i = 0; i < count; i++)
        quiet[i].flag = NULL;
    return quiet;
}

static void repeat_scan(Syntax syntax)
{
    const int position = optind, prints_errors = opterr;
    g_autofree struct option *names = without_flags(syntax.names);
    if (memcmp(syntax.words, scan->words_at_start, (size_t)syntax.count * sizeof(char *)) != 0)
        memcpy((char **)syntax.words, scan->words_at_start, (size_t)syntax.count * sizeof(char *));
    opterr = optind = 0; /* which makes libc start afresh */
    step((Syntax){syntax.parser, 1, syntax.words, syntax.letters, names}, NULL);
    syntax.names = names;
    for (unsigned i = 0; i < scan->positions->len; i++) {
        optind = g_array_index(scan->positions, int, i);
        step(syntax, NULL);
    }
    optind = position;
    opterr = prints_errors;
    in_libc = scan;
}

static int next_option(Syntax syntax, int *index)
{
    if (syntax.count < 1)
        return -1;
    executable_tell_libc();
    if (!scan || scan->words != syntax.words || scan->count != syntax.count || optind == 0)
        begin_scan(syntax);
    if (in_libc != scan)
        repeat_scan(syntax);
    g_array_append_val(scan->positions, optind);
    const int letter = step(syntax, index);
    executable_hear_libc();
    if (letter == -1)
        end_scan();
    return letter;
}

EXPORT int getopt_long(int count, char *const *words, const char *letters, const struct option *names,
                       int *index)
{
    return next_option((Syntax){LIBC(getopt_long), count, words, letters, names}, index);
}
EXPORT_ALIAS(smpi_getopt_long, getopt_long);

EXPORT int getopt_long_only(int count, char *const *words, const char *letters, const struct option *names,
                            int *index)
{
    return next_option((Syntax){LIBC(getopt_long_only), count, words, letters, names}, index);
}
EXPORT_ALIAS(smpi_getopt_long_only, getopt_long_only);

EXPORT int getopt(int count, char *const *words, const char *letters)
{
    return getopt_long(count, words, letters, NULL, NULL);
}
EXPORT_ALIAS(smpi_getopt, getopt);

/* What getopt() is in a program that asks for strict POSIX: it stops at the first operand. */
EXPORT int __posix_getopt(int count, char *const *words, const char *letters);
EXPORT int __posix_getopt(int count, char *const *words, const char *letters)
{
    g_autofree char *in_order = g_strconcat(*letters == '+' || *letters == '-' ? "" : "+", letters, NULL);
    return getopt(count, words, in_order);
}
