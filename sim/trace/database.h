/* An SQLite connection that remembers its first failure.
 *
 * After a failure every statement does nothing and every query is empty, so callers ask once, at the end. */
#pragma once

#include <glib.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    sqlite3 *connection;
    GHashTable *statements; /* by their SQL */
    int failure;            /* an SQLite result code */
    char *cause;
    bool system_failed; /* the cause is the system's, not the content of the file */
} Database;

typedef struct {
    int type; /* SQLITE_INTEGER and so on */
    int64_t number;
    const void *data;
    size_t size;
} Value;

/* `path` is never taken as a URI. Close the database even if it has failed to open. */
void database_open(Database *database, const char *path, int flags, const char *vfs);
void database_close(Database *database);

void database_check(Database *database, int result);
void database_reject(Database *database, const char *format, ...) G_GNUC_PRINTF(2, 3);

void database_script(Database *database, const char *sql);

/* The caller finalizes it. NULL after a failure. */
sqlite3_stmt *database_prepare(Database *database, const char *sql);

/* Whether there is another row. At the end it resets the statement. */
bool database_step(Database *database, sqlite3_stmt *statement);

/* Binds the values to the database's own statement for `sql`, which starts afresh. */
sqlite3_stmt *database_query(Database *database, const char *sql, const Value *values, size_t count);

#define DATABASE_QUERY(database, sql, ...) \
    database_query(database, sql, (Value[]){__VA_ARGS__}, sizeof((Value[]){__VA_ARGS__}) / sizeof(Value))
#define DATABASE_RUN(database, sql, ...) database_step(database, DATABASE_QUERY(database, sql, __VA_ARGS__))

static inline Value value_number(int64_t number)
{
    return (Value){SQLITE_INTEGER, .number = number};
}

/* These two are NULL for 0, and for -1. */
static inline Value value_id(int64_t id)
{
    return (Value){id ? SQLITE_INTEGER : SQLITE_NULL, .number = id};
}

static inline Value value_optional(int64_t number)
{
    return (Value){number != -1 ? SQLITE_INTEGER : SQLITE_NULL, .number = number};
}

static inline Value value_blob(const void *data, size_t size)
{
    return (Value){data ? SQLITE_BLOB : SQLITE_NULL, .data = data, .size = size};
}

/* Text if it is UTF-8, and otherwise a blob, which other readers of SQLite files can take. */
Value value_text(const char *text, size_t size);
Value value_string(const char *string);

/* Copies the value. */
int value_bind(Value value, sqlite3_stmt *statement, int parameter);

/* The inverses. A string lasts until the statement's next step. */
int64_t column_optional(sqlite3_stmt *row, int column);
const char *column_string(sqlite3_stmt *row, int column);
