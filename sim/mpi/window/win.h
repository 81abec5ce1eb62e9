/* Windows as MPI objects. Their protocols are in sim/rma. */
#pragma once

#include "sim/mpi/comm.h"
#include "sim/mpi/window/patch.h"
#include "sim/rma/window.h"

typedef struct Window Window;

typedef struct {
    SiteId site;
    int assertions;
} Fence;

/* One rank's part of a window. Its memory lasts until all members have freed theirs. */
struct Win {
    Window *whole;
    Comm *comm; /* private; it has the window's handle, name, attributes and error handler */
    Member member;
    CallId made_by, freed_by;
    SiteId made_at, freed_at;

    /* The predefined attributes, which the program reads through pointers. */
    void *base;
    MPI_Aint size;
    int displacement_unit, flavour, model;

    Patch *patch;       /* unless it is dynamic */
    GTree *attachments; /* if it is: of Patch, by address */
    uint32_t attachments_made;
    GSList *empty_attachments; /* their addresses, which others may share or cover */
    GHashTable *hints;

    /* A rank may be one fence ahead of another, so its last two are kept, by their ordinals' parity. */
    Fence fences[2];
    unsigned fences_passed;
    Epoch intruder; /* a lock that it has used since its last fence */
    Epoch last_closed;
    uint64_t syncs, memory_hash; /* passive.c's */
    GSList *exposed_writes;      /* races.c's */
};

/* A g_rc_box that all members share. */
struct Window {
    int size;
    bool has_fenced_access; /* some fence epoch has had an operation */
    void *segment;          /* of a shared one */
    Win parts[];
};

static inline Win *win_peer(const Win *win, int member)
{
    return &win->whole->parts[member];
}

static inline Win *win_of(const Member *member)
{
    return OWNER_OF(member, Win, member);
}

static inline int win_rank(const Win *win)
{
    return win->member.party->rank;
}

/* The fence of `win`, as of the last one that `seen_from` has passed. */
static inline const Fence *win_last_fence(const Win *win, const Win *seen_from)
{
    return &win->fences[seen_from->fences_passed % 2];
}

/* Emits the event of a change to the running rank's part. `patch` may be NULL. */
void win_announce(Call *call, const Win *win, WindowChange change, Patch *patch);

/* Rejects the call unless the window is of this MPI_WIN_FLAVOR_, which `maker` makes. */
bool win_has_flavour(Call *call, const Win *win, int flavour, const char *maker);

/* Keeps the hints that the standard defines, and acts on accumulate_ordering. `info` may be NULL. */
void win_take_hints(Win *win, const Info *info);
