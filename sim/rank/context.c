#include "sim/rank/context.h"

#include "sim/base/prefetch.h"
#include "sim/rank/directory.h"
#include "sim/rank/keys.h"
#include "sim/rank/openmp.h"
#include "sim/rank/streams.h"
#include "sim/rank/turns.h"
#include "sim/run/connection.h"
#include "sim/run/run.h"

#include <fenv.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The linker marks the ends of the section. */
extern char per_rank_start[] __asm__("__start_per_rank"), per_rank_end[] __asm__("__stop_per_rank");

/* Loading a whole fenv_t is slow, and ranks seldom differ. */
typedef struct {
    femode_t mode;
    int raised;
} Arithmetic;

struct Context {
    int option_index, option_errors, option_letter;
    char *option_argument;
    FILE *input, *output, *errors;
    char **environment;
    locale_t locale;
    Arithmetic arithmetic;
    char variables[];
};

static size_t variables_size(void)
{
    return (size_t)(per_rank_end - per_rank_start);
}

static void save_arithmetic(Arithmetic *arithmetic)
{
    fegetmode(&arithmetic->mode);
    arithmetic->raised = fetestexcept(FE_ALL_EXCEPT);
}

static void restore_arithmetic(const Arithmetic *wanted)
{
    Arithmetic now = {0};
    save_arithmetic(&now);
    if (now.raised != wanted->raised) {
        feclearexcept(FE_ALL_EXCEPT);
        fesetexcept(wanted->raised);
    }
    if (memcmp(&now.mode, &wanted->mode, sizeof now.mode) != 0)
        fesetmode(&wanted->mode);
}

static void save(Context *context)
{
    context->option_index = optind;
    context->option_errors = opterr;
    context->option_letter = optopt;
    context->option_argument = optarg;
    context->input = stdin;
    context->output = stdout;
    context->errors = stderr;
    context->environment = environ;
    context->locale = uselocale(NULL);
    save_arithmetic(&context->arithmetic);
    memcpy(context->variables, per_rank_start, variables_size());
}

static void restore(const Context *context)
{
    optind = context->option_index;
    opterr = context->option_errors;
    optopt = context->option_letter;
    optarg = context->option_argument;
    stdin = context->input;
    stdout = context->output;
    stderr = context->errors;
    environ = context->environment;
    uselocale(context->locale);
    restore_arithmetic(&context->arithmetic);
    memcpy(per_rank_start, context->variables, variables_size());
}

Context *context_begin(int rank)
{
    static Context *fresh;
    if (!fresh) {
        openmp_set_default();
        fresh = g_malloc0(sizeof *fresh + variables_size());
        feclearexcept(FE_ALL_EXCEPT);
        save(fresh);
        fresh->environment = g_get_environ(); /* libc moves its own array when any rank adds to it */
    }
    restore(fresh);
    streams_begin(rank);
    return g_malloc0(sizeof *fresh + variables_size());
}

void context_leave(Context *context)
{
    openmp_leave();
    keys_leave();
    streams_leave();
    save(context);
}

void context_expect(const Context *context)
{
    prefetch(context, sizeof *context + variables_size());
}

void context_enter(const Context *context)
{
    restore(context);
    directory_enter();
    streams_enter();
    keys_enter();
    openmp_enter();
}

bool context_is_rank(void)
{
    return turn_self() != NO_RANK && connection_is_ours();
}
