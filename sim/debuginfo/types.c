#include "sim/debuginfo/types.h"

#include "sim/check/symbols.h"
#include "sim/debuginfo/locations.h"

#include <dwarf.h>

struct TypeTable {
    GArray *dies;    /* by id, from 1 */
    GHashTable *ids; /* by a Dwarf_Die's addr */
};

TypeTable *type_table_new(void)
{
    TypeTable *table = g_new(TypeTable, 1);
    *table = (TypeTable){g_array_new(false, false, sizeof(Dwarf_Die)), g_hash_table_new(NULL, NULL)};
    return table;
}

void type_table_free(TypeTable *table)
{
    g_array_unref(table->dies);
    g_hash_table_unref(table->ids);
    g_free(table);
}

static VariableTypeId id_of(TypeTable *table, const Dwarf_Die *type)
{
    if (!g_hash_table_contains(table->ids, type->addr)) {
        g_array_append_vals(table->dies, type, 1);
        g_hash_table_insert(table->ids, type->addr, GUINT_TO_POINTER(table->dies->len));
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(table->ids, type->addr));
}

static bool follow_type(Dwarf_Die *die, Dwarf_Die *type)
{
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(die, DW_AT_type, &attribute), type);
}

VariableTypeId type_table_type_of(TypeTable *table, Dwarf_Die *die)
{
    Dwarf_Die type;
    return follow_type(die, &type) ? id_of(table, &type) : 0;
}

static bool read_number(Dwarf_Die *die, unsigned name, Dwarf_Word *number)
{
    Dwarf_Attribute attribute;
    return dwarf_formudata(dwarf_attr_integrate(die, name, &attribute), number) == 0;
}

static TypeForm form_of_base(Dwarf_Die *type)
{
    Dwarf_Word encoding = 0;
    read_number(type, DW_AT_encoding, &encoding);
    if (encoding == DW_ATE_boolean)
        return FORM_INTEGER;
    if (dwarf_bytesize(type) == 1)
        return FORM_BYTES;
    return encoding == DW_ATE_signed          ? FORM_SIGNED
           : encoding == DW_ATE_unsigned      ? FORM_UNSIGNED
           : encoding == DW_ATE_float         ? FORM_REAL
           : encoding == DW_ATE_complex_float ? FORM_COMPLEX
                                              : FORM_BYTES;
}

static TypeForm form_of(Dwarf_Die *type)
{
    switch (dwarf_tag(type)) {
    case DW_TAG_base_type:
        return form_of_base(type);
    case DW_TAG_enumeration_type: /* std::byte is one */
        return dwarf_bytesize(type) == 1 ? FORM_BYTES : FORM_INTEGER;
    case DW_TAG_pointer_type:
        return FORM_POINTER;
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
        return FORM_REFERENCE;
    case DW_TAG_array_type:
        return dwarf_hasattr(type, DW_AT_data_location) ? FORM_DESCRIPTOR : FORM_ARRAY;
    case DW_TAG_structure_type:
    case DW_TAG_class_type:
        return dwarf_hasattr(type, DW_AT_declaration) ? FORM_BYTES : FORM_STRUCT;
    default:
        return FORM_BYTES;
    }
}

static GVariant *describe_dimension(Dwarf_Die *range, int64_t default_first)
{
    Dwarf_Word count;
    const bool has_first = dwarf_hasattr(range, DW_AT_lower_bound);
    GVariant *parts[] = {
        has_first ? location_of_bound(range, DW_AT_lower_bound) : location_of_constant(default_first),
        !has_first && read_number(range, DW_AT_count, &count)
            ? location_of_constant((int64_t)(count - 1 + (Dwarf_Word)default_first))
            : location_of_bound(range, DW_AT_upper_bound),
        location_of_bound(range, DW_AT_byte_stride),
    };
    return g_variant_new_tuple(parts, G_N_ELEMENTS(parts));
}

static GVariant *describe_dimensions(Dwarf_Die *type, bool is_fortran)
{
    g_autoptr(GPtrArray) dimensions = g_ptr_array_new();
    Dwarf_Die child;
    for (int status = dwarf_child(type, &child); status == 0; status = dwarf_siblingof(&child, &child))
        if (dwarf_tag(&child) == DW_TAG_subrange_type)
            g_ptr_array_insert(dimensions, is_fortran ? 0 : -1, describe_dimension(&child, is_fortran));
    return g_variant_new_array(G_VARIANT_TYPE(DIMENSION_FORMAT), (GVariant **)dimensions->pdata,
                               dimensions->len);
}

/* Bit fields and virtual bases have no whole bytes at a constant offset, so they go by the type 0. */
static void add_member(TypeTable *table, GVariantBuilder *members, Dwarf_Die *member)
{
    Dwarf_Word offset = 0;
    const bool is_plain =
        read_number(member, DW_AT_data_member_location, &offset) && !dwarf_hasattr(member, DW_AT_bit_size);
    const char *name = dwarf_diename(member);
    g_variant_builder_add(members, MEMBER_FORMAT, name && g_utf8_validate(name, -1, NULL) ? name : "",
                          (gint64)offset, is_plain ? type_table_type_of(table, member) : 0);
}

static GVariant *describe_members(TypeTable *table, Dwarf_Die *type)
{
    GVariantBuilder members = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a" MEMBER_FORMAT));
    Dwarf_Die child;
    for (int status = dwarf_child(type, &child); status == 0; status = dwarf_siblingof(&child, &child))
        if ((dwarf_tag(&child) == DW_TAG_member || dwarf_tag(&child) == DW_TAG_inheritance) &&
            !dwarf_hasattr(&child, DW_AT_declaration))
            add_member(table, &members, &child);
    return g_variant_builder_end(&members);
}

/* An array's size follows from its dimensions, which may vary. */
static int64_t size_of(Dwarf_Die *type, TypeForm form)
{
    if (form == FORM_POINTER || form == FORM_REFERENCE)
        return sizeof(void *);
    Dwarf_Word size;
    const bool is_array = form == FORM_ARRAY || form == FORM_DESCRIPTOR;
    return !is_array && read_number(type, DW_AT_byte_size, &size) ? (int64_t)size : -1;
}

GVariant *type_table_describe(TypeTable *table, VariableTypeId id)
{
    Dwarf_Die type;
    if (!id || id > table->dies->len ||
        dwarf_peel_type(&g_array_index(table->dies, Dwarf_Die, id - 1), &type))
        return g_variant_new(TYPE_REPLY, "void", FORM_VOID, (gint64)-1, false, 0, NULL, NULL);

    const TypeForm form = form_of(&type);
    const bool is_fortran = symbols_is_fortran(&type);
    const char *own_name = form == FORM_POINTER ? "pointer" : dwarf_diename(&type);
    g_autofree char *name = g_utf8_make_valid(own_name ? own_name : "", -1);
    const gint64 size = size_of(&type, form);
    const VariableTypeId target = type_table_type_of(table, &type);
    return g_variant_new("(suxbu@a" DIMENSION_FORMAT "@a" MEMBER_FORMAT ")", name, form, size, is_fortran,
                         target, describe_dimensions(&type, is_fortran), describe_members(table, &type));
}
