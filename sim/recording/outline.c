#include "sim/recording/outline.h"

#include "sim/base/text.h"

#include <string.h>

/* NULL for a proper end, and where a damaged log leaves it open. */
static char *tell_fate(const LogEnding *ending, const char *open_call, const char *last_call)
{
    g_autofree char *place =
        g_strconcat(open_call ? "in " : "after ", open_call ? open_call : last_call, NULL);
    switch (ending->kind) {
    case LOG_ENDS_EXIT:
        if (ending->code == 0 && !open_call && strcmp(last_call, "MPI_Finalize") == 0)
            return NULL;
        return g_strdup_printf("exited with status %d %s", ending->code, place);
    case LOG_ENDS_ABORT:
        return g_strdup_printf("called MPI_Abort with code %d", ending->code);
    case LOG_ENDS_MPI_ERROR:
        return g_strdup_printf("stopped at an MPI error %s: %.*s", place, (int)strcspn(ending->text, ",\n"),
                               ending->text);
    case LOG_ENDS_SIGNAL:
        return g_strdup_printf("got signal %d (%s) %s", ending->code, g_strsignal(ending->code), place);
    default:
        return ending->damage ? NULL : g_strdup_printf("got killed %s", place);
    }
}

LogOutline log_outline(LogReader *log)
{
    LogOutline outline = {0};
    g_autoptr(GHashTable) unmodelled = g_hash_table_new(g_str_hash, g_str_equal);
    const char *open_call = NULL, *last_call = "MPI_Init";
    for (const LogCall *call; (call = log_next(log));) {
        outline.calls++;
        outline.has_concurrent_calls |= call->is_concurrent;
        if (!call->is_modelled)
            g_hash_table_add(unmodelled, (char *)call->name);
        if (call->has_returned)
            last_call = call->name;
        else if (!open_call)
            open_call = call->name;
    }
    g_autofree char *fate = tell_fate(log_ending(log), open_call, last_call);
    outline.fate = fate ? text_printable(fate, strlen(fate)) : NULL;
    outline.damage = g_strdup(log_ending(log)->damage);
    outline.unmodelled = text_sorted_keys(unmodelled);
    return outline;
}

void log_outline_clear(LogOutline *outline)
{
    g_free(outline->fate);
    g_free(outline->damage);
    g_strfreev(outline->unmodelled);
}
