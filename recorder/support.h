/* What the recorder would otherwise take from GLib, which a cluster may lack. */
#pragma once

#include <stddef.h>

#define LENGTH_OF(array) (sizeof(array) / sizeof *(array))

/* Prints one line on standard error, after "mpistep: ". */
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* As realloc(), but it ends the process rather than fail. */
void *resized(void *block, size_t size) __attribute__((returns_nonnull));
