#include "recorder/support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void complain(const char *format, ...)
{
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "mpistep: %s\n", line);
}

void *resized(void *block, size_t size)
{
    block = realloc(block, size ? size : 1);
    if (!block) {
        complain("the recorder is out of memory");
        abort();
    }
    return block;
}
