#include "sim/check/lifespans.h"

#include "sim/check/symbols.h"

#include <dwarf.h>
#include <string.h>

/* The scopes around an instruction. */
typedef struct {
    Symbols *symbols;
    Dwarf_Addr address;
    GArray *scopes; /* of Dwarf_Die: the real function, then its blocks and inlined functions; may be empty */
} Nest;

static Dwarf_Die *scope_at(const Nest *nest, unsigned depth)
{
    return &g_array_index(nest->scopes, Dwarf_Die, depth);
}

#define FOR_EACH_CHILD(child, parent)                             \
    for (int status = dwarf_child(parent, &(child)); status == 0; \
         status = dwarf_siblingof(&(child), &(child)))

static void descend(const Nest *nest, Dwarf_Die scope)
{
    g_array_append_val(nest->scopes, scope);
    Dwarf_Die child;
    FOR_EACH_CHILD(child, &scope)
        if (dwarf_haspc(&child, nest->address) > 0) {
            descend(nest, child);
            return;
        }
}

static Nest nest_at(const Catalog *catalog, CodeAddress code)
{
    const Nest nest = {catalog_module(catalog, (uint32_t)code.module), code.offset,
                       g_array_new(false, false, sizeof(Dwarf_Die))};
    g_autoptr(GArray) activations = nest.symbols ? symbols_activations(nest.symbols, code.offset) : NULL;
    if (!activations || !activations->len || !g_array_index(activations, Activation, 0).frame.line)
        return nest;
    descend(&nest, g_array_index(activations, Activation, activations->len - 1).function);
    return nest;
}

