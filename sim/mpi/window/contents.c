#include "sim/mpi/window/contents.h"

#include "sim/base/list.h"
#include "sim/engine/engine.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/process.h"
#include "sim/rank/context.h"
#include "sim/run/run.h"

#include <string.h>

/* A dynamic window may have an attachment for each node of a list, and a call must not cost that many. */
enum { PATCHES_PER_CALL = 16, MOST_BYTES = 1 << 20 };

typedef struct Mirror {
    WindowId window;
    Buffer memory;
    GList link;
    unsigned char copy[];
} Mirror;

PER_RANK static GQueue own_patches;

static void announce(const Patch *patch, size_t low, size_t high)
{
    const Mirror *mirror = patch->mirror;
    engine_emit(run_engine(), patch->rank,
                &(Event){EVENT_CONTENTS, .data = mirror->copy + low, .data_size = high - low,
                         .contents = {mirror->window, patch->attachment, (int64_t)low}});
}

void contents_follow(Patch *patch, WindowId window)
{
    const int64_t bytes = MIN(MIN(patch->bytes, run_payload_cap()), MOST_BYTES);
    if (!bytes || !run_wants(EVENT_CONTENTS))
        return;
    Mirror *mirror = patch->mirror = g_malloc(sizeof *mirror + (size_t)bytes);
    *mirror = (Mirror){
        window, .memory = {patch->base, bytes, .type = datatype_predefined(process_self(), PREDEFINED_BYTE)}};
    list_append(&own_patches, &mirror->link, patch);
    patch_copy(patch, FROM_WINDOW, mirror->memory, mirror->copy, bytes);
    announce(patch, 0, (size_t)bytes);
}

void contents_forget(Patch *patch)
{
    if (patch->mirror)
        g_queue_unlink(&own_patches, &patch->mirror->link);
    g_clear_pointer(&patch->mirror, g_free);
}

void contents_update(const Patch *patch)
{
    enum { WORD_BYTES = 4 };
    Mirror *mirror = patch->mirror;
    if (!mirror)
        return;
    const size_t size = (size_t)mirror->memory.count;
    g_autofree unsigned char *now = g_malloc(size);
    patch_copy(patch, FROM_WINDOW, mirror->memory, now, (int64_t)size);
    if (memcmp(now, mirror->copy, size) == 0)
        return;
    size_t low = 0, high = size;
    while (now[low] == mirror->copy[low])
        low++;
    while (now[high - 1] == mirror->copy[high - 1])
        high--;
    memcpy(mirror->copy, now, size);
    announce(patch, low - low % WORD_BYTES, MIN(high + -high % WORD_BYTES, size));
}

void contents_update_own(void)
{
    const GList *link = own_patches.tail;
    for (int i = 0; link && i < PATCHES_PER_CALL; i++, link = link->prev)
        contents_update(link->data);
}
