#include "sim/base/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define ERASE_REST "\033[K"

enum { USUAL_COLUMNS = 80 };

static pid_t shown_by; /* a forked child has the variable, but not the line */

static bool has_terminal(void)
{
    return tcgetpgrp(STDERR_FILENO) == getpgrp() && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

/* A line that wrapped could not be erased. */
static int most_columns(void)
{
    struct winsize size = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return (size.ws_col ? size.ws_col : USUAL_COLUMNS) - 1;
}

void progress_show(const char *format, ...)
{
    if (!has_terminal())
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r%.*s" ERASE_REST, most_columns(), text);
    shown_by = getpid();
}

void progress_erase(void)
{
    if (shown_by && shown_by == getpid() && has_terminal())
        fputs("\r" ERASE_REST, stderr);
    shown_by = 0;
}
