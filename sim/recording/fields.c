#include "sim/recording/fields.h"

#include <string.h>

static bool take_number(LogBytes *bytes, uint64_t *number)
{
    *number = 0;
    for (int shift = 0; shift < 64 && bytes->next < bytes->end; shift += 7) {
        const uint8_t byte = *bytes->next++;
        *number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return true;
    }
    return false;
}

static bool take_raw(LogBytes *bytes, void *raw, size_t size)
{
    if ((size_t)(bytes->end - bytes->next) < size)
        return false;
    memcpy(raw, bytes->next, size);
    bytes->next += size;
    return true;
}

/* Moves past the fields and counts them, so that nothing is allocated on the word of a damaged count. */
static bool measure(LogBytes *bytes, size_t *fields, size_t *items)
{
    uint64_t mark, item;
    for (; take_number(bytes, &mark); ++*fields) {
        if (mark == 0)
            return true;
        for (; mark > 1; mark--, ++*items)
            if (!take_number(bytes, &item))
                return false;
    }
    return false;
}

static void decode(LogBytes bytes, LogRecord *record)
{
    int64_t *items = (int64_t *)(record->fields + record->field_count);
    for (LogValue *field = record->fields; field < record->fields + record->field_count; field++) {
        uint64_t number;
        take_number(&bytes, &number);
        *field = (LogValue){number - 1, items};
        for (size_t i = 0; i < field->count; i++) {
            take_number(&bytes, &number);
            *items++ = (int64_t)(number >> 1 ^ -(number & 1));
        }
    }
}

LogRecord *log_record_take(LogBytes *bytes)
{
    LogBytes rest = *bytes;
    uint8_t kind;
    size_t fields = 0, items = 0;
    if (!take_raw(&rest, &kind, sizeof kind) || !measure(&rest, &fields, &items))
        return NULL;
    const uint16_t expected = log_check(bytes->next, rest.next - bytes->next);
    uint16_t check;
    uint64_t misses = 0;
    if (!take_raw(&rest, &check, sizeof check) || GUINT16_FROM_LE(check) != expected ||
        (kind == RECORD_MISS && !take_raw(&rest, &misses, sizeof misses)))
        return NULL;

    LogRecord *record = g_malloc(sizeof *record + fields * sizeof(LogValue) + items * sizeof(int64_t));
    *record = (LogRecord){kind, GUINT64_FROM_LE(misses), fields};
    decode((LogBytes){bytes->next + sizeof kind, rest.next}, record);
    *bytes = rest;
    return record;
}

LogValue log_record_field(const LogRecord *record, size_t index)
{
    return index < record->field_count ? record->fields[index] : (LogValue){0};
}
