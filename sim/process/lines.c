/* getline() and its kin reallocate the program's block within libc, where the index of blocks cannot see it.
 */
#include "sim/base/export.h"
#include "sim/memory/blocks.h"

#include <stdio.h>

EXPORT ssize_t getdelim(char **line, size_t *size, int delimiter, FILE *stream)
{
    if (!line || !size)
        return LIBC(getdelim)(line, size, delimiter, stream);
    blocks_remove(*line);
    const ssize_t length = LIBC(getdelim)(line, size, delimiter, stream);
    blocks_add(*line, *size);
    return length;
}
EXPORT_ALIAS(__getdelim, getdelim); /* what an optimised getline() calls */

/* Under another name, since the header may define it inline. */
EXPORT ssize_t read_line(char **line, size_t *size, FILE *stream) __asm__("getline");
EXPORT ssize_t read_line(char **line, size_t *size, FILE *stream)
{
    return getdelim(line, size, '\n', stream);
}
