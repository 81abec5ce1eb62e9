#include "sim/scenario/printout.h"

#include <unistd.h>

typedef struct {
    int rank;
    size_t start, length;
} Line;

void printout_observe(Printout *printout, const Event *event)
{
    if (event->kind != EVENT_OUTPUT || event->output.descriptor != STDOUT_FILENO)
        return;
    if (!printout->text)
        *printout = (Printout){g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(Line))};
    Line line = {event->rank, printout->text->len, 0};
    for (const char *byte = event->data, *end = byte + event->data_size; byte < end; byte++)
        g_string_append_len(printout->text, *byte ? byte : "\\0", *byte ? 1 : 2);
    line.length = printout->text->len - line.start;
    g_array_append_val(printout->lines, line);
}

void printout_clear(Printout *printout)
{
    if (printout->text) {
        g_string_free(printout->text, TRUE);
        g_array_unref(printout->lines);
    }
}

const char *printout_as_printed(const Printout *printout)
{
    return printout->text ? printout->text->str : "";
}

static int by_rank(const void *left, const void *right)
{
    return ((const Line *)left)->rank - ((const Line *)right)->rank;
}

char *printout_by_rank(const Printout *printout)
{
    GString *text = g_string_new(NULL);
    if (printout->lines)
        g_array_sort(printout->lines, by_rank); /* it is stable */
    for (unsigned i = 0; printout->lines && i < printout->lines->len; i++) {
        const Line line = g_array_index(printout->lines, Line, i);
        g_string_append_len(text, printout->text->str + line.start, (gssize)line.length);
    }
    return g_string_free(text, FALSE);
}
