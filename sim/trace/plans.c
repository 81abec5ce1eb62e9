#include "sim/trace/plans.h"

#include <xxhash.h>

const char *const STEP_KIND_NAMES[] = {
    [STEP_SEND] = "send", [STEP_RECEIVE] = "receive", [STEP_COPY] = "copy", [STEP_REDUCE] = "reduce", NULL};
const char *const AREA_NAMES[] = {
    [AREA_INPUT] = "input", [AREA_OUTPUT] = "output", [AREA_SCRATCH] = "scratch", NULL};

/* A row of `steps`, after its plan and position. */
enum {
    STRETCH_COLUMNS = 5,
    FROM = 2,
    TO = FROM + STRETCH_COLUMNS,
    TAG = TO + STRETCH_COLUMNS,
    STEP_COLUMNS = TAG + 2
};

static Value word_of(const char *const *words, unsigned index)
{
    return value_string(index < g_strv_length((char **)words) ? words[index] : words[0]);
}

static void fill_stretch(Value *values, const Stretch *stretch, bool is_used)
{
    const Value all[STRETCH_COLUMNS] = {word_of(AREA_NAMES, stretch->area), value_number(stretch->offset),
                                        value_number(stretch->length), value_number(stretch->first_block),
                                        value_number(stretch->blocks)};
    for (int i = 0; i < STRETCH_COLUMNS; i++)
        values[i] = is_used ? all[i] : value_string(NULL);
}

static void write_step(Database *database, int64_t plan, int64_t position, const StepInfo *step)
{
    Value values[2 + STEP_COLUMNS] = {value_number(plan), value_number(position),
                                      word_of(STEP_KIND_NAMES, step->kind), value_optional(step->peer)};
    fill_stretch(values + 2 + FROM, &step->from, step->kind != STEP_RECEIVE);
    fill_stretch(values + 2 + TO, &step->to, step->kind != STEP_SEND);
    values[2 + TAG] = value_number(step->tag);
    values[2 + TAG + 1] = value_number(step->tag_is_shared != 0);
    database_step(database,
                  database_query(database,
                                 "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                 values, G_N_ELEMENTS(values)));
}

/* Field by field, since padding may hold anything. */
static uint64_t hash_steps(const StepInfo *steps, size_t count)
{
    uint64_t hash = 0;
    for (const StepInfo *step = steps; step < steps + count; step++) {
        const Stretch *from = &step->from, *to = &step->to;
        const int64_t fields[] = {step->kind,   step->peer,         from->area,      from->offset,
                                  from->length, from->first_block,  from->blocks,    to->area,
                                  to->offset,   to->length,         to->first_block, to->blocks,
                                  step->tag,    step->tag_is_shared};
        hash = XXH3_64bits_withSeed(fields, sizeof fields, hash);
    }
    return hash;
}

int64_t plan_write(Database *database, GHashTable *written, const Event *phase)
{
    const StepInfo *steps = phase->data;
    const size_t count = phase->phase.steps;
    if (!count || count > phase->data_size / sizeof(StepInfo))
        return 0;
    void *key = GSIZE_TO_POINTER(hash_steps(steps, count));
    int64_t id = GPOINTER_TO_SIZE(g_hash_table_lookup(written, key));
    if (id)
        return id;
    id = g_hash_table_size(written) + 1;
    g_hash_table_insert(written, key, GSIZE_TO_POINTER(id));
    for (size_t i = 0; i < count; i++)
        write_step(database, id, i, &steps[i]);
    return id;
}

/* The first word stands in for one that is absent. */
static int index_of(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (g_strcmp0(words[i], word) == 0)
            return i;
    return 0;
}

static Stretch read_stretch(sqlite3_stmt *row, int first)
{
    return (Stretch){.area = index_of(AREA_NAMES, column_string(row, first)),
                     .offset = sqlite3_column_int64(row, first + 1),
                     .length = sqlite3_column_int64(row, first + 2),
                     .first_block = sqlite3_column_int(row, first + 3),
                     .blocks = sqlite3_column_int(row, first + 4)};
}

GArray *plan_read(Database *database, int64_t id)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(StepInfo));
    sqlite3_stmt *row = DATABASE_QUERY(
        database,
        "SELECT kind, peer, from_area, from_offset, from_length, from_block, from_blocks, to_area,"
        " to_offset, to_length, to_block, to_blocks, tag, tag_is_shared FROM steps WHERE plan = ? ORDER BY "
        "position",
        value_number(id));
    while (database_step(database, row)) {
        const StepInfo step = {index_of(STEP_KIND_NAMES, column_string(row, 0)),
                               (int32_t)column_optional(row, 1),
                               read_stretch(row, FROM),
                               read_stretch(row, TO),
                               sqlite3_column_int(row, TAG),
                               sqlite3_column_int(row, TAG + 1)};
        g_array_append_val(steps, step);
    }
    return steps;
}
