#include "ui/tui/views/timeline_labels.h"

#include "sim/trace/schema.h"

#include <inttypes.h>
#include <string.h>

static bool add_if_room(GString *label, int width, const char *first, const char *second)
{
    const bool has_room = text_columns(label->str) + text_columns(first) + text_columns(second) <= width;
    if (has_room)
        g_string_append(g_string_append(label, first), second);
    return has_room;
}

/* The outermost line tells apart the calls that one wrapper makes, which says more than a tag of 0. */
static void add_tag_and_line(GString *label, int width, int64_t tag, const Stack *stack)
{
    const int line = stack && stack->depth ? stack->frames[stack->depth - 1].line : 0;
    g_autofree char *where = line ? g_strdup_printf(" :%d", line) : g_strdup("");
    g_autofree char *which =
        tag >= 0 ? g_strdup_printf(" t%" PRId64, tag) : g_strdup(tag == ANY_TAG ? " t*" : "");
    if (!add_if_room(label, width, which, where) && !add_if_room(label, width, tag ? which : where, ""))
        add_if_room(label, width, which, "");
}

/* `end` says whom the call is with: it is the call itself, or the transfer that the call waits for. */
static void add_call(GString *label, const Outline *outline, const Brief *call, const Brief *end, int width)
{
    const Shape *shape = outline_shape(outline, call->shape);
    const int64_t tag = end->is_inner ? NO_TAG : outline_shape(outline, end->shape)->tag;
    const char *name = shape->call ? shape->call : "?";
    g_string_append(label, name + (g_str_has_prefix(name, "MPI_") ? strlen("MPI_") : 0));
    if (tag != NO_TAG && end->peer != NO_RANK) {
        const bool is_send = end->kind == EVENT_SEND || (end->kind == EVENT_CALL && strcasestr(name, "send"));
        g_string_append(label, is_send ? "→" : "←");
        if (end->peer >= 0)
            g_string_append_printf(label, "%d", end->peer);
        else
            g_string_append(label, end->peer == ANY_RANK ? "any" : "null");
    } else if (end->peer >= 0 && g_strcmp0(shape->traits->section, call_traits(CALL_Put)->section) == 0) {
        const bool is_get = shape->traits == call_traits(CALL_Get) || shape->traits == call_traits(CALL_Rget);
        g_string_append_printf(label, "%s%d", is_get ? "←" : "→", end->peer);
    }
    add_tag_and_line(label, width, tag, shape->stack);
}

static void add_details(GString *label, const TraceRecord *record)
{
    size_t size = record->text.size;
    size -= size && record->text.data[size - 1] == '\n';
    if (record->kind == EVENT_OUTPUT)
        g_string_append_c(g_string_append_len(g_string_append_c(label, '"'), record->text.data, size), '"');
    else if (record->kind == EVENT_STEER)
        g_string_append_len(g_string_append(label, "! "), record->text.data, size);
    else if (record->kind == EVENT_PHASE)
        g_string_append_printf(label, "·%s", record->name ? record->name : "done");
    else
        g_string_append_printf(label, "%s %" PRId64, EVENT_TABLES[record->kind].kind, record->code);
}

char *label_of(Focus *focus, int64_t event, int width)
{
    const Outline *outline = focus->outline;
    const Brief *brief = outline_at(outline, event);
    GString *label = g_string_new(NULL);
    switch (brief->kind) {
    case EVENT_CALL:
        add_call(label, outline, brief, brief, width);
        break;
    case EVENT_STUCK:
        add_call(g_string_append(label, "✗ "), outline, brief,
                 outline_at(outline, brief->transfer ? brief->transfer : brief->link), width);
        break;
    case EVENT_EPOCH:
        g_string_printf(label,
                        outline_shape(outline, brief->shape)->traits == call_traits(CALL_Win_start)
                            ? "·%d posted"
                            : "·locked %d",
                        brief->peer);
        break;
    case EVENT_OUTPUT:
    case EVENT_STEER:
    case EVENT_PHASE:
    case EVENT_EXIT:
    case EVENT_ABORT: {
        g_autofree TraceRecord *record = focus_fetch(focus, event);
        if (record)
            add_details(label, record);
        break;
    }
    default:
        g_string_printf(label, "%s%s", label_style(focus, event) == STYLE_ERROR ? "✗ " : "",
                        EVENT_TABLES[brief->kind].kind);
    }
    return g_string_free(label, FALSE);
}

Style label_style(const Focus *focus, int64_t event)
{
    const Brief *brief = outline_at(focus->outline, event);
    switch (brief->kind) {
    case EVENT_CALL:
        return outline_at(focus->outline, event + 1)->kind == EVENT_COLLECTIVE ? STYLE_COLLECTIVE
                                                                               : STYLE_PLAIN;
    case EVENT_MATCH:
    case EVENT_ARRIVAL:
        return brief->is_rendezvous ? STYLE_RENDEZVOUS : STYLE_EAGER;
    case EVENT_EFFECT:
        return STYLE_EAGER;
    case EVENT_PHASE:
    case EVENT_EPOCH:
        return STYLE_COLLECTIVE;
    case EVENT_OUTPUT:
        return STYLE_GOOD;
    case EVENT_STEER:
        return STYLE_WARNING;
    case EVENT_MISUSE:
    case EVENT_ERROR:
    case EVENT_LEAK:
    case EVENT_ABORT:
    case EVENT_CRASH:
    case EVENT_REFUSAL:
    case EVENT_STUCK:
        return STYLE_ERROR;
    default:
        return STYLE_PLAIN;
    }
}

static char *brief_size(int64_t amount)
{
    const char *unit = "BKMGTPE";
    for (; amount >= 10000 || (amount > 0 && amount % 1024 == 0); unit++)
        amount = amount / 1024 + (amount % 1024 >= 512);
    return g_strdup_printf("%" PRId64 "%c", amount, *unit);
}

char *label_of_arrow(const Focus *focus, const Brief *arrow, int width)
{
    enum { AMPLE = 16 };
    static const char *const PACKETS[] = {[PACKET_WHOLE] = "eager",
                                          [PACKET_OF_REQUEST] = "request",
                                          [PACKET_OF_CLEAR] = "clear",
                                          [PACKET_OF_DATA] = "data"};
    g_autofree char *size = brief_size(outline_shape(focus->outline, arrow->shape)->bytes);
    const char *what = arrow->kind == EVENT_ARRIVAL ? PACKETS[arrow->packet] : size;
    return width >= AMPLE ? g_strdup_printf("#%" PRIu32 " %s", arrow->transfer, what) : g_strdup(what);
}
