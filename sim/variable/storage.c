#include "sim/variable/storage.h"

#include "sim/memory/blocks.h"
#include "sim/rank/context.h"

Storage storage_off_stack(uintptr_t address)
{
    static const FrameState NO_FRAME;
    CodeAddress place;
    uintptr_t module;
    HeapBlock block;
    if (blocks_find(address, &block))
        return (Storage){STORAGE_HEAP, .span = {block.start, block.start + block.size}};
    const Global *global = levels_locate(address, &place, &module) ? lore_global(place) : NULL;
    if (!global)
        return (Storage){0};
    const uintptr_t start = module + global->offset;
    return (Storage){STORAGE_STATIC,
                     {start, start + global->size},
                     global->name,
                     {global->type ? lore_type(global->type) : NULL, start, &NO_FRAME}};
}

bool storage_is_on_stack(uintptr_t address)
{
    PER_RANK static uintptr_t top;
    if (address < (uintptr_t)__builtin_frame_address(0))
        return false;
    if (!top) {
        g_autoptr(Levels) levels = levels_new();
        top = levels_top(levels);
    }
    return address < top;
}

/* Its span is empty unless it owns memory of a known size, of the kind that is looked for. */
static Storage storage_of(const Variable *variable, const FrameState *frame, StorageKind kind)
{
    const Evaluation place = variable->traits & VARIABLE_OWNER
                                 ? expression_evaluate(variable->location, frame, 0)
                                 : (Evaluation){0};
    if (!place.is_known || storage_is_on_stack(place.number) != (kind == STORAGE_STACK))
        return (Storage){0};
    const Object object = {lore_type(variable->type), place.number, frame};
    const int64_t size = object.type->form == FORM_DESCRIPTOR ? -1 : object_size(object);
    return (Storage){kind, {place.number, place.number + (uintptr_t)MAX(size, 0)}, variable->name, object};
}

static uintptr_t length_of(Span span)
{
    return span.high - span.low;
}

/* Variables that overlap, as Fortran's EQUIVALENCE makes them, are one storage under the name of the largest
 * that holds the address. Several inlined functions may share the frame. */
static Storage search_frame(Levels *levels, unsigned first, uintptr_t address, StorageKind kind)
{
    Storage found = {.span = {address, address + 1}};
    Span whole = found.span;
    Level level, innermost;
    levels_get(levels, first, &innermost);
    for (Span before = {0}; !span_holds(before, whole);) {
        before = whole;
        for (unsigned i = first; levels_get(levels, i, &level) && level.frame == innermost.frame; i++)
            for (size_t v = 0; level.scope && v < level.scope->variable_count; v++) {
                const Storage own = storage_of(&level.scope->variables[v], level.frame, kind);
                if (!length_of(own.span) || !spans_meet(own.span, whole))
                    continue;
                whole = (Span){MIN(whole.low, own.span.low), MAX(whole.high, own.span.high)};
                if (span_holds(own.span, found.span))
                    found = own;
            }
    }
    found.span = whole;
    return found;
}

static Storage search_levels(Levels *levels, uintptr_t address, StorageKind kind)
{
    const FrameState *searched = NULL;
    Level level;
    for (unsigned i = 0; levels_get(levels, i, &level); i++) {
        const bool is_passed = kind == STORAGE_STACK && level.frame->cfa <= address;
        if (level.frame == searched || is_passed)
            continue;
        searched = level.frame;
        const Storage found = search_frame(levels, i, address, kind);
        if (found.kind || kind == STORAGE_STACK)
            return found;
    }
    return (Storage){0};
}

Storage storage_at(Levels *levels, uintptr_t address)
{
    if (storage_is_on_stack(address))
        return search_levels(levels, address, STORAGE_STACK);
    Storage storage = storage_off_stack(address);
    const Storage local = storage.kind == STORAGE_STATIC && !storage.object.type
                              ? search_levels(levels, address, STORAGE_STATIC)
                              : (Storage){0};
    if (!local.kind || span_holds(local.span, storage.span))
        return local.kind ? local : storage;
    g_autofree char *name = g_strconcat("the common block of ", local.name, NULL);
    storage.name = local.object.type->is_fortran ? g_intern_string(name) : storage.name;
    return storage;
}
