#include "sim/variable/overrun.h"

#include "sim/base/text.h"
#include "sim/memory/footprint.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/variable/view.h"

#include <errno.h>
#include <inttypes.h>

enum { MOST_VISITS = 1024 /* of a datatype's parts, which may be shared or nested without limit */ };

typedef struct {
    Levels *levels;
    unsigned visits;
} Inspection;

uintptr_t overrun_anchor(const Buffer *buffer, Span bounds)
{
    return buffer->given ? buffer->given : bounds.low;
}

static bool has_addresses(const Recipe *recipe)
{
    return recipe->combiner == MPI_COMBINER_STRUCT || recipe->combiner == MPI_COMBINER_HINDEXED ||
           recipe->combiner == MPI_COMBINER_HINDEXED_BLOCK;
}

static bool may_scatter(const Datatype *type)
{
    for (unsigned depth = 0; !type->permanent && depth < MOST_VISITS;
         depth++, type = type->recipe->parts[0]) {
        const Recipe *recipe = type->recipe;
        if (has_addresses(recipe) || (recipe->combiner == MPI_COMBINER_HVECTOR && recipe->integers[0] == 2))
            return true;
    }
    return !type->permanent;
}

bool overrun_may_scatter(const Buffer *buffer)
{
    return may_scatter(buffer->type);
}

static char *name_of(Levels *levels, const Storage *storage, uintptr_t anchor)
{
    if (storage->name)
        return g_strdup(storage->name);
    g_auto(View) view = view_nearest(levels, storage, anchor);
    return view.path ? g_strconcat("the heap block of ", view.path->str, NULL) : g_strdup("a heap block");
}

static char *describe(Levels *levels, const Storage *storage, uintptr_t anchor, Span data)
{
    g_autofree char *name = name_of(levels, storage, anchor);
    const Span room = storage->span;
    const bool is_before = data.low < room.low;
    const uint64_t excess = is_before ? room.low - data.low : data.high - room.high,
                   size = room.high - room.low;
    return g_strdup_printf("%s %" PRIu64 " byte%s %s %s, which has %" PRIu64 " byte%s",
                           is_before ? "starts" : "runs", excess, plural((int64_t)excess),
                           is_before ? "before" : "past the end of", name, size, plural((int64_t)size));
}

static Span bounds_of(Buffer buffer)
{
    return footprint_of(&buffer, 1).bounds;
}

static bool is_unmapped(uintptr_t address)
{
    uintptr_t byte;
    return !peek(address, 1, &byte) && errno == EFAULT;
}

/* A v form's displacement may be the distance to another allocation, which no miscount would hit exactly. */
static bool starts_own_block(Levels *levels, const Buffer *buffer, Span data)
{
    const Storage storage = storage_at(levels, data.low);
    return buffer->address != buffer->given && storage.kind == STORAGE_HEAP && storage.span.low == data.low &&
           span_holds(storage.span, data);
}

static char *inspect(Inspection *inspection, Buffer buffer);

/* Of one element: each block must stay within the storage in which it starts. */
static char *inspect_parts(Inspection *inspection, Buffer element)
{
    const Recipe *recipe = element.type->recipe;
    const int combiner = recipe->combiner;
    Buffer part = {element.address, combiner == MPI_COMBINER_CONTIGUOUS ? recipe->integers[0] : 1,
                   recipe->parts[0], .given = element.given};
    if (combiner == MPI_COMBINER_CONTIGUOUS || combiner == MPI_COMBINER_DUP ||
        combiner == MPI_COMBINER_RESIZED)
        return inspect(inspection, part);

    char *overrun = NULL;
    for (int i = 0; has_addresses(recipe) && !overrun && i < MIN(recipe->address_count, MOST_VISITS); i++)
        overrun = inspect(inspection,
                          (Buffer){element.address + (uintptr_t)recipe->addresses[i],
                                   recipe->integers[combiner == MPI_COMBINER_HINDEXED_BLOCK ? 1 : 1 + i],
                                   .type = recipe->parts[combiner == MPI_COMBINER_STRUCT ? i : 0]});
    return overrun;
}

static char *inspect(Inspection *inspection, Buffer buffer)
{
    const Span data = bounds_of(buffer);
    if (data.low == data.high || inspection->visits++ > MOST_VISITS)
        return NULL;
    Buffer element = buffer;
    element.count = 1;
    const bool scatters = may_scatter(buffer.type);
    const uintptr_t anchor = scatters ? bounds_of(element).low : overrun_anchor(&buffer, data);
    const Storage storage = storage_at(inspection->levels, anchor);
    if (scatters && !span_holds(storage.span, bounds_of(element)))
        return inspect_parts(inspection, element);
    if (!storage.kind && !buffer.given && is_unmapped(data.low))
        return g_strdup("has a displacement that leads outside the program's memory");
    const bool is_within = !storage.kind || span_holds(storage.span, data) ||
                           starts_own_block(inspection->levels, &buffer, data);
    return is_within ? NULL : describe(inspection->levels, &storage, anchor, data);
}

char *overrun_of(Levels *levels, const Buffer *buffer)
{
    return inspect(&(Inspection){levels, 0}, *buffer);
}
