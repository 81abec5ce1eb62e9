#include "sim/variable/lore.h"

#include "sim/run/run.h"

/* What is made from a reply points into it, so it is never freed. Reading one is safe whatever it holds. */
static GVariant *inquire(DebugInquiry inquiry, const char *format)
{
    GByteArray *pieces = g_byte_array_new();
    Answer answer;
    do {
        inquiry.delivered = pieces->len;
        answer = run_ask((QuestionEvent){.kind = QUESTION_DEBUG_INFO}, &inquiry, sizeof inquiry);
        g_byte_array_append(pieces, answer.plan, answer.plan_size);
    } while (answer.plan_size == sizeof answer.plan);
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(pieces);
    return g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(format), bytes, false));
}

static void *key_of(CodeAddress place)
{
    enum { OFFSET_BITS = 48 };
    return (void *)(uintptr_t)(place.module << OFFSET_BITS | place.offset);
}

static Scope read_scope(GVariant *reply, size_t index)
{
    Scope scope;
    gboolean casts;
    g_autoptr(GVariant) variables = NULL;
    g_variant_get_child(reply, index, "(^a&sb*)", &scope.words, &casts, &variables);
    scope.casts = casts;
    scope.variable_count = g_variant_n_children(variables);
    scope.variables = g_new(Variable, scope.variable_count);
    for (size_t i = 0; i < scope.variable_count; i++) {
        Variable *variable = &scope.variables[i];
        g_variant_get_child(variables, i, "(&suu*)", &variable->name, &variable->type, &variable->traits,
                            &variable->location);
    }
    return scope;
}

const ScopeList *lore_scopes(CodeAddress instruction)
{
    static GHashTable *known;
    if (!known)
        known = g_hash_table_new(NULL, NULL);
    ScopeList *list = g_hash_table_lookup(known, key_of(instruction));
    if (list)
        return list;

    GVariant *reply = inquire((DebugInquiry){TOPIC_SCOPES, .place = instruction}, SCOPES_REPLY);
    list = g_new(ScopeList, 1);
    list->count = g_variant_n_children(reply);
    list->scopes = g_new(Scope, list->count);
    for (size_t i = 0; i < list->count; i++)
        list->scopes[i] = read_scope(reply, i);
    g_hash_table_insert(known, key_of(instruction), list);
    return list;
}

static VariableType *read_type(GVariant *reply)
{
    VariableType *type = g_new(VariableType, 1);
    gboolean is_fortran;
    g_autoptr(GVariant) axes = NULL;
    g_autoptr(GVariant) members = NULL;
    g_variant_get(reply, "(&suxbu**)", &type->name, &type->form, &type->size, &is_fortran, &type->target,
                  &axes, &members);
    type->is_fortran = is_fortran;
    type->axis_count = g_variant_n_children(axes);
    type->axes = g_new(ArrayAxis, type->axis_count);
    for (size_t i = 0; i < type->axis_count; i++)
        g_variant_get_child(axes, i, "(***)", &type->axes[i].first, &type->axes[i].last,
                            &type->axes[i].stride);
    type->member_count = g_variant_n_children(members);
    type->members = g_new(TypeMember, type->member_count);
    for (size_t i = 0; i < type->member_count; i++)
        g_variant_get_child(members, i, "(&sxu)", &type->members[i].name, &type->members[i].offset,
                            &type->members[i].type);
    return type;
}

const VariableType *lore_type(VariableTypeId id)
{
    static GHashTable *known;
    if (!known)
        known = g_hash_table_new(NULL, NULL);
    VariableType *type = g_hash_table_lookup(known, GUINT_TO_POINTER(id));
    if (!type)
        g_hash_table_insert(known, GUINT_TO_POINTER(id),
                            type = read_type(inquire((DebugInquiry){TOPIC_TYPE, .type = id}, TYPE_REPLY)));
    return type;
}

static int compare_keys(const void *left, const void *right)
{
    return ((uintptr_t)left > (uintptr_t)right) - ((uintptr_t)left < (uintptr_t)right);
}

const Global *lore_global(CodeAddress byte)
{
    static GTree *known; /* by start; where there is no symbol, a Global of no size stands for the one byte */
    if (!known)
        known = g_tree_new(compare_keys);
    GTreeNode *next = g_tree_upper_bound(known, key_of(byte));
    GTreeNode *node = next ? g_tree_node_previous(next) : g_tree_node_last(known);
    Global *global = node ? g_tree_node_value(node) : NULL;
    if (!global || (uintptr_t)key_of(byte) - (uintptr_t)g_tree_node_key(node) >= MAX(global->size, 1)) {
        global = g_new(Global, 1);
        g_variant_get(inquire((DebugInquiry){TOPIC_GLOBAL, .place = byte}, GLOBAL_REPLY), "(tt&su)",
                      &global->offset, &global->size, &global->name, &global->type);
        g_tree_insert(known, key_of((CodeAddress){global->size ? global->offset : byte.offset, byte.module}),
                      global);
    }
    return global->size ? global : NULL;
}
