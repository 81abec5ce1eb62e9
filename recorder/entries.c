/* All that the recorder exports. */
#include "recorder/intercept.h"
#include "recorder/library.h"
#include "recorder/table.h"

#include <dlfcn.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

#define EXPORT __attribute__((visibility("default")))

/* The PMPI_ name too, since MPICH's mpi_f08 calls that. Words beyond a call's own are never looked at. */
#define DEFINE(symbol, name, has_large_counts, traits, ...)                                           \
    static Function enter_##symbol;                                                                   \
    static const Routine routine_##symbol = {"MPI_" #name,     "PMPI_" #symbol, enter_##symbol,       \
                                             has_large_counts, traits,          {__VA_ARGS__}};       \
    static int enter_##symbol(Word a, Word b, Word c, Word d, Word e, Word f, Word g, Word h, Word i, \
                              Word j, Word k, Word l, Word m)                                         \
    {                                                                                                 \
        static Binding binding;                                                                       \
        return intercept(                                                                             \
            &(Call){&routine_##symbol, &binding, CALLER, {a, b, c, d, e, f, g, h, i, j, k, l, m}});   \
    }                                                                                                 \
    EXPORT Function plain_##symbol __asm__("MPI_" #symbol) __attribute__((alias("enter_" #symbol)));  \
    EXPORT Function profiled_##symbol __asm__("PMPI_" #symbol) __attribute__((alias("enter_" #symbol)));

#define ONE(name, ...) DEFINE(name, name, false, __VA_ARGS__)
#define TWINS(name, ...) ONE(name, __VA_ARGS__) DEFINE(name##_c, name, true, __VA_ARGS__)
INTERCEPTED_CALLS(ONE, TWINS)
#undef ONE
#undef TWINS

#define ONE(name, ...) &routine_##name,
#define TWINS(name, ...) &routine_##name, &routine_##name##_c,
static const Routine *const ROUTINES[] = {INTERCEPTED_CALLS(ONE, TWINS) NULL};

static const Routine *routine_named(const char *symbol)
{
    const char *name = symbol + (*symbol == 'P');
    if (strncmp(name, "MPI_", strlen("MPI_")) == 0)
        for (const Routine *const *routine = ROUTINES; *routine; routine++)
            if (strcmp((*routine)->symbol + 1, name) == 0)
                return *routine;
    return NULL;
}

/* An interpreter that asks MPI's own library for a function would pass the recorder by. And one that asks
 * whether a function exists must not be told yes on the recorder's account. */
static __attribute__((noinline)) void *find_for_program(void *handle, const char *symbol,
                                                        const Routine *routine)
{
    void *real = library_find(symbol);
    void *found = system_dlsym()(handle, symbol);
    if (found == (void *)routine->entry)
        return real ? found : system_dlsym()(RTLD_NEXT, symbol); /* which also sets dlerror() */
    return found && found == real ? (void *)routine->entry : found;
}

/* The C library looks at who called it, so that call must be a jump: rules.mk has this file optimised. */
EXPORT void *dlsym(void *handle, const char *name)
{
    const Routine *routine = handle == RTLD_NEXT ? NULL : routine_named(name);
    return routine ? find_for_program(handle, name, routine) : system_dlsym()(handle, name);
}
