#include "sim/debuginfo/locations.h"

#include "sim/debuginfo/inquiry.h"

#include <dwarf.h>

static bool is_register(unsigned atom)
{
    return atom >= DW_OP_reg0 && atom <= DW_OP_reg31;
}

/* The operation that adds an offset to a function's frame base; DW_OP_nop if there is none. */
static unsigned frame_base_of(Dwarf_Die *function, Dwarf_Addr address)
{
    Dwarf_Attribute attribute;
    Dwarf_Op *base;
    size_t length;
    if (!function || !dwarf_attr(function, DW_AT_frame_base, &attribute) ||
        dwarf_getlocation_addr(&attribute, address, &base, &length, 1) != 1 || length != 1)
        return DW_OP_nop;
    if (is_register(base->atom))
        return DW_OP_breg0 + (base->atom - DW_OP_reg0);
    return base->atom == DW_OP_call_frame_cfa ? DW_OP_fbreg : DW_OP_nop;
}

static void add_operation(GVariantBuilder *builder, unsigned atom, uint64_t operand)
{
    g_variant_builder_add(builder, "(yx)", (guchar)atom, (gint64)operand);
}

static GVariant *translate(const Dwarf_Op *operations, size_t length, unsigned frame_base)
{
    GVariantBuilder builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(EXPRESSION_FORMAT));
    for (const Dwarf_Op *operation = operations; length--; operation++) {
        if (is_register(operation->atom)) {
            add_operation(&builder, DW_OP_breg0 + (operation->atom - DW_OP_reg0), 0);
            add_operation(&builder, DW_OP_stack_value, 0);
        } else {
            add_operation(&builder, operation->atom == DW_OP_fbreg ? frame_base : operation->atom,
                          operation->number);
        }
    }
    return g_variant_builder_end(&builder);
}

GVariant *location_of_variable(Dwarf_Die *variable, Dwarf_Die *function, Dwarf_Addr address)
{
    Dwarf_Attribute attribute;
    Dwarf_Op *operations = NULL;
    size_t length;
    if (!dwarf_attr_integrate(variable, DW_AT_location, &attribute) ||
        dwarf_getlocation_addr(&attribute, address, &operations, &length, 1) != 1)
        length = 0;
    return translate(operations, length, frame_base_of(function, address));
}

GVariant *location_of_constant(int64_t value)
{
    return translate(&(Dwarf_Op){.atom = DW_OP_consts, .number = (Dwarf_Word)value}, 1, DW_OP_nop);
}

GVariant *location_of_bound(Dwarf_Die *die, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Op *operations = NULL;
    size_t length = 0;
    Dwarf_Word constant;
    if (!dwarf_attr_integrate(die, name, &attribute))
        return translate(NULL, 0, DW_OP_nop);
    if (dwarf_formudata(&attribute, &constant) == 0)
        return location_of_constant((int64_t)constant);
    if (dwarf_getlocation(&attribute, &operations, &length) != 0)
        length = 0;
    return translate(operations, length, DW_OP_fbreg); /* only GCC writes these, and that is its base */
}

size_t location_if_fixed(Dwarf_Die *variable, Dwarf_Op **operations)
{
    Dwarf_Attribute attribute;
    size_t length;
    const bool is_fixed = dwarf_attr_integrate(variable, DW_AT_location, &attribute) &&
                          dwarf_getlocation(&attribute, operations, &length) == 0;
    return is_fixed ? length : 0;
}
