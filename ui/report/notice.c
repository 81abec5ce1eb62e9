#include "ui/report/notice.h"

#include "sim/base/progress.h"
#include "sim/base/text.h"

#include <stdio.h>
#include <string.h>

static bool is_hushed;

void notice_hush(bool hushes)
{
    is_hushed = hushes;
}

void notice(const char *format, ...)
{
    if (is_hushed)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = text_printable(text, strlen(text));
    progress_erase();
    fprintf(stderr, "mpistep: %s\n", printable);
}
