#include "sim/trace/schema.h"

#define ENVELOPE "call stack comm peer tag count type"
#define TRANSFER ENVELOPE " bytes collective"

#define JOIN_SUBJECT "LEFT JOIN sends s ON s.event = e.subject LEFT JOIN receives r ON r.event = e.subject"
#define SUBJECT_COLUMNS                                                                             \
    "ifnull(s.call, r.call) AS call, ifnull(s.comm, r.comm) AS comm, ifnull(s.tag, r.tag) AS tag, " \
    "ifnull(s.collective, r.collective) AS collective"

static const CallJoin OF_RETURN = {"LEFT JOIN calls c ON c.event = e.entered", "c.call, c.stack, c.tag"};
static const CallJoin OF_PHASE = {"LEFT JOIN collectives c ON c.event = e.entered", "c.call, c.stack"};
static const CallJoin OF_CHOICE = {JOIN_SUBJECT, SUBJECT_COLUMNS};
static const CallJoin OF_CANCEL = {
    JOIN_SUBJECT,
    SUBJECT_COLUMNS ", ifnull(s.stack, r.stack) AS stack, iif(s.event, 'send', 'receive') AS role",
};
static const CallJoin OF_ARRIVAL = {
    "LEFT JOIN sends s ON s.event = e.send",
    "s.call, s.stack, s.comm, s.tag, s.bytes, s.collective, iif(e.packet = 'clear', s.peer, s.rank) AS peer",
};
static const CallJoin OF_STEER = {"LEFT JOIN sends s ON s.event = e.send",
                                  "s.call, s.stack, s.comm, s.peer, s.tag, s.bytes, s.collective"};
static const CallJoin OF_MATCH = {
    "LEFT JOIN sends s ON s.event = e.send LEFT JOIN receives r ON r.event = e.receive",
    "r.call, r.stack, s.call AS other_call, s.stack AS other_stack, "
    "s.comm, s.tag, s.bytes, s.collective, s.rank AS peer",
};
static const CallJoin OF_EFFECT = {
    "LEFT JOIN accesses a ON a.event = e.subject",
    "a.call, a.stack, a.comm, a.count, a.type, a.bytes, iif(e.step = 'taken', a.rank, a.peer) AS peer, "
    "a.access, a.attachment, a.offset, a.low, a.high, a.writes, a.commutes",
};

const EventTable EVENT_TABLES[EVENT_KINDS] = {
    [EVENT_CALL] = {"call", "calls", .columns = ENVELOPE " unlisted"},
    [EVENT_RETURN] = {"return", "returns", .columns = "entered code", &OF_RETURN},
    [EVENT_SEND] = {"send", "sends", .columns = TRANSFER " protocol payload"},
    [EVENT_RECEIVE] = {"receive", "receives", .columns = TRANSFER},
    [EVENT_ARRIVAL] = {"arrival", "arrivals", .columns = "send packet", &OF_ARRIVAL},
    [EVENT_MATCH] = {"match", "matches", .columns = "send receive", &OF_MATCH},
    [EVENT_CANCEL] = {"cancel", "cancels", .columns = "subject", &OF_CANCEL},
    [EVENT_CHOICE] = {"choice", "choices", .columns = "choice ordinal stack subject pick candidates",
                      &OF_CHOICE},
    [EVENT_COLLECTIVE] = {"collective", "collectives",
                          .columns = "call stack comm collective root flow varies op other_stack commutes"},
    [EVENT_PHASE] = {"phase", "phases", .columns = "entered comm collective algorithm phase name plan",
                     &OF_PHASE},
    [EVENT_WINDOW] = {"window", "windows", .columns = "call stack comm step flavour attachment bytes unit",
                      .since = 3},
    [EVENT_EPOCH] = {"epoch", "epochs",
                     .columns = "call stack comm step epoch entered peer assertions candidates", .since = 3},
    [EVENT_ACCESS] =
        {"access", "accesses",
         .columns =
             "call stack comm peer count type bytes access op attachment offset low high writes commutes",
         .since = 3},
    [EVENT_EFFECT] = {"effect", "effects", .columns = "subject step futile payload", &OF_EFFECT, 3},
    [EVENT_CONTENTS] = {"contents", "contents", .columns = "comm attachment offset bytes payload",
                        .since = 3},
    [EVENT_OBSTACLE] = {"obstacle", "obstacles",
                        .columns = "call stack comm fault peer culprit other_call other_stack", .since = 3},
    [EVENT_STEER] = {"steer", "steers", .columns = "send illegal text", &OF_STEER},
    [EVENT_OUTPUT] = {"output", "outputs", .columns = "descriptor text"},
    [EVENT_MISUSE] = {"misuse", "misuses", .columns = "call stack fault text other_call other_stack"},
    [EVENT_ERROR] = {"error", "errors", .columns = "call stack text fatal"},
    [EVENT_LEAK] = {"leak", "leaks", .columns = "role subject " TRANSFER " other_stack"},
    [EVENT_EXIT] = {"exit", "exits", .columns = "stack code stage"},
    [EVENT_ABORT] = {"abort", "aborts", .columns = "stack code"},
    [EVENT_CRASH] = {"crash", "crashes", .columns = "call stack fault signal text"},
    [EVENT_REFUSAL] = {"refusal", "refusals", .columns = "stack text"},
    [EVENT_PENDING] = {"pending", "pending",
                       .columns = "role subject " TRANSFER " protocol synchronous awaited"},
    [EVENT_STUCK] = {"stuck", "stuck", .columns = "call stack state polls"},
    [EVENT_END] = {"end", "ends", .columns = "stack outcome signal"},
};

