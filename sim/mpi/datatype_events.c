/* Datatypes as events cite them: each distinct signature, description and shape is defined once in a run. */
#include "sim/mpi/datatype_internal.h"
#include "sim/run/run.h"
#include "sim/type/shape.h"

/* The ids of all ranks' types, by their definitions: a TypeEvent without its id, and then its data. */
static GHashTable *known_ids;

/* Its parts have their ids. */
static GArray *parts_of(const Datatype *type)
{
    GArray *parts = g_array_new(false, true, sizeof(Amount)); /* cleared, padding and all */
    Amount *last = NULL;
    for (int i = 0; i < type->recipe->part_count; i++) {
        const int64_t copies = datatype_part_copies(type, i);
        if (copies == 0)
            continue;
        const TypeId id = type->recipe->parts[i]->id;
        if (!last || last->type != id) {
            g_array_set_size(parts, parts->len + 1);
            last = &g_array_index(parts, Amount, parts->len - 1);
            last->type = id;
        }
        last->count += copies;
    }
    return parts;
}

static TypeId intern(const Datatype *type)
{
    g_autoptr(GArray) parts = parts_of(type);
    g_autofree char *description = datatype_description(type);
    const bool is_basic = type->recipe->part_count == 0 && type->element != ELEMENT_NONE;
    Event event = {.kind = EVENT_TYPE, .type = {.basic = is_basic ? type->element : -1, .parts = parts->len}};

    g_autoptr(GString) data = g_string_new_len(parts->data, parts->len * sizeof(Amount));
    g_string_append(data, description);
    shape_append(data, type->layout);
    GString *definition = g_string_new_len((const char *)&event.type, sizeof event.type);
    g_autoptr(GBytes) key = g_string_free_to_bytes(g_string_append_len(definition, data->str, data->len));

    if (!known_ids)
        known_ids = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    const TypeId known = GPOINTER_TO_UINT(g_hash_table_lookup(known_ids, key));
    if (known)
        return known;

    const TypeId id = event.type.id = g_hash_table_size(known_ids) + 1;
    g_hash_table_insert(known_ids, g_steal_pointer(&key), GUINT_TO_POINTER(id));
    event.data = data->str;
    event.data_size = data->len;
    run_emit(&event);
    return id;
}

/* Returns whether there were any. They are pushed so that the first comes off first. */
static bool push_parts_without_id(GPtrArray *stack, const Datatype *type)
{
    const guint before = stack->len;
    for (int i = type->recipe->part_count - 1; i >= 0; i--)
        if (!type->recipe->parts[i]->id && datatype_part_copies(type, i) > 0)
            g_ptr_array_add(stack, type->recipe->parts[i]);
    return stack->len > before;
}

TypeId datatype_id(Datatype *type)
{
    if (type->id)
        return type->id;

    /* Not by recursion: types can be nested deeper than a rank's stack would allow. */
    g_autoptr(GPtrArray) stack = g_ptr_array_new();
    g_ptr_array_add(stack, type);
    while (stack->len > 0) {
        Datatype *top = g_ptr_array_index(stack, stack->len - 1);
        if (top->id)
            g_ptr_array_remove_index(stack, stack->len - 1);
        else if (!push_parts_without_id(stack, top))
            top->id = intern(top);
    }
    return type->id;
}
