/* Slurm's topology.conf for the tree plugin: "SwitchName=leaf1 Nodes=cn[01-18]", one switch a line. */
#include "sim/platform/formats/formats.h"
#include "sim/platform/hostlist.h"
#include "sim/platform/root.h"

#include <string.h>

enum { MOST_LEVELS = 64 };

typedef enum { KEY_NAME, KEY_NODES, KEY_SWITCHES, KEY_LINK_SPEED, KEYS } Key;
static const char *const KEY_NAMES[KEYS + 1] = {"SwitchName", "Nodes", "Switches", "LinkSpeed"};

static const char BLANKS[] = " \t";
static const char NO_BREAK_SPACE[] = "\xc2\xa0"; /* as in a file pasted from a web page */

typedef struct {
    long line;
    char *values[KEYS];
    GArray *children; /* of int */
    int hosts;        /* those that are not on an earlier switch too */
    bool has_parent;
    bool is_open;  /* the search for cycles is below it */
    int height;    /* 0 until that search has left it */
    int last_seen; /* from which top switch, counted from 1 */
} Record;

typedef struct {
    Platform *platform;
    GPtrArray *records; /* by switch */
    long line;          /* to blame */
    GError **error;
} Reader;

static void free_record(void *pointer)
{
    Record *record = pointer;
    for (Key key = 0; key < KEYS; key++)
        g_free(record->values[key]);
    g_array_unref(record->children);
    g_free(record);
}

static Record *record_of(const Reader *reader, int at)
{
    return reader->records->pdata[at];
}

/* ---- Lines */

static bool find_key(const char *word, Key *key, GError **error)
{
    for (*key = 0; *key < KEYS; ++*key)
        if (g_ascii_strcasecmp(word, KEY_NAMES[*key]) == 0)
            return true;
    if (g_ascii_strcasecmp(word, "BlockName") == 0 || g_ascii_strcasecmp(word, "RingName") == 0)
        return fail(error, STATUS_BAD_INPUT,
                    "%s belongs to a topology without switches; only SwitchName lines can be read", word);
    return fail_unknown(error, "key", word, KEY_NAMES);
}

/* Steps over a value, which may be quoted. A blank after a comma does not end it. */
static char *take_value(const char **cursor)
{
    const bool is_quoted = **cursor == '"';
    const char *start = *cursor + is_quoted, *end = start + strcspn(start, is_quoted ? "\"" : BLANKS);
    while (!is_quoted && *end && end > start && end[-1] == ',') {
        const char *next = end + strspn(end, BLANKS);
        const size_t length = strcspn(next, BLANKS);
        if (memchr(next, '=', length))
            break;
        end = next + length;
    }
    *cursor = end + (is_quoted && *end);
    return g_strndup(start, end - start);
}

static bool read_fields(const char *cursor, Record *record, GError **error)
{
    while (*(cursor += strspn(cursor, BLANKS))) {
        g_autofree char *word = g_strndup(cursor, strcspn(cursor, "= \t"));
        cursor += strlen(word);
        cursor += strspn(cursor, BLANKS);
        Key key;
        if (*cursor++ != '=')
            return fail(error, STATUS_BAD_INPUT, "expected KEY=VALUE, not '%.80s'", word);
        if (!find_key(word, &key, error))
            return false;
        if (record->values[key])
            return fail(error, STATUS_BAD_INPUT, "%s appears twice", KEY_NAMES[key]);
        cursor += strspn(cursor, BLANKS);
        record->values[key] = take_value(&cursor);
        if (!*record->values[key] || strchr(record->values[key], '='))
            return fail(error, STATUS_BAD_INPUT, "%s needs a value, not '%.80s'", KEY_NAMES[key],
                        record->values[key]);
    }
    return true;
}

static bool read_record(Reader *reader, const char *line)
{
    Record *record = g_new(Record, 1);
    *record = (Record){.line = reader->line, .children = g_array_new(FALSE, FALSE, sizeof(int))};
    g_ptr_array_add(reader->records, record);
    if (!read_fields(line, record, reader->error))
        return false;
    const char *name = record->values[KEY_NAME];
    Node node;
    if (!name)
        return fail(reader->error, STATUS_BAD_INPUT, "the line has no SwitchName");
    if (fabric_find(reader->platform, NODE_SWITCH, name, &node))
        return fail(reader->error, STATUS_BAD_INPUT, "the switch %s is on line %ld already", name,
                    record_of(reader, node.index)->line);
    if (!record->values[KEY_NODES] == !record->values[KEY_SWITCHES])
        return fail(reader->error, STATUS_BAD_INPUT, "a switch has either Nodes or Switches, and this has %s",
                    record->values[KEY_NODES] ? "both" : "neither");
    return fabric_node(reader->platform, NODE_SWITCH, name, &node, reader->error);
}

