#include "sim/debuginfo/globals.h"

#include "sim/check/names.h"
#include "sim/debuginfo/locations.h"

#include <dwarf.h>

enum { DEEPEST_NAMESPACE = 64 };

struct Globals {
    Dwfl_Module *module;
    GHashTable *by_name;    /* to an array of Dwarf_Die */
    GHashTable *by_address; /* to a Dwarf_Die */
};

static void add_variable(Globals *globals, Dwarf_Die *variable)
{
    const char *name = dwarf_diename(variable);
    Dwarf_Op *location;
    if (!name || location_if_fixed(variable, &location) != 1 || location->atom != DW_OP_addr)
        return;
    GArray *namesakes = g_hash_table_lookup(globals->by_name, name);
    if (!namesakes)
        g_hash_table_insert(globals->by_name, (char *)name,
                            namesakes = g_array_new(false, false, sizeof(Dwarf_Die)));
    g_array_append_vals(namesakes, variable, 1);
    g_hash_table_insert(globals->by_address, (void *)location->number, g_memdup2(variable, sizeof *variable));
}

static void read_scope(Globals *globals, Dwarf_Die *scope, int depth)
{
    Dwarf_Die child;
    for (int status = dwarf_child(scope, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
        const int tag = dwarf_tag(&child);
        if (tag == DW_TAG_variable)
            add_variable(globals, &child);
        else if ((tag == DW_TAG_namespace || tag == DW_TAG_module || tag == DW_TAG_common_block) &&
                 depth < DEEPEST_NAMESPACE)
            read_scope(globals, &child, depth + 1);
    }
}

Globals *globals_read(Dwfl_Module *module)
{
    Globals *globals = g_new(Globals, 1);
    *globals =
        (Globals){module, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref),
                  g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    Dwarf_Addr bias;
    for (Dwarf_Die *unit = NULL; module && (unit = dwfl_module_nextcu(module, unit, &bias));)
        read_scope(globals, unit, 0);
    return globals;
}

void globals_free(Globals *globals)
{
    g_hash_table_unref(globals->by_name);
    g_hash_table_unref(globals->by_address);
    g_free(globals);
}

void globals_named(const Globals *globals, const char *name, Dwarf_Die *function, GArray *dies)
{
    const GArray *namesakes = g_hash_table_lookup(globals->by_name, name);
    for (unsigned i = 0; namesakes && i < namesakes->len; i++) {
        Dwarf_Die *variable = &g_array_index(namesakes, Dwarf_Die, i);
        if (variable->cu == function->cu || dwarf_hasattr_integrate(variable, DW_AT_external))
            g_array_append_vals(dies, variable, 1);
    }
}

GVariant *globals_describe(const Globals *globals, TypeTable *types, Dwarf_Addr offset)
{
    GElf_Off within;
    GElf_Sym symbol;
    const char *linked =
        globals->module ? dwfl_module_addrinfo(globals->module, offset, &within, &symbol, NULL, NULL, NULL)
                        : NULL;
    if (!linked || within >= symbol.st_size || GELF_ST_TYPE(symbol.st_info) != STT_OBJECT)
        return g_variant_new(GLOBAL_REPLY, (guint64)offset, (guint64)0, "", 0);

    const guint64 start = offset - within;
    Dwarf_Die *variable = g_hash_table_lookup(globals->by_address, (void *)start);
    g_autofree char *name =
        g_utf8_make_valid(variable ? dwarf_diename(variable) : name_of_symbol(linked), -1);
    return g_variant_new(GLOBAL_REPLY, start, (guint64)symbol.st_size, name,
                         variable ? type_table_type_of(types, variable) : 0);
}
