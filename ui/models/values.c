#include "ui/models/values.h"

#include "sim/base/text.h"
#include "sim/trace/index.h"
#include "ui/report/payload.h"

/* Beyond the first, a step to a message would no longer be quick. The hex dump has no such limit. */
enum { MOST_DECODED = 256 << 10, BYTES_TOGETHER = 8 };

static bool is_number(const Scalar *scalar)
{
    return scalar && scalar->form != SCALAR_RAW && scalar->form != SCALAR_TEXT;
}

/* Characters and raw bytes go together, if they lie side by side in the buffer too. */
static int32_t size_of_datum(const TraceType *type, const Scalar *scalar, int32_t offset, int32_t end)
{
    if (is_number(scalar))
        return (int32_t)scalar->size;
    if (!scalar || type->basic || type->bytes <= 0)
        return MIN(end - offset, BYTES_TOGETHER - offset % BYTES_TOGETHER);
    const int32_t size = (int32_t)MIN(MIN(end - offset, BYTES_TOGETHER), type->bytes - offset % type->bytes);
    const ShapeRun *runs = (const void *)type->runs->data;
    for (int32_t i = 1; type->runs->len && i < size; i++)
        if (shape_locate(runs, type->runs->len, type->extent, offset + i) !=
            shape_locate(runs, type->runs->len, type->extent, offset) + i)
            return i;
    return size;
}

static void add_data(GArray *data, const TraceType *type, const Scalar *scalar, int32_t offset, int32_t end)
{
    while (offset < end) {
        Datum datum = {scalar, offset, size_of_datum(type, scalar, offset, end), 0, 0};
        const Datum *last = data->len ? &g_array_index(data, Datum, data->len - 1) : NULL;
        datum.element = scalar && type->bytes > 0 ? (int32_t)(offset / type->bytes) : 0;
        if (last && last->scalar && last->element == datum.element)
            datum.member = last->member + last->size / (int32_t)last->scalar->size;
        g_array_append_val(data, datum);
        offset += datum.size;
    }
}

static TracePart amount_in_collective(Trace *trace, const TraceRecord *transfer)
{
    const GArray *milestones = index_collective(trace, transfer->comm, transfer->collective);
    int64_t entry = 0;
    for (unsigned i = 0; milestones && i < milestones->len && !entry; i++)
        if (g_array_index(milestones, Milestone, i).rank == transfer->rank)
            entry = g_array_index(milestones, Milestone, i).event;
    Database *database = trace_database(trace);
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT iif(min(type) = max(type), min(type), 0) FROM amounts WHERE event = ?",
        value_number(entry));
    const int64_t id = database_step(database, row) ? sqlite3_column_int64(row, 0) : 0;
    const TraceType *type = trace_type(trace, id);
    const bool fits = type && type->basic && transfer->bytes % (int64_t)type->basic->size == 0;
    return fits ? (TracePart){transfer->bytes / (int64_t)type->basic->size, id} : (TracePart){0};
}

static void read_as(Values *values, int reading, Trace *trace, const TraceRecord *transfer)
{
    const TracePart amount = transfer->collective ? amount_in_collective(trace, transfer)
                                                  : (TracePart){transfer->count, transfer->type};
    const TraceType *type = values->types[reading] = trace_type(trace, amount.type);
    const unsigned char *bytes = g_bytes_get_data(values->payload, NULL);
    const int32_t size = (int32_t)CLAMP(transfer->bytes, 0, values->decoded);
    g_autoptr(GArray) runs = payload_runs(trace, amount, bytes, size);
    int32_t offset = 0;
    for (unsigned i = 0; type && i < runs->len; i++) {
        const PayloadRun run = g_array_index(runs, PayloadRun, i);
        const int32_t start = (int32_t)(run.first - bytes);
        offset = start + (int32_t)(run.count * run.scalar->size);
        add_data(values->data[reading], type, run.scalar, start, offset);
    }
    add_data(values->data[reading], type, NULL, offset, size);
}

static int32_t offset_at(const GArray *data, int32_t index)
{
    return (unsigned)index < data->len ? g_array_index(data, Datum, index).offset : INT32_MAX;
}

static void merge_readings(Values *values)
{
    for (int32_t sent = 0, received = 0;;) {
        const int32_t left = offset_at(values->data[AS_SENT], sent);
        const int32_t right = offset_at(values->data[AS_RECEIVED], received);
        if (MIN(left, right) == INT32_MAX)
            return;
        const ValueRow row = {{left <= right ? sent++ : -1, right <= left ? received++ : -1}};
        g_array_append_val(values->rows, row);
        if (values->first_misread < 0 && values_are_misread(values, values->rows->len - 1))
            values->first_misread = (int)values->rows->len - 1;
    }
}

Values *values_new(Trace *trace, const TraceRecord *send, const TraceRecord *receive)
{
    Values *values = g_new(Values, 1);
    *values =
        (Values){.payload = send->payload ? trace_payload(trace, send->payload) : g_bytes_new(NULL, 0),
                 .data = {g_array_new(FALSE, FALSE, sizeof(Datum)), g_array_new(FALSE, FALSE, sizeof(Datum))},
                 .rows = g_array_new(FALSE, FALSE, sizeof(ValueRow)),
                 .first_misread = -1};
    values->decoded = (int64_t)MIN(g_bytes_get_size(values->payload), MOST_DECODED);
    read_as(values, AS_SENT, trace, send);
    if (receive)
        read_as(values, AS_RECEIVED, trace, receive);
    merge_readings(values);
    return values;
}

void values_free(Values *values)
{
    g_bytes_unref(values->payload);
    g_array_unref(values->data[AS_SENT]);
    g_array_unref(values->data[AS_RECEIVED]);
    g_array_unref(values->rows);
    g_free(values);
}

const Datum *values_at(const Values *values, unsigned row, int reading)
{
    const int32_t index = g_array_index(values->rows, ValueRow, row).data[reading];
    return index < 0 ? NULL : &g_array_index(values->data[reading], Datum, index);
}

/* The type of the value that covers a row, which may have started a few rows earlier. */
static const Scalar *scalar_over(const Values *values, unsigned row, int reading, int32_t offset)
{
    for (unsigned back = 0; back <= MIN(row, sizeof(long double _Complex)); back++) {
        const Datum *datum = values_at(values, row - back, reading);
        if (datum)
            return offset < datum->offset + datum->size ? datum->scalar : NULL;
    }
    return NULL;
}

bool values_are_misread(const Values *values, unsigned row)
{
    const Datum *sent = values_at(values, row, AS_SENT),
                *any = sent ? sent : values_at(values, row, AS_RECEIVED);
    const Scalar *one = scalar_over(values, row, AS_SENT, any->offset);
    const Scalar *other = scalar_over(values, row, AS_RECEIVED, any->offset);
    return one && other && one != other && one->form != SCALAR_RAW && other->form != SCALAR_RAW;
}

char *values_format(const Values *values, const Datum *datum)
{
    const char *bytes = (const char *)g_bytes_get_data(values->payload, NULL) + datum->offset;
    if (is_number(datum->scalar))
        return scalar_format(datum->scalar, bytes);
    if (datum->scalar && datum->scalar->form == SCALAR_TEXT) {
        g_autofree char *text = text_printable(bytes, datum->size);
        return g_strdup_printf("\"%s\"", text);
    }
    GString *text = g_string_new(NULL);
    for (int32_t i = 0; i < datum->size; i++)
        g_string_append_printf(text, i ? " %02x" : "%02x", (unsigned char)bytes[i]);
    return g_string_free(text, FALSE);
}
