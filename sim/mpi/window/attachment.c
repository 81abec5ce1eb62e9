#include "sim/mpi/window/attachment.h"

#include "generated/implementations.h"

/* The last one that starts at or below the address, or NULL. */
static Patch *attachment_from(const Win *win, uintptr_t address)
{
    GTreeNode *above = g_tree_upper_bound(win->attachments, (void *)address);
    GTreeNode *node = above ? g_tree_node_previous(above) : g_tree_node_last(win->attachments);
    return node ? g_tree_node_value(node) : NULL;
}

static uintptr_t end_of(const Patch *patch)
{
    return patch ? patch->base + (uintptr_t)patch->bytes : 0;
}

static bool covers(const Win *win, Span span)
{
    for (uintptr_t next; span.low < span.high; span.low = next)
        if ((next = end_of(attachment_from(win, span.low))) <= span.low)
            return false;
    return true;
}

Patch *attachment_holding(const Win *win, Footprint *footprint)
{
    Patch *first = attachment_from(win, footprint->bounds.low);
    if (covers(win, footprint->bounds))
        return first;
    const Spans spans = footprint_spans(footprint);
    for (const Span *span = spans.first; span < spans.end; span++)
        if (!covers(win, *span))
            return NULL;
    return first;
}

void mpi_win_attach(Call *call, Win *win, void *base, MPI_Aint size)
{
    if (!win_has_flavour(call, win, MPI_WIN_FLAVOR_DYNAMIC, "MPI_Win_create_dynamic") ||
        !arg_window_memory(call, base, size))
        return;
    if (size == 0) {
        win->empty_attachments = g_slist_prepend(win->empty_attachments, base);
        return;
    }
    if (end_of(attachment_from(win, (uintptr_t)base + (uintptr_t)size - 1)) > (uintptr_t)base) {
        call_reject(call, MPI_ERR_RMA_ATTACH, "base overlaps memory that is already attached to the window");
        return;
    }
    Patch *patch = patch_new(call, base, size, ++win->attachments_made);
    g_tree_insert(win->attachments, base, patch);
    win_announce(call, win, WINDOW_ATTACHED, patch);
}

void mpi_win_detach(Call *call, Win *win, const void *base)
{
    if (!win_has_flavour(call, win, MPI_WIN_FLAVOR_DYNAMIC, "MPI_Win_create_dynamic"))
        return;
    if (g_slist_find(win->empty_attachments, base)) {
        win->empty_attachments = g_slist_remove(win->empty_attachments, base);
        return;
    }
    Patch *patch = g_tree_lookup(win->attachments, base);
    if (!patch) {
        call_reject(call, MPI_ERR_BASE, "base is not the start of any memory that is attached to the window");
        return;
    }
    g_tree_remove(win->attachments, base);
    win_announce(call, win, WINDOW_DETACHED, patch);
    patch_withdraw(call, patch);
}
