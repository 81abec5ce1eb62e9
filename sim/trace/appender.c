#include "sim/trace/appender.h"

enum { BATCH_ROWS = 32 };

struct Appender {
    Definitions *definitions;
    GPtrArray *fields; /* the Field of each column */
    sqlite3_stmt *insert;
    int rows; /* bound so far */
};

/* In a batch that is not full the other rows have no time, which makes OR IGNORE skip them. */
static sqlite3_stmt *prepare_batch(Database *database, const char *table, unsigned columns)
{
    g_autoptr(GString) sql = g_string_new(NULL);
    g_string_printf(sql, "INSERT OR IGNORE INTO %s VALUES ", table);
    for (int row = 0; row < BATCH_ROWS; row++) {
        g_string_append(sql, row ? ", (?" : "(?");
        for (unsigned column = 1; column < columns; column++)
            g_string_append(sql, ", ?");
        g_string_append_c(sql, ')');
    }
    return database_prepare(database, sql->str);
}

Appender *appender_new(Definitions *definitions, const EventTable *table)
{
    Appender *appender = g_new0(Appender, 1);
    appender->definitions = definitions;
    appender->fields = schema_fields(table);
    appender->insert = prepare_batch(definitions->database, table->name, appender->fields->len);
    return appender;
}

void appender_free(Appender *appender)
{
    sqlite3_finalize(appender->insert);
    g_ptr_array_unref(appender->fields);
    g_free(appender);
}

static Value value_of(Definitions *definitions, FieldType type, const void *field)
{
    switch (type) {
    case FIELD_NUMBER:
        return value_number(*(const int64_t *)field);
    case FIELD_ID:
        return value_id(*(const int64_t *)field);
    case FIELD_OPTIONAL:
        return value_optional(*(const int64_t *)field);
    case FIELD_WORD:
        return value_string(*(const char *const *)field);
    case FIELD_NAME:
        return value_id(definitions_name(definitions, *(const char *const *)field));
    case FIELD_STACK:
        return value_id(definitions_stack(definitions, *(const Stack *const *)field));
    default:
        return value_text(((const TraceText *)field)->data, ((const TraceText *)field)->size);
    }
}

void appender_add(Appender *appender, const TraceRecord *record)
{
    const unsigned columns = appender->fields->len;
    for (unsigned column = 0; column < columns; column++) {
        const Field *field = appender->fields->pdata[column];
        const Value value =
            value_of(appender->definitions, field->type, (const char *)record + field->offset);
        if (value.type != SQLITE_NULL)
            database_check(appender->definitions->database,
                           value_bind(value, appender->insert, appender->rows * columns + column + 1));
    }
    if (++appender->rows == BATCH_ROWS)
        appender_flush(appender);
}

void appender_flush(Appender *appender)
{
    if (!appender->rows || !appender->insert)
        return;
    database_step(appender->definitions->database, appender->insert);
    sqlite3_clear_bindings(appender->insert);
    appender->rows = 0;
}
