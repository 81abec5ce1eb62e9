#include "sim/trace/schema.h"

#define CALL "call INTEGER REFERENCES names, "
#define STACK "stack INTEGER REFERENCES stacks"
#define OTHER_STACK "other_stack INTEGER REFERENCES stacks"
#define COMM "comm INTEGER REFERENCES comms, "
#define ENVELOPE \
    CALL STACK ", " COMM "peer INTEGER, tag INTEGER, count INTEGER, type INTEGER REFERENCES types"
#define TRANSFER ENVELOPE ", bytes INTEGER, collective INTEGER"

#define CITED_SITE ", c.call, c.stack"
#define CITED_SUBJECT                                                                               \
    ", ifnull(s.call, r.call) AS call, ifnull(s.comm, r.comm) AS comm, ifnull(s.tag, r.tag) AS tag" \
    ", ifnull(s.collective, r.collective) AS collective"
#define JOIN_SUBJECT "LEFT JOIN sends s ON s.event = e.subject LEFT JOIN receives r ON r.event = e.subject"

const EventTable EVENT_TABLES[EVENT_KINDS] = {
    [EVENT_CALL] = {"call", "calls", .columns = ENVELOPE ", unlisted INTEGER"},
    [EVENT_RETURN] = {"return", "returns", .columns = "entered INTEGER REFERENCES calls, code INTEGER",
                      .cited_columns = CITED_SITE ", c.tag",
                      .joins = "LEFT JOIN calls c ON c.event = e.entered"},
    [EVENT_SEND] = {"send", "sends",
                    .columns = TRANSFER ", protocol TEXT, payload INTEGER REFERENCES payloads"},
    [EVENT_RECEIVE] = {"receive", "receives", .columns = TRANSFER},
    [EVENT_ARRIVAL] = {"arrival", "arrivals", .columns = "send INTEGER REFERENCES sends, packet TEXT",
                       .cited_columns = CITED_SITE ", c.comm, c.tag, c.bytes, c.collective"
                                                   ", iif(e.packet = 'clear', c.peer, c.rank) AS peer",
                       .joins = "LEFT JOIN sends c ON c.event = e.send"},
    [EVENT_MATCH] = {"match", "matches",
                     .columns = "send INTEGER REFERENCES sends, receive INTEGER REFERENCES receives",
                     .cited_columns = CITED_SITE ", s.call AS other_call, s.stack AS other_stack, s.comm"
                                                 ", s.rank AS peer, s.tag, s.bytes, s.collective",
                     .joins = "LEFT JOIN sends s ON s.event = e.send "
                              "LEFT JOIN receives c ON c.event = e.receive"},
    [EVENT_CANCEL] = {"cancel", "cancels", .columns = "subject INTEGER",
                      .cited_columns = CITED_SUBJECT ", ifnull(s.stack, r.stack) AS stack"
                                                     ", iif(s.event, 'send', 'receive') AS role",
                      .joins = JOIN_SUBJECT},
    [EVENT_CHOICE] = {"choice", "choices",
                      .columns = "choice TEXT, ordinal INTEGER, " STACK
                                 ", subject INTEGER, pick INTEGER, candidates TEXT",
                      .cited_columns = CITED_SUBJECT, .joins = JOIN_SUBJECT},
    [EVENT_COLLECTIVE] = {"collective", "collectives",
                          .columns = CALL STACK ", " COMM "collective INTEGER, root INTEGER, flow TEXT, "
                                                "varies INTEGER, op TEXT, " OTHER_STACK ", commutes INTEGER"},
    [EVENT_PHASE] = {"phase", "phases",
                     .columns =
                         "entered INTEGER REFERENCES collectives, " COMM "collective INTEGER, "
                         "algorithm INTEGER REFERENCES names, phase INTEGER, name INTEGER REFERENCES names",
                     .cited_columns = CITED_SITE, .joins = "LEFT JOIN collectives c ON c.event = e.entered"},
    [EVENT_OUTPUT] = {"output", "outputs", .columns = "descriptor INTEGER, text TEXT"},
    [EVENT_MISUSE] = {"misuse", "misuses",
                      .columns = CALL STACK
                      ", fault TEXT, text TEXT, other_call INTEGER REFERENCES names, " OTHER_STACK},
    [EVENT_ERROR] = {"error", "errors", .columns = CALL STACK ", text TEXT, fatal INTEGER"},
    [EVENT_LEAK] = {"leak", "leaks", .columns = "role TEXT, subject INTEGER, " TRANSFER ", " OTHER_STACK},
    [EVENT_EXIT] = {"exit", "exits", .columns = STACK ", code INTEGER, stage TEXT"},
    [EVENT_ABORT] = {"abort", "aborts", .columns = STACK ", code INTEGER"},
    [EVENT_CRASH] = {"crash", "crashes", .columns = CALL STACK ", fault TEXT, signal INTEGER, text TEXT"},
    [EVENT_REFUSAL] = {"refusal", "refusals", .columns = STACK ", text TEXT"},
    [EVENT_PENDING] = {"pending", "pending",
                       .columns = "role TEXT, subject INTEGER, " TRANSFER
                                  ", protocol TEXT, synchronous INTEGER, awaited INTEGER"},
    [EVENT_STUCK] = {"stuck", "stuck", .columns = CALL STACK ", state TEXT, polls INTEGER"},
    [EVENT_END] = {"end", "ends", .columns = STACK ", outcome TEXT, signal INTEGER"},
};

