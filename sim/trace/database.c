#include "sim/trace/database.h"

#include <errno.h>
#include <string.h>

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

void database_open(Database *database, const char *path, int flags, const char *vfs)
{
    *database = (Database){.statements = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finalize)};
    g_autofree char *plain = g_strconcat(g_path_is_absolute(path) ? "" : "./", path, NULL);
    database_check(database, sqlite3_open_v2(plain, &database->connection, flags | SQLITE_OPEN_NOMUTEX, vfs));
}

void database_close(Database *database)
{
    g_clear_pointer(&database->statements, g_hash_table_unref);
    g_clear_pointer(&database->connection, sqlite3_close);
    g_clear_pointer(&database->cause, g_free);
}

/* SQLite's own words for most of these are "disk I/O error". */
static int system_error(const Database *database, int result)
{
    if (result == SQLITE_FULL)
        return ENOSPC;
    if (result != SQLITE_IOERR && result != SQLITE_CANTOPEN)
        return 0;
    const int recorded = sqlite3_system_errno(database->connection);
    return recorded ? recorded : errno;
}

void database_check(Database *database, int result)
{
    if (result == SQLITE_OK || database->failure)
        return;
    const int code = system_error(database, result);
    database->failure = result;
    database->system_failed = code != 0;
    database->cause = g_strdup(code ? g_strerror(code) : sqlite3_errmsg(database->connection));
}

void database_reject(Database *database, const char *format, ...)
{
    if (database->failure)
        return;
    va_list arguments;
    va_start(arguments, format);
    database->failure = SQLITE_CORRUPT;
    database->cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void database_script(Database *database, const char *sql)
{
    if (!database->failure)
        database_check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

sqlite3_stmt *database_prepare(Database *database, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    if (!database->failure)
        database_check(database, sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL));
    return statement;
}

bool database_step(Database *database, sqlite3_stmt *statement)
{
    if (database->failure)
        return false;
    const int result = sqlite3_step(statement);
    if (result == SQLITE_ROW)
        return true;
    if (result != SQLITE_DONE)
        database_check(database, result);
    sqlite3_reset(statement);
    return false;
}

sqlite3_stmt *database_query(Database *database, const char *sql, const Value *values, size_t count)
{
    sqlite3_stmt *statement = g_hash_table_lookup(database->statements, sql);
    if (!statement && (statement = database_prepare(database, sql)))
        g_hash_table_insert(database->statements, g_strdup(sql), statement);
    sqlite3_reset(statement);
    for (size_t i = 0; i < count && !database->failure; i++)
        database_check(database, value_bind(values[i], statement, (int)i + 1));
    return statement;
}

Value value_text(const char *text, size_t size)
{
    Value value = value_blob(text, size);
    if (text && g_utf8_validate_len(text, size, NULL))
        value.type = SQLITE_TEXT;
    return value;
}

Value value_string(const char *string)
{
    return value_text(string, string ? strlen(string) : 0);
}

int value_bind(Value value, sqlite3_stmt *statement, int parameter)
{
    switch (value.type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, parameter, value.number);
    case SQLITE_TEXT:
        return sqlite3_bind_text64(statement, parameter, value.data, value.size, SQLITE_TRANSIENT,
                                   SQLITE_UTF8);
    case SQLITE_BLOB:
        return sqlite3_bind_blob64(statement, parameter, value.data, value.size, SQLITE_TRANSIENT);
    default:
        return sqlite3_bind_null(statement, parameter);
    }
}

int64_t column_optional(sqlite3_stmt *row, int column)
{
    return sqlite3_column_type(row, column) == SQLITE_NULL ? -1 : sqlite3_column_int64(row, column);
}

const char *column_string(sqlite3_stmt *row, int column)
{
    return (const char *)sqlite3_column_text(row, column);
}
