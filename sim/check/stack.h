/* A call site in the user's terms: functions, files and lines. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The strings are interned with g_intern_string(): they live for ever and compare by address. */
typedef struct {
    const char *function; /* NULL in a stripped binary */
    const char *file;     /* as compiled, made absolute; NULL without debug information */
    int line;
    const char *module; /* the file name of the program or shared library */
    guint64 offset;     /* within the module; tells calls apart where there are no lines */
} Frame;

typedef struct {
    unsigned id; /* from 1, in order of first appearance */
    unsigned depth;
    Frame frames[]; /* innermost first; an inlined function has a frame like any other */
} Stack;

/* Free it with g_free(). */
Stack *stack_new(unsigned id, const Frame *frames, unsigned depth);

/* Whether two frames are at the same line, or without lines at the same instruction. */
bool frame_equal(const Frame *left, const Frame *right);

/* New strings: "grid.c:88", or the function without debug information;
 * and "grid.c:88 in gather, from diffusion.c:61". A NULL or empty stack gives "". */
char *frame_format(const Frame *frame);
char *stack_format(const Stack *stack);