static const char OTHER_TABLES[] =
    "CREATE TABLE run (mpistep TEXT, command TEXT, directory TEXT, platform TEXT, executable TEXT,"
    " executable_size INTEGER, executable_hash TEXT, ranks INTEGER, events INTEGER, finished INTEGER);"
    "CREATE TABLE arguments (position INTEGER PRIMARY KEY, value TEXT);"
    "CREATE TABLE options (name TEXT PRIMARY KEY, value) WITHOUT ROWID;"
    "CREATE TABLE ranks (rank INTEGER PRIMARY KEY, host TEXT);"
    "CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT);"
    "CREATE TABLE stacks (id INTEGER PRIMARY KEY, place TEXT);"
    "CREATE TABLE frames (" STACK ", depth INTEGER, function TEXT, file TEXT, line INTEGER, module TEXT,"
    " address INTEGER, PRIMARY KEY (stack, depth)) WITHOUT ROWID;"
    "CREATE TABLE types (id INTEGER PRIMARY KEY, description TEXT, basic TEXT, bytes INTEGER);"
    "CREATE TABLE type_parts (type INTEGER REFERENCES types, position INTEGER, count INTEGER,"
    " part INTEGER REFERENCES types, PRIMARY KEY (type, position)) WITHOUT ROWID;"
    "CREATE TABLE comms (id INTEGER PRIMARY KEY, name TEXT, size INTEGER, parent INTEGER REFERENCES "
    "comms, " CALL STACK ");"
    "CREATE TABLE members (" COMM "member INTEGER, rank INTEGER, PRIMARY KEY (comm, member)) WITHOUT ROWID;"
    "CREATE TABLE payloads (id INTEGER PRIMARY KEY, hash TEXT, data BLOB);"
    "CREATE TABLE amounts (event INTEGER REFERENCES collectives, role TEXT, position INTEGER, count INTEGER,"
    " type INTEGER REFERENCES types, PRIMARY KEY (event, role, position)) WITHOUT ROWID;"
    "CREATE TABLE findings (id INTEGER PRIMARY KEY, kind TEXT, severity TEXT, message TEXT,"
    " occurrences INTEGER, ranks TEXT, event INTEGER);"
    "CREATE TABLE finding_lines (finding INTEGER REFERENCES findings, position INTEGER, label TEXT,"
    " rank INTEGER, ranks TEXT, call TEXT, text TEXT, " STACK
    ", PRIMARY KEY (finding, position)) WITHOUT ROWID;";

void schema_create(Database *database)
{
    g_autoptr(GString) tables = g_string_new(OTHER_TABLES);
    g_autoptr(GString) view = g_string_new(NULL);
    for (const EventTable *table = EVENT_TABLES; table < EVENT_TABLES + EVENT_KINDS; table++) {
        if (!table->name)
            continue;
        g_string_append_printf(
            tables, "CREATE TABLE %s (event INTEGER PRIMARY KEY, time INTEGER NOT NULL, rank INTEGER, %s);",
            table->name, table->columns);
        g_string_append_printf(view, "%s SELECT event, time, rank, '%s' AS kind FROM %s",
                               view->len ? " UNION ALL" : "", table->kind, table->name);
    }
    g_string_append_printf(tables, "CREATE VIEW events AS%s ORDER BY event;", view->str);
    database_script(database, tables->str);
}