static const char OTHER_TABLES[] =
    "CREATE TABLE run (mpistep TEXT, command TEXT, directory TEXT, platform TEXT, scenario TEXT,"
    " seed INTEGER, executable TEXT, executable_size INTEGER, executable_hash TEXT,"
    " links_clock INTEGER, ranks INTEGER, events INTEGER, finished INTEGER, origin TEXT);"
    "CREATE TABLE arguments (position INTEGER PRIMARY KEY, value TEXT);"
    "CREATE TABLE words (position INTEGER PRIMARY KEY, value TEXT);"
    "CREATE TABLE options (name TEXT PRIMARY KEY, value) WITHOUT ROWID;"
    "CREATE TABLE ranks (rank INTEGER PRIMARY KEY, host TEXT);"
    "CREATE TABLE routes (source TEXT, destination TEXT, path TEXT, PRIMARY KEY (source, destination))"
    " WITHOUT ROWID;"
    "CREATE TABLE links (kind TEXT, one TEXT, other TEXT, cables INTEGER, bandwidth INTEGER, latency INTEGER,"
    " PRIMARY KEY (kind, one, other)) WITHOUT ROWID;"
    "CREATE TABLE steps (plan INTEGER, position INTEGER, kind TEXT, peer INTEGER, from_area TEXT,"
    " from_offset INTEGER, from_length INTEGER, from_block INTEGER, from_blocks INTEGER, to_area TEXT,"
    " to_offset INTEGER, to_length INTEGER, to_block INTEGER, to_blocks INTEGER, tag INTEGER, tag_is_shared "
    "INTEGER,"
    " PRIMARY KEY (plan, position)) WITHOUT ROWID;"
    "CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT);"
    "CREATE TABLE stacks (id INTEGER PRIMARY KEY, place TEXT);"
    "CREATE TABLE frames (stack INTEGER REFERENCES stacks, depth INTEGER, function TEXT, file TEXT,"
    " line INTEGER, module TEXT, address INTEGER, PRIMARY KEY (stack, depth)) WITHOUT ROWID;"
    "CREATE TABLE sources (file TEXT PRIMARY KEY, hash TEXT) WITHOUT ROWID;"
    "CREATE TABLE types (id INTEGER PRIMARY KEY, description TEXT, basic TEXT, bytes INTEGER, extent "
    "INTEGER);"
    "CREATE TABLE type_runs (type INTEGER REFERENCES types, position INTEGER, offset INTEGER, length INTEGER,"
    " count INTEGER, stride INTEGER, PRIMARY KEY (type, position)) WITHOUT ROWID;"
    "CREATE TABLE type_parts (type INTEGER REFERENCES types, position INTEGER, count INTEGER,"
    " part INTEGER REFERENCES types, PRIMARY KEY (type, position)) WITHOUT ROWID;"
    "CREATE TABLE comms (id INTEGER PRIMARY KEY, name TEXT, size INTEGER, parent INTEGER REFERENCES comms,"
    " call INTEGER REFERENCES names, stack INTEGER REFERENCES stacks, second_group INTEGER);"
    "CREATE TABLE members (comm INTEGER REFERENCES comms, member INTEGER, rank INTEGER,"
    " PRIMARY KEY (comm, member)) WITHOUT ROWID;"
    "CREATE TABLE passable (send INTEGER PRIMARY KEY REFERENCES sends);"
    "CREATE TABLE payloads (id INTEGER PRIMARY KEY, hash TEXT, data BLOB);"
    "CREATE TABLE amounts (event INTEGER REFERENCES collectives, role TEXT, position INTEGER, count INTEGER,"
    " type INTEGER REFERENCES types, PRIMARY KEY (event, role, position)) WITHOUT ROWID;"
    "CREATE TABLE findings (id INTEGER PRIMARY KEY, kind TEXT, severity TEXT, message TEXT,"
    " occurrences INTEGER, ranks TEXT, event INTEGER);"
    "CREATE TABLE finding_lines (finding INTEGER REFERENCES findings, position INTEGER, label TEXT,"
    " rank INTEGER, ranks TEXT, call TEXT, text TEXT, stack INTEGER REFERENCES stacks,"
    " PRIMARY KEY (finding, position)) WITHOUT ROWID;";

GPtrArray *schema_fields(const EventTable *table)
{
    g_autofree char *columns = g_strconcat("event time rank ", table->columns, NULL);
    g_auto(GStrv) names = g_strsplit(columns, " ", -1);
    GPtrArray *fields = g_ptr_array_new();
    for (char **name = names; *name; name++)
        g_ptr_array_add(fields, (Field *)field_named(*name));
    return fields;
}

static void append_event_table(GString *sql, const EventTable *table)
{
    g_autoptr(GPtrArray) fields = schema_fields(table);
    g_string_append_printf(sql, "CREATE TABLE %s (", table->name);
    for (unsigned i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];
        g_string_append_printf(sql, "%s%s %s", i ? ", " : "", field->name, field->declaration);
    }
    g_string_append(sql, ");");
}

void schema_create(Database *database)
{
    g_autoptr(GString) sql = g_string_new(OTHER_TABLES);
    g_autoptr(GString) view = g_string_new(NULL);
    for (const EventTable *table = EVENT_TABLES; table < EVENT_TABLES + EVENT_KINDS; table++) {
        if (!table->name)
            continue;
        append_event_table(sql, table);
        g_string_append_printf(view, "%s SELECT event, time, rank, '%s' AS kind FROM %s",
                               view->len ? " UNION ALL" : "", table->kind, table->name);
    }
    g_string_append_printf(sql, "CREATE VIEW events AS%s ORDER BY event;", view->str);
    database_script(database, sql->str);
}
