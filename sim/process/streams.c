/* A rank that reopens or closes a standard stream affects itself alone: it gets a stream of its own, and
 * turns.c keeps the variables apart. */
#include "sim/process/export.h"
#include "sim/run/connection.h"
#include "sim/run/run.h"
#include "sim/run/turns.h"

#include <stdio.h>

/* The variable that holds a stream which the ranks share; else NULL. */
static FILE **variable_of(FILE *stream)
{
    FILE **variable = stream == stdout   ? &stdout
                      : stream == stderr ? &stderr
                      : stream == stdin  ? &stdin
                                         : NULL;
    return variable && connection_is_ours() && turn_self() != NO_RANK && turn_shares_stream(stream) ? variable
                                                                                                    : NULL;
}

EXPORT FILE *freopen(const char *restrict path, const char *restrict mode, FILE *restrict stream)
{
    FILE **variable = variable_of(stream);
    if (!variable)
        return LIBC(freopen)(path, mode, stream);
    if (!path) /* a change of mode, which means nothing on POSIX */
        return stream;
    if (variable != &stdin)
        fflush(stream);
    FILE *own = fopen(path, mode);
    if (own)
        *variable = own;
    return own;
}
EXPORT_ALIAS(freopen64, freopen);

EXPORT int fclose(FILE *stream)
{
    return variable_of(stream) ? (freopen("/dev/null", "r+e", stream) ? 0 : EOF) : LIBC(fclose)(stream);
}
