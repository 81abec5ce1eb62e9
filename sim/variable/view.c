#include "sim/variable/view.h"

#include <inttypes.h>

enum {
    DEEPEST_PATH = 24,
    MOST_ELEMENTS = 64, /* of an array that may hold the pointer */
    MOST_STEPS = 4096,
};

typedef struct {
    const Scope *scope;
    const Storage *storage;
    uintptr_t address;
    GString *path;
    bool is_parameter;
    unsigned steps;
    View best;
} Search;

void view_clear(View *view)
{
    if (view->path)
        g_string_free(g_steal_pointer(&view->path), true);
}

static bool reaches(const Search *search, uintptr_t start, int64_t size)
{
    if (start > search->address)
        return false;
    if (size >= 0)
        return search->address - start < (uintptr_t)size;
    return start == search->address || (search->storage->kind && start >= search->storage->span.low);
}

/* Of two that start at one place, a typed one says more than a void pointer. */
static void consider(Search *search, Object object, bool is_repeated)
{
    View *best = &search->best;
    const uintptr_t start = is_repeated ? object.address : object_start(object);
    if (!reaches(search, start, is_repeated ? -1 : object_size(object)) ||
        (best->path &&
         (start < best->start || (start == best->start && best->object.type->form != FORM_VOID))))
        return;
    view_clear(best);
    *best = (View){g_string_new(search->path->str), object, start, is_repeated, search->is_parameter};
}

static void step_through_pointer(Object *target, int64_t index, int64_t size, GString *path)
{
    target->address += (uintptr_t)(index * size);
    if (target->type->is_fortran)
        return;
    if (index == 0 && target->type->form == FORM_STRUCT)
        g_string_append(path, "->");
    else
        g_string_append_printf(path, "[%" PRId64 "]", index);
}

static bool may_hold_pointers(const VariableType *type)
{
    for (int depth = 0; type_is_array(type) && depth < DEEPEST_PATH; depth++)
        type = lore_type(type->target);
    return type->form == FORM_POINTER || type->form == FORM_REFERENCE || type->form == FORM_STRUCT;
}

static void explore(Search *search, Object object, int depth);

/* Elements after the first are looked at only as far as their storage is known to go. */
static void explore_target(Search *search, Object target, int depth)
{
    consider(search, target, true);
    const int64_t size = may_hold_pointers(target.type) ? object_size(target) : 0;
    if (size <= 0)
        return;
    const Storage storage = storage_off_stack(target.address);
    const int64_t count = storage.kind ? (int64_t)(storage.span.high - target.address) / size : 1;
    const gsize length = search->path->len;
    for (int64_t i = 0; i < MIN(count, MOST_ELEMENTS); i++) {
        Object element = target;
        step_through_pointer(&element, i, size, search->path);
        explore(search, element, depth + 1);
        g_string_truncate(search->path, length);
    }
}

static void explore_elements(Search *search, Object array, int depth)
{
    const uintptr_t start = object_start(array);
    const int64_t size = object_size(object_at(array, array.type->target, 0));
    const gsize length = search->path->len;
    for (int64_t i = 0; start && size > 0 && i < MOST_ELEMENTS; i++) {
        Object element = array;
        if (!object_enter(&element, start + (uintptr_t)(i * size), search->path))
            break;
        explore(search, element, depth + 1);
        g_string_truncate(search->path, length);
    }
}

static void explore_members(Search *search, Object object, int depth)
{
    const gsize length = search->path->len;
    for (size_t i = 0; i < object.type->member_count; i++) {
        const TypeMember *member = &object.type->members[i];
        if (!member->type ||
            (!member_is_internal(member) && !g_strv_contains(search->scope->words, member->name)))
            continue;
        Object part = object;
        object_enter_member(&part, member, search->path);
        explore(search, part, depth + 1);
        g_string_truncate(search->path, length);
    }
}

static void follow(Search *search, Object pointer, uintptr_t value, int depth)
{
    if (!value || (pointer.type->form != FORM_POINTER && pointer.type->form != FORM_REFERENCE))
        return;
    const Object target = object_at(pointer, pointer.type->target, value);
    if (pointer.type->form == FORM_POINTER) {
        explore_target(search, target, depth);
    } else {
        consider(search, target, false);
        explore(search, target, depth + 1);
    }
}

static void explore(Search *search, Object object, int depth)
{
    if (depth > DEEPEST_PATH || search->steps++ > MOST_STEPS)
        return;
    if (depth == 0 || object.type->form == FORM_DESCRIPTOR)
        consider(search, object, false);
    uintptr_t value;
    if (object.type->form == FORM_STRUCT)
        explore_members(search, object, depth);
    else if (type_is_array(object.type) && may_hold_pointers(object.type))
        explore_elements(search, object, depth);
    else if (may_hold_pointers(object.type) && peek(object.address, sizeof value, &value))
        follow(search, object, value, depth);
}

View view_from(Level level, const Storage *storage, uintptr_t address)
{
    g_autoptr(GString) path = g_string_new(NULL);
    Search search = {level.scope, storage, address, .path = path};
    for (size_t i = 0; level.scope && i < level.scope->variable_count; i++) {
        const Variable *variable = &level.scope->variables[i];
        if (!(variable->traits & VARIABLE_NAMED))
            continue;
        const Evaluation place = expression_evaluate(variable->location, level.frame, 0);
        if (!place.is_known)
            continue;
        const Object object = {lore_type(variable->type), place.number, level.frame};
        g_string_assign(path, variable->name);
        search.is_parameter = variable->traits & VARIABLE_PARAMETER;
        search.steps = 0;
        if (place.is_value)
            follow(&search, object, place.number, 0);
        else
            explore(&search, object, 0);
    }
    return search.best;
}

View view_nearest(Levels *levels, const Storage *storage, uintptr_t address)
{
    View view = {0};
    Level level;
    for (unsigned i = 0; !view.path && levels_get(levels, i, &level); i++) {
        view = view_from(level, storage, address);
        if (view.path && view.object.type->form == FORM_VOID)
            view_clear(&view);
    }
    return view;
}

View view_of_storage(const Storage *storage)
{
    if (!storage->object.type)
        return (View){0};
    return (View){g_string_new(storage->name), storage->object, .start = storage->object.address};
}

Object view_part(const View *view, uintptr_t address, GString *path)
{
    Object part = view->object;
    const int64_t size = object_size(part);
    g_string_assign(path, view->path->str);
    if (address < view->start ||
        (!view->is_repeated && size >= 0 && address - view->start >= (uintptr_t)size))
        return (Object){0};
    if (view->is_repeated && size > 0)
        step_through_pointer(&part, (int64_t)(address - view->start) / size, size, path);
    for (int depth = 0; depth < DEEPEST_PATH && object_enter(&part, address, path);)
        depth++;
    if (g_str_has_suffix(path->str, "->"))
        g_string_truncate(path, path->len - 2);
    return part;
}

char *variable_name_at(uintptr_t address)
{
    g_autoptr(Levels) levels = levels_new();
    const Storage storage = storage_at(levels, address);
    g_auto(View) view = view_nearest(levels, &storage, address);
    if (!view.path)
        view = view_of_storage(&storage);
    if (!view.path)
        return g_strdup(storage.name);
    GString *path = g_string_new(NULL);
    view_part(&view, address, path);
    return g_string_free(path, false);
}
