#include "sim/debuginfo/locals.h"

#include "sim/debuginfo/locations.h"

#include <dwarf.h>
#include <string.h>

enum { DEEPEST_BLOCK = 256 };

typedef struct {
    const Vantage *vantage;
    TypeTable *types;
    bool has_own_slots;
    GHashTable *names; /* of the locals, which hide globals */
    GVariantBuilder variables;
} Survey;

/* An optimiser lets a variable's place on the stack serve temporaries too, while the variable is idle. GCC
 * records its options, if it records -g. */
static bool keeps_slots_apart(Dwarf_Die *function)
{
    Dwarf_Die unit;
    Dwarf_Attribute attribute;
    const char *producer =
        dwarf_formstring(dwarf_attr(dwarf_diecu(function, &unit, NULL, NULL), DW_AT_producer, &attribute));
    if (!producer || !strstr(producer, " -g"))
        return false;
    const char *level = g_strrstr(producer, " -O"), *reuse = g_strrstr(producer, " -fstack-reuse=");
    return !level || level[3] == '0' || (reuse && g_str_has_prefix(reuse, " -fstack-reuse=none"));
}

static bool is_frame_relative(const Dwarf_Op *operation)
{
    return operation->atom == DW_OP_fbreg ||
           (operation->atom >= DW_OP_breg0 && operation->atom <= DW_OP_breg31);
}

/* A local that is found through a pointer is an array of variable length; a parameter is the caller's. Either
 * pointer may be unset or reused, unless the statement needs it. */
static bool is_owner(const Survey *survey, Dwarf_Die *variable, bool is_named)
{
    Dwarf_Op *location;
    const size_t length = location_if_fixed(variable, &location);
    if (length == 1 && location->atom == DW_OP_addr)
        return true;
    if (!length || !is_frame_relative(location))
        return false;
    if (length == 1)
        return is_named || survey->has_own_slots;
    return length == 2 && location[1].atom == DW_OP_deref && is_named &&
           dwarf_tag(variable) == DW_TAG_variable;
}

static void add_variable(Survey *survey, Dwarf_Die *variable)
{
    const Vantage *vantage = survey->vantage;
    const char *name = dwarf_diename(variable);
    if (!name || !g_utf8_validate(name, -1, NULL) ||
        (dwarf_hasattr(variable, DW_AT_declaration) && !dwarf_hasattr(variable, DW_AT_location)))
        return;
    g_hash_table_add(survey->names, (char *)name);
    const bool is_named = g_strv_contains((const char *const *)vantage->statement.words, name) ||
                          (*vantage->statement.words && g_str_equal(name, "this"));
    const unsigned traits =
        (is_named ? VARIABLE_NAMED : 0) | (is_owner(survey, variable, is_named) ? VARIABLE_OWNER : 0);
    if (traits)
        g_variant_builder_add(&survey->variables, "(suu@" EXPRESSION_FORMAT ")", name,
                              type_table_type_of(survey->types, variable),
                              traits |
                                  (dwarf_tag(variable) == DW_TAG_formal_parameter ? VARIABLE_PARAMETER : 0),
                              location_of_variable(variable, vantage->host, vantage->address));
}

static void add_block(Survey *survey, Dwarf_Die *block, int depth)
{
    Dwarf_Die child;
    for (int status = dwarf_child(block, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
        const int tag = dwarf_tag(&child);
        if (tag == DW_TAG_variable || tag == DW_TAG_formal_parameter)
            add_variable(survey, &child);
        else if (depth < DEEPEST_BLOCK &&
                 (tag == DW_TAG_common_block ||
                  (tag == DW_TAG_lexical_block && dwarf_haspc(&child, survey->vantage->address) > 0)))
            add_block(survey, &child, depth + 1);
    }
}

static void add_named_globals(Survey *survey, const Globals *globals)
{
    g_autoptr(GArray) named = g_array_new(false, false, sizeof(Dwarf_Die));
    for (char **word = survey->vantage->statement.words; *word; word++)
        if (g_hash_table_add(survey->names, *word))
            globals_named(globals, *word, survey->vantage->function, named);
    for (unsigned i = 0; i < named->len; i++)
        add_variable(survey, &g_array_index(named, Dwarf_Die, i));
}

GVariant *locals_describe(const Vantage *vantage, const Globals *globals, TypeTable *types)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    Survey survey = {vantage, types, keeps_slots_apart(vantage->host), names,
                     G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" VARIABLE_FORMAT))};
    add_block(&survey, vantage->function, 0);
    add_named_globals(&survey, globals);
    return g_variant_new("(^asba" VARIABLE_FORMAT ")", vantage->statement.words, vantage->statement.casts,
                         &survey.variables);
}
