#include "sim/check/stack.h"

#include <string.h>

enum { CALLERS_SHOWN = 5 };

Stack *stack_new(unsigned id, const Frame *frames, unsigned depth)
{
    Stack *stack = g_malloc(sizeof *stack + depth * sizeof *frames);
    stack->id = id;
    stack->depth = depth;
    for (unsigned i = 0; i < depth; i++)
        stack->frames[i] = frames[i];
    return stack;
}

bool frame_equal(const Frame *left, const Frame *right)
{
    if (left->file || right->file)
        return left->file == right->file && left->line == right->line && left->function == right->function;
    return left->module == right->module && left->offset == right->offset;
}

static const char *last_component(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *frame_format(const Frame *frame)
{
    if (frame->file)
        return g_strdup_printf("%s:%d", last_component(frame->file), frame->line);
    if (frame->function)
        return g_strdup(frame->function);
    return g_strdup_printf("%s+0x%" G_GINT64_MODIFIER "x", frame->module ? frame->module : "?",
                           frame->offset);
}

static void append_frame(GString *text, const char *before, const Frame *frame)
{
    g_autofree char *place = frame_format(frame);
    g_string_append_printf(text, "%s%s", before, place);
}

char *stack_format(const Stack *stack)
{
    if (!stack || !stack->depth)
        return g_strdup("");
    GString *text = g_string_new(NULL);
    const Frame *innermost = &stack->frames[0];
    append_frame(text, innermost->file ? "" : "in ", innermost);
    if (innermost->file && innermost->function)
        g_string_append_printf(text, " in %s", innermost->function);

    const unsigned outermost = stack->depth - 1;
    for (unsigned i = 1; i <= outermost; i++) {
        if (i == CALLERS_SHOWN && i + 1 < outermost) {
            g_string_append_printf(text, ", (%u more)", outermost - i);
            i = outermost;
        }
        append_frame(text, i == 1 ? ", from " : ", ", &stack->frames[i]);
    }
    return g_string_free(text, FALSE);
}
