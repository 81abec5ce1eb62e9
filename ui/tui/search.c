#include "ui/tui/search.h"

#include "sim/trace/schema.h"
#include "ui/report/description.h"

#include <string.h>

/* A cursor reads only forwards, so a search backwards goes by blocks. */
enum { BLOCK = 1024 };

static bool has_capital(const char *text)
{
    return strpbrk(text, G_CSET_A_2_Z);
}

static bool is_hit(Focus *focus, const TraceRecord *record, const char *pattern)
{
    if (focus->filter && !condition_holds(focus->filter, record->event))
        return false;
    g_autofree char *what = describe_event(focus->trace, record), *where = stack_format(record->stack);
    g_autofree char *line = g_strjoin(" ", EVENT_TABLES[record->kind].kind, what, where, NULL);
    return has_capital(pattern) ? strstr(line, pattern) : strcasestr(line, pattern);
}

static int64_t search_block(Focus *focus, Search search, int64_t first, int64_t last)
{
    int64_t hit = SEARCH_FAILED;
    trace_cursor_seek(focus->reader, first);
    for (const TraceRecord *record; first++ <= last && (record = trace_cursor_next(focus->reader));)
        if (is_hit(focus, record, search.pattern)) {
            hit = record->event;
            if (search.direction > 0)
                break;
        }
    return hit;
}

static int64_t search_range(Focus *focus, Search search, int64_t first, int64_t last)
{
    for (int64_t done = 0; done <= last - first; done += BLOCK) {
        const int64_t start = search.direction > 0 ? first + done : last - done - BLOCK + 1;
        const int64_t hit = search_block(focus, search, MAX(start, first), MIN(start + BLOCK - 1, last));
        if (hit)
            return hit;
        if (done && search.is_cancelled && search.is_cancelled())
            return SEARCH_CANCELLED;
    }
    return SEARCH_FAILED;
}

int64_t search_events(Focus *focus, Search search)
{
    const int64_t length = outline_length(focus->outline), split = focus->event - (search.direction < 0);
    const int64_t ranges[2][2] = {{split + 1, length}, {1, split}};
    const int64_t *near = ranges[search.direction < 0], *far = ranges[search.direction > 0];
    const int64_t hit = search_range(focus, search, near[0], near[1]);
    return hit ? hit : search_range(focus, search, far[0], far[1]);
}
