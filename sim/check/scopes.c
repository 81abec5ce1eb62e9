#include "sim/check/scopes.h"

#include "sim/check/names.h"

#include <dwarf.h>
#include <stdbool.h>
#include <string.h>

/* Damaged debug information may go round in circles. */
enum { DEEPEST_NESTING = 256 };

typedef struct {
    Dwarf_Addr start, end;
    Dwarf_Die function;
} Range;

struct Scopes {
    GArray *ranges;      /* of code, by address */
    GHashTable *parents; /* from a Dwarf_Die's addr to the Dwarf_Die of the nearest scope around it */
};

static bool is_class(int tag)
{
    return tag == DW_TAG_class_type || tag == DW_TAG_structure_type || tag == DW_TAG_union_type;
}

static bool is_scope(int tag)
{
    return is_class(tag) || tag == DW_TAG_namespace || tag == DW_TAG_module || tag == DW_TAG_subprogram;
}

static void add_ranges(Scopes *scopes, Dwarf_Die *function)
{
    Range range = {.function = *function};
    Dwarf_Addr base;
    for (ptrdiff_t next = 0; (next = dwarf_ranges(function, next, &base, &range.start, &range.end)) > 0;)
        if (range.start && range.start < range.end) /* the linker moves what it discards to 0 */
            g_array_append_val(scopes->ranges, range);
}

static void read_children(Scopes *scopes, Dwarf_Die *die, const Dwarf_Die *scope, int depth)
{
    Dwarf_Die child;
    if (depth > DEEPEST_NESTING || dwarf_child(die, &child) != 0)
        return;
    do {
        const int tag = dwarf_tag(&child);
        if (tag == DW_TAG_subprogram)
            add_ranges(scopes, &child);
        if (scope && is_scope(tag))
            g_hash_table_insert(scopes->parents, child.addr, g_memdup2(scope, sizeof *scope));
        if (is_scope(tag) || tag == DW_TAG_lexical_block)
            read_children(scopes, &child, is_scope(tag) ? &child : scope, depth + 1);
    } while (dwarf_siblingof(&child, &child) == 0);
}

static int compare_starts(const void *left, const void *right)
{
    const Range *a = left, *b = right;
    return (a->start > b->start) - (a->start < b->start);
}

Scopes *scopes_read(Dwarf_Die *unit)
{
    Scopes *scopes = g_new(Scopes, 1);
    *scopes =
        (Scopes){g_array_new(false, false, sizeof(Range)), g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    read_children(scopes, unit, NULL, 0);
    g_array_sort(scopes->ranges, compare_starts);
    return scopes;
}

void scopes_free(Scopes *scopes)
{
    g_array_unref(scopes->ranges);
    g_hash_table_unref(scopes->parents);
    g_free(scopes);
}

/* ---- By address ---- */

static int compare_with_range(const void *element, const void *key)
{
    const Range *range = element;
    const Dwarf_Addr address = *(const Dwarf_Addr *)key;
    return (range->start > address) - (range->end <= address);
}

static bool step_into_child_at(Dwarf_Die *die, Dwarf_Addr address)
{
    for (int status = dwarf_child(die, die); status == 0; status = dwarf_siblingof(die, die))
        if (dwarf_haspc(die, address) > 0)
            return true;
    return false;
}

GArray *scopes_functions_at(const Scopes *scopes, Dwarf_Addr address)
{
    GArray *functions = g_array_new(false, false, sizeof(Dwarf_Die));
    unsigned index;
    if (!g_array_binary_search(scopes->ranges, &address, compare_with_range, &index))
        return functions;
    Dwarf_Die die = g_array_index(scopes->ranges, Range, index).function;
    g_array_append_val(functions, die);
    while (step_into_child_at(&die, address))
        if (dwarf_tag(&die) == DW_TAG_inlined_subroutine)
            g_array_append_val(functions, die);
    return functions;
}

/* ---- Names ---- */

/* Code may lie outside the scope that declares its function, and then refers to the declaration. */
static Dwarf_Die declaration_of(Dwarf_Die die)
{
    Dwarf_Attribute link;
    for (int depth = 0; depth < DEEPEST_NESTING; depth++)
        if ((!dwarf_attr(&die, DW_AT_abstract_origin, &link) &&
             !dwarf_attr(&die, DW_AT_specification, &link)) ||
            !dwarf_formref_die(&link, &die))
            break;
    return die;
}

static const Dwarf_Die *parent_of(const Scopes *scopes, Dwarf_Die die)
{
    return g_hash_table_lookup(scopes->parents, declaration_of(die).addr);
}

/* A lambda is the call operator of a class without a name. */
static bool is_lambda(const char *name, const Dwarf_Die *parent)
{
    if (!parent || !g_str_has_prefix(name, "operator()"))
        return false;
    Dwarf_Die class = *parent;
    const char *class_name = dwarf_diename(&class);
    return is_class(dwarf_tag(&class)) && (!class_name || class_name[0] == '<');
}

/* gcc moves an OpenMP region into a function of its own, named after the symbol of the one it was in. */
static bool is_outlined(const char *name)
{
    return strstr(name, "._omp_") != NULL;
}

const char *scopes_function_name(const Scopes *scopes, Dwarf_Die *function)
{
    const char *own = dwarf_diename(function);
    if (!own)
        return NULL;
    if (is_outlined(own))
        return name_of_symbol(own);
    const Dwarf_Die *parent = parent_of(scopes, *function);
    g_autoptr(GString) name = g_string_new(is_lambda(own, parent) ? "lambda" : own);
    for (int depth = 0; parent && depth < DEEPEST_NESTING; parent = parent_of(scopes, *parent), depth++) {
        Dwarf_Die die = *parent;
        const char *scope = dwarf_diename(&die);
        if (scope && scope[0] != '<')
            g_string_prepend(g_string_prepend(name, "::"),
                             is_lambda(scope, parent_of(scopes, *parent)) ? "lambda" : scope);
    }
    return g_intern_string(name->str);
}