static void nest_clear(Nest *nest)
{
    g_array_unref(nest->scopes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Nest, nest_clear)

/* ---- Variables ---- */

static const Dwarf_Op *sole_operation(Dwarf_Die *die, unsigned name, Dwarf_Addr address)
{
    Dwarf_Attribute attribute;
    Dwarf_Op *operations;
    size_t length;
    const bool is_known =
        dwarf_getlocation_addr(dwarf_attr(die, name, &attribute), address, &operations, &length, 1) == 1;
    return is_known && length == 1 ? operations : NULL;
}

typedef struct {
    int64_t offset; /* as in a FrameSlot */
    Dwarf_Word size;
} Extent;

static bool find_extent(const Nest *nest, Dwarf_Die *variable, Extent *extent)
{
    enum { FRAME_POINTER_DEPTH = 16 }; /* x86-64's lies below the return address and its own saved value */
    const int tag = dwarf_tag(variable);
    if (tag != DW_TAG_variable && tag != DW_TAG_formal_parameter)
        return false;
    const Dwarf_Op *base = sole_operation(scope_at(nest, 0), DW_AT_frame_base, nest->address);
    const Dwarf_Op *location = sole_operation(variable, DW_AT_location, nest->address);
    if (!base || !location || location->atom != DW_OP_fbreg ||
        (base->atom != DW_OP_call_frame_cfa && base->atom != DW_OP_reg6))
        return false;
    extent->offset = (int64_t)location->number - (base->atom == DW_OP_reg6 ? FRAME_POINTER_DEPTH : 0);
    Dwarf_Attribute attribute;
    Dwarf_Die type;
    return dwarf_formref_die(dwarf_attr_integrate(variable, DW_AT_type, &attribute), &type) &&
           dwarf_aggregate_size(&type, &extent->size) == 0;
}

/* ---- The simulator's question ---- */

/* An optimiser may make one call of two that are alike, and that then lies in only one of their scopes. */
static bool keeps_calls_apart(Dwarf_Die *function)
{
    Dwarf_Die unit;
    Dwarf_Attribute attribute;
    const char *producer =
        dwarf_formstring(dwarf_attr(dwarf_diecu(function, &unit, NULL, NULL), DW_AT_producer, &attribute));
    if (!producer || !g_str_has_prefix(producer, "GNU "))
        return !dwarf_hasattr(function, DW_AT_call_all_calls) &&
               !dwarf_hasattr(function, DW_AT_GNU_all_call_sites);
    const char *level = g_strrstr(producer, " -O");
    return strstr(producer, " -fno-crossjumping") || (strstr(producer, " -") && (!level || level[3] == '0'));
}

static void list_variables(const Nest *nest, Dwarf_Die *scope, Lapsed *lapsed)
{
    Dwarf_Die child;
    Extent extent;
    FOR_EACH_CHILD(child, scope)
        if (lapsed->count < MOST_LAPSED_VARIABLES && find_extent(nest, &child, &extent)) {
            lapsed->variables[lapsed->count].offset = (int32_t)extent.offset;
            lapsed->variables[lapsed->count++].size = (int32_t)extent.size;
        }
}

Answer lifespans_answer(const Catalog *catalog, const Event *question)
{
    Answer answer = {0};
    CodeAddress codes[2];
    if (question->data_size != sizeof codes)
        return answer;
    memcpy(codes, question->data, sizeof codes);
    g_auto(Nest) then = nest_at(catalog, codes[0]);
    g_auto(Nest) now = nest_at(catalog, codes[1]);
    if (!then.scopes->len || !now.scopes->len || !keeps_calls_apart(scope_at(&then, 0)))
        return answer;
    for (unsigned depth = 0; depth < then.scopes->len; depth++)
        if (depth >= now.scopes->len || scope_at(&then, depth)->addr != scope_at(&now, depth)->addr)
            list_variables(&then, scope_at(&then, depth), &answer.lapsed);
    return answer;
}

/* ---- For a report ---- */

static const char *variable_at(const Nest *nest, Dwarf_Die *scope, int64_t offset)
{
    Dwarf_Die child;
    Extent extent;
    FOR_EACH_CHILD(child, scope)
        if (find_extent(nest, &child, &extent) && (Dwarf_Word)(offset - extent.offset) < extent.size)
            return g_intern_string(dwarf_diename(&child));
    return NULL;
}

/* A frame of the function, if the instruction is its own or one that was inlined into it. */
static Frame frame_of(const Nest *nest, const Dwarf_Die *function, Dwarf_Addr address)
{
    g_autoptr(GArray) activations = symbols_activations(nest->symbols, address);
    for (unsigned i = 0; i < activations->len; i++)
        if (g_array_index(activations, Activation, i).function.addr == function->addr)
            return g_array_index(activations, Activation, i).frame;
    return (Frame){0};
}

static int last_line_of(const Nest *nest, Dwarf_Die *scope, const Dwarf_Die *function)
{
    Dwarf_Die unit;
    Dwarf_Lines *lines;
    size_t count = 0;
    dwarf_getsrclines(dwarf_diecu(scope, &unit, NULL, NULL), &lines, &count);
    Frame last = frame_of(nest, function, nest->address);
    for (size_t i = 0; i < count; i++) {
        Dwarf_Addr address;
        if (dwarf_lineaddr(dwarf_onesrcline(lines, i), &address) != 0 || dwarf_haspc(scope, address) <= 0)
            continue;
        const Frame frame = frame_of(nest, function, address);
        if (frame.file == last.file)
            last.line = MAX(last.line, frame.line);
    }
    return last.line;
}

Lifespan lifespan_of(const Catalog *catalog, FrameSlot slot)
{
    g_auto(Nest) nest = nest_at(catalog, slot.code);
    Lifespan lifespan = {0};
    if (!nest.scopes->len)
        return lifespan;
    unsigned depth = nest.scopes->len;
    while (depth > 0 && !lifespan.variable)
        lifespan.variable = variable_at(&nest, scope_at(&nest, --depth), slot.offset);

    unsigned owner = depth;
    while (owner > 0 && dwarf_tag(scope_at(&nest, owner)) != DW_TAG_inlined_subroutine)
        owner--;
    lifespan.function = frame_of(&nest, scope_at(&nest, owner), nest.address).function;
    lifespan.last_line = last_line_of(&nest, scope_at(&nest, depth), scope_at(&nest, owner));
    /* GCC puts the whole body of an inlined function into a block. */
    const bool is_body =
        owner && depth == owner + 1 &&
        lifespan.last_line == last_line_of(&nest, scope_at(&nest, owner), scope_at(&nest, owner));
    lifespan.is_in_block = owner < depth && !is_body;
    return lifespan;
}
