#include "ui/tui/views/timeline_labels.h"

#include "sim/trace/schema.h"

#include <inttypes.h>
#include <string.h>

G_GNUC_PRINTF(3, 4) static void add_if_room(GString *label, int width, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *more = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (text_columns(label->str) + text_columns(more) <= width)
        g_string_append(label, more);
}

/* `end` says whom the call is with: it is the call itself, or the transfer that the call waits for. */
static void add_call(GString *label, const Outline *outline, const Brief *call, const Brief *end, int width)
{
    const Shape *shape = outline_shape(outline, call->shape), *envelope = outline_shape(outline, end->shape);
    const char *name = shape->call ? shape->call : "?";
    g_string_append(label, name + (g_str_has_prefix(name, "MPI_") ? strlen("MPI_") : 0));
    if (envelope->tag != NO_TAG && end->peer != NO_RANK && !end->is_inner) {
        const bool is_send = end->kind == EVENT_SEND || (end == call && strcasestr(name, "send"));
        g_string_append(label, is_send ? "→" : "←");
        if (end->peer >= 0)
            g_string_append_printf(label, "%d", end->peer);
        else
            g_string_append(label, end->peer == ANY_RANK ? "any" : "null");
        if (envelope->tag == ANY_TAG)
            add_if_room(label, width, " t*");
        else
            add_if_room(label, width, " t%" PRId64, envelope->tag);
    }
    /* The outermost line tells apart the calls that one wrapper makes. */
    const Frame *outermost =
        shape->stack && shape->stack->depth ? &shape->stack->frames[shape->stack->depth - 1] : NULL;
    if (outermost && outermost->line)
        add_if_room(label, width, " :%d", outermost->line);
}

static void add_details(GString *label, const TraceRecord *record)
{
    size_t size = record->text.size;
    size -= size && record->text.data[size - 1] == '\n';
    if (record->kind == EVENT_OUTPUT)
        g_string_append_len(g_string_append_c(label, '"'), record->text.data, size);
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
    case EVENT_PHASE:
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

char *label_of_arrow(const Focus *focus, const Brief *arrow)
{
    static const char *const PACKETS[] = {[PACKET_WHOLE] = "eager",
                                          [PACKET_OF_REQUEST] = "request",
                                          [PACKET_OF_CLEAR] = "clear",
                                          [PACKET_OF_DATA] = "data"};
    if (arrow->kind == EVENT_ARRIVAL)
        return g_strdup(PACKETS[arrow->packet]);
    int64_t amount = outline_shape(focus->outline, arrow->shape)->bytes;
    const char *unit = "BKMGTPE";
    for (; amount >= 10000 || (amount > 0 && amount % 1024 == 0); unit++)
        amount = amount / 1024 + (amount % 1024 >= 512);
    return g_strdup_printf("%" PRId64 "%c", amount, *unit);
}