/* A backslash continues a line. */
static bool read_lines(Reader *reader, const char *text)
{
    g_autoptr(GString) whole = g_string_new(NULL);
    for (long number = 1; *text; number++) {
        g_autofree char *line = next_line(&text);
        line[strcspn(line, "#")] = '\0';
        if (!whole->len)
            reader->line = number;
        const bool continues = g_str_has_suffix(g_strchomp(line), "\\");
        g_string_append_len(whole, line, (gssize)strlen(line) - continues);
        if (continues && *text)
            continue;
        g_string_replace(whole, NO_BREAK_SPACE, " ", 0);
        if (whole->str[strspn(whole->str, BLANKS)] && !read_record(reader, whole->str))
            return false;
        g_string_truncate(whole, 0);
    }
    return true;
}

/* ---- Cables */

static bool plug_host(Reader *reader, Node leaf, const char *name)
{
    Node host;
    if (!fabric_node(reader->platform, NODE_HOST, name, &host, reader->error))
        return false;
    record_of(reader, leaf.index)->hosts += !fabric_host_cable(reader->platform, host.index);
    return fabric_connect(reader->platform, host, leaf, speed_host_cable(speed_default()), reader->error);
}

static bool plug_switch(Reader *reader, Node parent, const char *name)
{
    Node child;
    if (!fabric_find(reader->platform, NODE_SWITCH, name, &child))
        return fail_unknown(reader->error, "switch", name, platform_switches(reader->platform));
    record_of(reader, child.index)->has_parent = true;
    g_array_append_val(record_of(reader, parent.index)->children, child.index);
    return fabric_connect(reader->platform, child, parent, speed_trunk(speed_default()), reader->error);
}

static bool connect_record(Reader *reader, int at)
{
    const Record *record = record_of(reader, at);
    const char *hosts = record->values[KEY_NODES];
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    reader->line = record->line;
    if (!hostlist_expand(hosts ? hosts : record->values[KEY_SWITCHES], names, reader->error))
        return false;
    for (unsigned i = 0; i < names->len; i++)
        if (g_hash_table_add(seen, names->pdata[i]) &&
            !(hosts ? plug_host : plug_switch)(reader, (Node){NODE_SWITCH, at}, names->pdata[i]))
            return false;
    return true;
}

/* ---- The shape of the tree */

static bool measure_height(Reader *reader, int at, int depth)
{
    Record *record = record_of(reader, at);
    reader->line = record->line;
    if (record->is_open)
        return fail(reader->error, STATUS_BAD_INPUT, "the switch %s is below itself",
                    record->values[KEY_NAME]);
    if (depth + MAX(record->height, 1) > MOST_LEVELS)
        return fail(reader->error, STATUS_BAD_INPUT, "switches nest at most %d deep", MOST_LEVELS);
    if (record->height)
        return true;
    record->is_open = true;
    int below = 0;
    for (unsigned i = 0; i < record->children->len; i++) {
        const int child = g_array_index(record->children, int, i);
        if (!measure_height(reader, child, depth + 1))
            return false;
        below = MAX(below, record_of(reader, child)->height);
    }
    record->is_open = false;
    record->height = below + 1;
    return true;
}

static int count_hosts_below(const Reader *reader, int at, int search)
{
    Record *record = record_of(reader, at);
    if (record->last_seen == search)
        return 0;
    record->last_seen = search;
    int hosts = record->hosts;
    for (unsigned i = 0; i < record->children->len; i++)
        hosts += count_hosts_below(reader, g_array_index(record->children, int, i), search);
    return hosts;
}

static bool ensure_root(const Reader *reader, const char *path)
{
    Platform *platform = reader->platform;
    g_autoptr(GArray) tops = g_array_new(FALSE, FALSE, sizeof(Node));
    for (int at = 0; at < (int)reader->records->len; at++)
        if (!record_of(reader, at)->has_parent)
            g_array_append_vals(tops, &(Node){NODE_SWITCH, at}, 1);
    if (tops->len == 1)
        platform->root = g_array_index(tops, Node, 0).index;
    for (int i = 0; i < (int)tops->len; i++)
        if (count_hosts_below(reader, g_array_index(tops, Node, i).index, i + 1) ==
            platform_host_count(platform))
            return true;
    return root_add(platform, tops, path, "no switch above all hosts", reader->error);
}

bool slurm_read(Platform *platform, const char *path, const char *text, GError **error)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func(free_record);
    Reader reader = {platform, records, 0, error};
    bool is_sound = read_lines(&reader, text);
    for (int at = 0; is_sound && at < (int)records->len; at++)
        is_sound = connect_record(&reader, at);
    for (int at = 0; is_sound && at < (int)records->len; at++)
        is_sound = measure_height(&reader, at, 0);
    if (!is_sound)
        return fail_at(error, path, reader.line);
    fabric_remark(platform, "%s gives no speeds or cables; assumed one %s cable for each connection", path,
                  speed_default()->name);
    return ensure_root(&reader, path);
}
