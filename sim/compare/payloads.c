/* Contrasts two messages value by value. */
#include "sim/compare/contrast.h"

#include <math.h>
#include <string.h>

/* What a trace has kept of a message, and the type of each value in it. */
typedef struct {
    Trace *trace;
    GBytes *bytes;
    const unsigned char *data;
    size_t size, typed_size;
    GPtrArray *types; /* of Scalar */
} Values;

/* Messages inside a collective are packed bytes, so they take the type of the call, if it has just one. */
static TracePart amount_inside(Trace *trace, const Act *send)
{
    Database *database = trace_database(trace);
    sqlite3_stmt *row = DATABASE_QUERY(database,
                                       "SELECT iif(min(type) = max(type), type, 0) FROM amounts"
                                       " WHERE event = ? AND count > 0 GROUP BY role ORDER BY role DESC",
                                       value_number(send->entry->event));
    const int64_t id = database_step(database, row) ? sqlite3_column_int64(row, 0) : 0;
    const TraceType *type = trace_type(trace, id);
    const bool is_whole = type && type->bytes > 0 && send->bytes % type->bytes == 0;
    return is_whole ? (TracePart){send->bytes / type->bytes, id} : (TracePart){0};
}

/* False where it cannot go on. Otherwise it has used some bytes, so a huge count ends with the payload. */
static bool add_types(Values *values, TracePart amount, int depth)
{
    const TraceType *type = trace_type(values->trace, amount.type);
    if (!type || depth > DEEPEST_TYPE || (!type->basic && !type->parts->len))
        return false;
    for (int64_t i = 0; i < amount.count; i++) {
        if (type->basic && values->typed_size + type->basic->size > values->size)
            return false;
        if (type->basic) {
            g_ptr_array_add(values->types, (Scalar *)type->basic);
            values->typed_size += type->basic->size;
        }
        for (unsigned part = 0; part < type->parts->len; part++)
            if (!add_types(values, g_array_index(type->parts, TracePart, part), depth + 1))
                return false;
    }
    return true;
}

static Values values_of(Trace *trace, const Act *send)
{
    Values values = {trace, trace_payload(trace, send->payload), .types = g_ptr_array_new()};
    values.data = g_bytes_get_data(values.bytes, &values.size);
    add_types(&values, send->entry ? amount_inside(trace, send) : send->amount, 0);
    if (!values.types->len) {
        const Scalar *byte = scalar_named("MPI_BYTE");
        while (values.types->len < values.size)
            g_ptr_array_add(values.types, (Scalar *)byte);
    }
    return values;
}

static void values_clear(Values *values)
{
    g_bytes_unref(values->bytes);
    g_ptr_array_unref(values->types);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Values, values_clear)

/* Equal reals may have different bytes: a long double has padding, and a NaN has a payload. */
static bool are_equal(const Scalar *type, NumberPair numbers)
{
    const long double good = numbers.values[GOOD], bad = numbers.values[BAD];
    return numbers.is_real && !type->is_quad &&
           ((isnan(good) && isnan(bad)) || (good == bad && !signbit(good) == !signbit(bad)));
}

static void add_value(Contrast *contrast, const Scalar *type, const void *good, const void *bad,
                      const SimTime times[RUNS])
{
    const int64_t before = contrast->differing;
    for (int part = 0; part < type->parts; part++) {
        const NumberPair numbers = {{scalar_value(type, good, part), scalar_value(type, bad, part)},
                                    type->form == SCALAR_REAL,
                                    rounding_tolerance(type->size / type->parts)};
        if (type->form == SCALAR_RAW || type->form == SCALAR_TEXT)
            contrast_add_other(contrast);
        else if (!are_equal(type, numbers))
            contrast_add_numbers(contrast, numbers, times);
    }
    contrast->differing = MIN(contrast->differing, before + 1);
    if (!before && contrast->differing) {
        contrast->first = contrast->compared;
        contrast->type = type;
        memcpy(contrast->values[GOOD], good, type->size);
        memcpy(contrast->values[BAD], bad, type->size);
    }
}

static bool differ_in_hosts_only(const RunPair *runs, const Values *good, const Values *bad,
                                 const SimTime times[RUNS])
{
    const TraceText texts[RUNS] = {{(const char *)good->data, good->size},
                                   {(const char *)bad->data, bad->size}};
    return !contrast_strings(runs, texts, times).differing;
}

Contrast contrast_payloads(const RunPair *runs, const Act *good, const Act *bad)
{
    g_auto(Values) left = values_of(runs->journals[GOOD]->trace, good);
    g_auto(Values) right = values_of(runs->journals[BAD]->trace, bad);
    const SimTime times[RUNS] = {good->time, bad->time};
    Contrast contrast = {.is_misshapen = good->bytes != bad->bytes};
    for (; contrast.compared < MIN(left.types->len, right.types->len); contrast.compared++) {
        const Scalar *type = left.types->pdata[contrast.compared],
                     *other = right.types->pdata[contrast.compared];
        if (type->form != other->form || type->size != other->size || type->parts != other->parts) {
            contrast.is_misshapen = true;
            break;
        }
        if (memcmp(left.data + contrast.kept, right.data + contrast.kept, type->size) != 0)
            add_value(&contrast, type, left.data + contrast.kept, right.data + contrast.kept, times);
        contrast.kept += type->size;
    }
    contrast.is_cut = (int64_t)left.size < good->bytes || (int64_t)right.size < bad->bytes;
    if (contrast.type && contrast.type->form == SCALAR_TEXT && !contrast.is_cut &&
        differ_in_hosts_only(runs, &left, &right, times))
        return (Contrast){.compared = contrast.compared, .kept = contrast.kept};
    return contrast;
}
