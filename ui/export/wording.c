#include "ui/export/wording.h"

#include "sim/base/text.h"
#include "ui/report/text.h"

#include <string.h>

char *wording_text(const char *text, const char *otherwise)
{
    return text ? text_printable(text, strlen(text)) : g_strdup(otherwise);
}

char *wording_place(const Stack *stack)
{
    g_autofree char *place = stack_format(stack);
    return wording_text(place, "");
}

char *wording_finding(const Finding *finding)
{
    char *report = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&report, &size);
    if (!stream)
        return wording_text(finding->message, "");
    g_autoptr(GPtrArray) findings = g_ptr_array_new();
    g_ptr_array_add(findings, (Finding *)finding);
    report_text(stream, findings);
    fclose(stream);
    return g_strchomp(report); /* GLib's allocator is malloc() */
}

char *wording_run(Trace *trace)
{
    const TraceRun *run = trace_run(trace);
    g_autofree char *command = wording_text(run->command, "a run under mpistep");
    return g_strconcat(command, run->finished ? "" : " (unfinished)", NULL);
}

Hosts hosts_of(Trace *trace)
{
    const int64_t ranks = trace_run(trace)->ranks;
    const Hosts hosts = {g_ptr_array_new_with_free_func(g_free), g_new(unsigned, ranks)};
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal); /* of hosts, up to each */
    for (int64_t rank = 0; rank < ranks; rank++) {
        g_autofree char *name = wording_text(trace_host(trace, rank), "unknown host");
        unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, name));
        if (!count) {
            count = hosts.names->len + 1;
            g_hash_table_insert(counts, name, GUINT_TO_POINTER(count));
            g_ptr_array_add(hosts.names, g_steal_pointer(&name));
        }
        hosts.of_rank[rank] = count - 1;
    }
    return hosts;
}

void hosts_clear(Hosts *hosts)
{
    g_ptr_array_unref(hosts->names);
    g_free(hosts->of_rank);
}
