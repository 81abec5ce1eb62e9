#include "sim/memory/snapshot.h"

#include "sim/base/spares.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/type/scalar.h"

#include <inttypes.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* A program may post a huge buffer for each of a million small messages. */
enum { ALWAYS_WATCHED = 4 << 10, CREDIT_FACTOR = 8, SURELY_MAPPED = 16 << 10 };
static int64_t credit = INT64_C(256) << 20;

void snapshot_credit(int64_t bytes)
{
    credit += CREDIT_FACTOR * bytes;
}

static void pack(const Footprint *footprint, unsigned char *packed, int64_t bytes)
{
    for (const Buffer *piece = footprint->pieces; bytes > 0; piece++) {
        const int64_t part = MIN(bytes, buffer_bytes(*piece));
        if (piece->section.shape)
            section_pack(piece->section, piece->type->layout, piece->address, packed, part);
        else
            layout_pack(piece->type->layout, piece->address, packed, part);
        packed += part;
        bytes -= part;
    }
}

/* A count that overstates a receive buffer does no harm while messages are short, so reading must do none. */
static bool can_be_read(const LentRegion *region)
{
    const Span bounds = region->footprint.bounds;
    if (region->stack_address && region->footprint.is_solid)
        return bounds.high <= (uintptr_t)region->loan->stack.marks[region->frame + 1].slot;
    if (bounds.high - bounds.low <= SURELY_MAPPED || region->footprint.pieces->address == 0)
        return true;
    const uintptr_t page = bounds.low & -(uintptr_t)getpagesize();
    return msync((void *)page, bounds.high - page, MS_ASYNC) == 0;
}

static int64_t bytes_to_watch(const LentRegion *region)
{
    const int64_t bytes = region->footprint.bytes;
    if (region->use != USE_RECEIVE)
        return bytes;
    const int64_t affordable = can_be_read(region) ? MIN(bytes, MAX(credit, ALWAYS_WATCHED)) : 0;
    credit -= affordable > ALWAYS_WATCHED ? affordable : 0;
    return affordable;
}

void snapshot_take(LentRegion *region)
{
    const int64_t bytes = bytes_to_watch(region);
    region->snapshot = spare_try_take((size_t)bytes);
    region->watched = region->snapshot ? bytes : 0;
    pack(&region->footprint, region->snapshot, region->watched);
}

void snapshot_drop(LentRegion *region)
{
    g_clear_pointer(&region->snapshot, spare_give_back);
    region->watched = 0;
}

/* ---- Comparing ---- */

typedef struct {
    int64_t index;  /* among the basic elements */
    int64_t offset; /* in the packed data */
    BasicType type;
} Element;

static Element element_at(const Footprint *footprint, int64_t byte)
{
    Element element = {0};
    const Buffer *piece = footprint->pieces;
    for (; element.offset + buffer_bytes(*piece) <= byte; element.offset += buffer_bytes(*piece++))
        element.index += piece->count * signature_elements(layout_signature(piece->type->layout));
    const Signature *signature = layout_signature(piece->type->layout);
    int64_t within;
    while ((within = signature_elements_in(signature, byte - element.offset)) < 0)
        byte--;
    return (Element){element.index + within, byte, signature_element(signature, within)};
}

/* MPI_Type_free, which is legal here, makes a handle null. No value is shown, since a handle is an address.
 */
static char *describe_changed_type(const LentRegion *region, const unsigned char *now)
{
    const size_t size = (size_t)datatype_size(region->footprint.pieces->type);
    MPI_Datatype null_in_c = MPI_DATATYPE_NULL;
    const MPI_Fint null_in_fortran = -1;
    const void *null = region->loan->from_fortran ? (const void *)&null_in_fortran : &null_in_c;
    for (size_t i = 0; i < (size_t)region->watched / size; i++)
        if (memcmp(now + i * size, region->snapshot + i * size, size) != 0 &&
            memcmp(now + i * size, null, size) != 0)
            return g_strdup_printf("element %zu of %s is now another datatype",
                                   i + region->loan->from_fortran, region->name);
    return NULL;
}

static char *describe_changed_value(const LentRegion *region, const unsigned char *now)
{
    int64_t byte = 0;
    while (now[byte] == region->snapshot[byte])
        byte++;
    const Element element = element_at(&region->footprint, byte);
    const Scalar *scalar = scalar_named(basic_type_name(element.type));
    const int64_t number = element.index + region->loan->from_fortran;
    if (element.offset + (int64_t)scalar->size > region->watched)
        return g_strdup_printf("element %" PRId64 " of %s has changed", number, region->name);
    g_autofree char *old = scalar_format(scalar, region->snapshot + element.offset);
    g_autofree char *new = scalar_format(scalar, now + element.offset);
    return g_strdup_printf("element %" PRId64 " of %s was %s and is now %s", number, region->name, old, new);
}

char *snapshot_find_change(const LentRegion *region)
{
    if (region->watched <= 0)
        return NULL;
    g_autofree unsigned char *copy = region->footprint.is_solid ? NULL : g_malloc((size_t)region->watched);
    if (copy)
        pack(&region->footprint, copy, region->watched);
    const unsigned char *now = copy ? copy : (const unsigned char *)region->footprint.bounds.low;
    if (memcmp(now, region->snapshot, (size_t)region->watched) == 0)
        return NULL;
    return region->use == USE_TYPES ? describe_changed_type(region, now)
                                    : describe_changed_value(region, now);
}
