#include "sim/variable/object.h"

#include <inttypes.h>

enum { MOST_AXES = 16, DEEPEST_ARRAY = 16 };

/* An axis with its bounds evaluated. */
typedef struct {
    int64_t first;
    int64_t length; /* -1 if unknown */
    int64_t stride; /* in bytes, and positive */
} Subscript;

typedef struct {
    Subscript subscripts[MOST_AXES];
    int64_t size; /* or -1 */
} Geometry;

Object object_at(Object neighbour, VariableTypeId type, uintptr_t address)
{
    return (Object){lore_type(type), address, neighbour.frame};
}

bool type_is_array(const VariableType *type)
{
    return type->form == FORM_ARRAY || type->form == FORM_DESCRIPTOR;
}

uintptr_t object_start(Object object)
{
    uintptr_t start = object.address;
    return object.type->form != FORM_DESCRIPTOR || peek(object.address, sizeof start, &start) ? start : 0;
}

static bool evaluate(Object array, GVariant *expression, int64_t *number)
{
    const Evaluation result = expression_evaluate(expression, array.frame, array.address);
    if (result.is_known)
        *number = (int64_t)result.number;
    return result.is_known;
}

/* -1 where a factor is unknown, or an unset descriptor makes nonsense of it. */
static int64_t scaled(int64_t count, int64_t unit, int64_t added)
{
    const __int128 result = (__int128)count * unit + added;
    return count < 0 || added < 0 || result > INT64_MAX ? -1 : (int64_t)result;
}

static int64_t size_within(Object object, int depth);

/* False unless every element's place can be told. Only the slowest axis may then be of unknown length. */
static bool measure(Object array, Geometry *geometry, int depth)
{
    const VariableType *type = array.type;
    if (!type->axis_count || type->axis_count > MOST_AXES || depth > DEEPEST_ARRAY)
        return false;
    int64_t stride = geometry->size = size_within(object_at(array, type->target, 0), depth + 1);
    for (size_t i = type->axis_count; i-- > 0;) {
        const ArrayAxis *axis = &type->axes[i];
        int64_t first, last, length;
        if (!evaluate(array, axis->first, &first) ||
            (g_variant_n_children(axis->stride) && !evaluate(array, axis->stride, &stride)) || stride <= 0)
            return false;
        if (!evaluate(array, axis->last, &last) || __builtin_sub_overflow(last, first, &length) ||
            length == INT64_MAX || length++ < 0)
            length = -1;
        geometry->subscripts[i] = (Subscript){first, length, stride};
        geometry->size = scaled(length - 1, stride, geometry->size);
        stride = scaled(length, stride, 0);
    }
    return true;
}

static int64_t size_within(Object object, int depth)
{
    Geometry geometry;
    if (!type_is_array(object.type))
        return object.type->size;
    return measure(object, &geometry, depth) ? geometry.size : -1;
}

int64_t object_size(Object object)
{
    return size_within(object, 0);
}

/* ---- Parts ---- */

static bool enter_element(Object *array, uintptr_t address, GString *path)
{
    Geometry geometry;
    const uintptr_t start = object_start(*array);
    if (address < start || !measure(*array, &geometry, 0) ||
        (geometry.size >= 0 && address - start >= (uintptr_t)geometry.size))
        return false;

    const bool is_fortran = array->type->is_fortran;
    const gssize opening = (gssize)path->len;
    int64_t rest = (int64_t)(address - start);
    for (size_t i = 0; i < array->type->axis_count; i++) {
        const Subscript *subscript = &geometry.subscripts[i];
        const int64_t index = (int64_t)((uint64_t)subscript->first + (uint64_t)(rest / subscript->stride));
        g_autofree char *text = is_fortran ? g_strdup_printf("%" PRId64 "%c", index, i ? ',' : ')')
                                           : g_strdup_printf("[%" PRId64 "]", index);
        g_string_insert(path, is_fortran ? opening : -1, text);
        rest %= subscript->stride;
    }
    if (is_fortran)
        g_string_insert_c(path, opening, '(');
    *array = object_at(*array, array->type->target, address - (uintptr_t)rest);
    return true;
}

bool member_is_internal(const TypeMember *member)
{
    const char *name = member->name;
    return !*name || g_str_equal(name, "_data") || g_str_has_prefix(name, "_M_") ||
           g_str_has_prefix(name, "__");
}

void object_enter_member(Object *object, const TypeMember *member, GString *path)
{
    if (!member_is_internal(member)) {
        if (!g_str_has_suffix(path->str, "->"))
            g_string_append_c(path, object->type->is_fortran ? '%' : '.');
        g_string_append(path, member->name);
    }
    *object = object_at(*object, member->type, object->address + (uintptr_t)member->offset);
}

/* An empty base class shares its address with the next member, so the last one that fits is taken. */
static const TypeMember *member_at(Object object, uintptr_t address)
{
    for (size_t i = object.type->member_count; i-- > 0;) {
        const TypeMember *member = &object.type->members[i];
        const uintptr_t start = object.address + (uintptr_t)member->offset;
        if (address < start || !member->type)
            continue;
        const Object part = object_at(object, member->type, start);
        const int64_t size = part.type->form == FORM_DESCRIPTOR ? 0 : object_size(part);
        if (size < 0 || address - start < (uintptr_t)size)
            return member;
    }
    return NULL;
}

bool object_enter(Object *object, uintptr_t address, GString *path)
{
    if (type_is_array(object->type))
        return enter_element(object, address, path);
    const TypeMember *member = object->type->form == FORM_STRUCT ? member_at(*object, address) : NULL;
    if (member)
        object_enter_member(object, member, path);
    return member != NULL;
}
