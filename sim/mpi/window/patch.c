#include "sim/mpi/window/patch.h"

#include "sim/base/list.h"
#include "sim/memory/late_sends.h"
#include "sim/memory/loan.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/process.h"
#include "sim/mpi/window/contents.h"
#include "sim/mpi/window/hooks.h"
#include "sim/mpi/window/races.h"
#include "sim/rank/context.h"
#include "sim/type/walk.h"
#include "sim/variable/suitability.h"

#include <sys/mman.h>
#include <unistd.h>

PER_RANK static GQueue patches_on_stack;

static bool is_mapped(uintptr_t address, MPI_Aint size)
{
    const uintptr_t lead = address % (uintptr_t)sysconf(_SC_PAGESIZE);
    return address + (uintptr_t)size > address &&
           msync((void *)(address - lead), lead + (size_t)size, MS_ASYNC) == 0;
}

bool arg_window_size(Call *call, MPI_Aint size)
{
    return size >= 0 || call_reject(call, MPI_ERR_SIZE, "size is %td; it must not be negative", size);
}

bool arg_window_memory(Call *call, const void *base, MPI_Aint size)
{
    if (!arg_window_size(call, size))
        return false;
    if (size && (!base || base == MPI_BOTTOM))
        return call_reject(call, MPI_ERR_BASE, "base is %s, but must hold %td bytes",
                           base ? "MPI_BOTTOM" : "a null pointer", size);
    return !size || (bytes_are_suitable(call, "base", base, size) &&
                     (is_mapped((uintptr_t)base, size) ||
                      call_reject(call, MPI_ERR_BASE, "base does not point at %td bytes of memory", size)));
}

static bool is_on_stack(const Patch *patch)
{
    return patch->loan && patch->loan->regions->stack_address;
}

Patch *patch_new(Call *call, const void *base, MPI_Aint size, uint32_t attachment)
{
    Patch *patch = g_rc_box_new(Patch);
    *patch =
        (Patch){call->process->rank, attachment, (uintptr_t)base, size, call->id, .site = call_site(call)};
    const Buffer memory = {patch->base, size, datatype_predefined(call->process, PREDEFINED_BYTE),
                           .name = "base"};
    patch->loan = size ? loan_open_shared(call, &memory) : NULL;
    if (is_on_stack(patch))
        list_append(&patches_on_stack, &patch->stack_link, patch);
    return patch;
}

void patch_withdraw(Call *call, Patch *patch)
{
    races_withdraw(patch);
    contents_forget(patch);
    if (is_on_stack(patch))
        g_queue_unlink(&patches_on_stack, &patch->stack_link);
    if (patch->loan)
        loan_close(g_steal_pointer(&patch->loan), call);
    patch->is_withdrawn = true;
    g_rc_box_release(patch);
}

void windows_check_stack(const Call *call)
{
    if (call->process->stage != STAGE_RUNNING)
        return;
    FOR_EACH_LINK(link, &patches_on_stack)
        loan_settle_region(((const Patch *)link->data)->loan->regions, call->caller);
}

bool patch_has_ended(const Patch *patch)
{
    return patch->is_withdrawn || (patch->loan && patch->loan->regions->has_ended);
}

void patch_copy(const Patch *patch, Copying copying, Buffer buffer, void *packed, int64_t bytes)
{
    const bool has_ended = patch_has_ended(patch);
    if (copying == FROM_WINDOW && has_ended)
        memset(packed, ENDED_STORAGE_BYTE, (size_t)bytes);
    else if (copying == FROM_WINDOW)
        layout_pack(buffer.type->layout, buffer.address, packed, bytes);
    else if (!has_ended)
        layout_unpack(buffer.type->layout, buffer.address, packed, bytes);
}
