/* Making and freeing windows. */
#include "sim/mpi/window/win.h"

#include "generated/implementations.h"
#include "sim/memory/faults.h"
#include "sim/mpi/conference.h"
#include "sim/mpi/errors.h"
#include "sim/mpi/process.h"
#include "sim/mpi/window/contents.h"
#include "sim/mpi/window/epoch.h"
#include "sim/mpi/window/epoch_faults.h"
#include "sim/mpi/window/races.h"
#include "sim/rank/turns.h"
#include "sim/run/run.h"
#include "sim/smpi/actors.h"

#include <stdlib.h>

static Party *parties; /* by rank, from the first window on */

static void describe_obstacles(void)
{
    races_conclude();
    for (int rank = 0; rank < run_ranks(); rank++)
        party_describe_obstacle(&parties[rank]);
}

static Party *party_self(void)
{
    if (!parties) {
        engine_track_hearsay(run_engine());
        parties = g_new(Party, run_ranks());
        for (int rank = 0; rank < run_ranks(); rank++)
            party_init(&parties[rank], run_engine(), rank);
        turn_describe_end_with(describe_obstacles);
    }
    return &parties[process_self()->rank];
}

bool arg_win(Call *call, const char *name, MPI_Win handle, Win **win)
{
    *win = handle_resolve(call, HANDLE_WIN, name, handle);
    if (*win && !call->comm) {
        call->comm = (*win)->comm;
        call->event.comm = (*win)->member.window;
    }
    return *win != NULL;
}

bool win_has_flavour(Call *call, const Win *win, int flavour, const char *maker)
{
    const MisuseEvent misuse = {MISUSE_ARGUMENT, .earlier_call = win->made_by, .earlier_site = win->made_at};
    return win->flavour == flavour ||
           call_reject_citing(call, MPI_ERR_RMA_FLAVOR, misuse, "win was not made by %s", maker);
}

void win_announce(Call *call, const Win *win, WindowChange change, Patch *patch)
{
    const Flavour flavour = win->flavour == MPI_WIN_FLAVOR_CREATE     ? FLAVOUR_CREATE
                            : win->flavour == MPI_WIN_FLAVOR_ALLOCATE ? FLAVOUR_ALLOCATE
                            : win->flavour == MPI_WIN_FLAVOR_SHARED   ? FLAVOUR_SHARED
                                                                      : FLAVOUR_DYNAMIC;
    const WindowEvent event = {change,
                               win->member.window,
                               flavour,
                               call->id,
                               call_site(call),
                               patch ? patch->attachment : 0,
                               patch ? patch->bytes : 0,
                               win->displacement_unit};
    run_emit(&(Event){EVENT_WINDOW, .window = event});
    if (patch && (change == WINDOW_CREATED || change == WINDOW_ATTACHED)) {
        races_expose(patch, &event);
        contents_follow(patch, event.window);
    }
}

/* ---- Making ---- */

static void clear_window(void *box)
{
    Window *window = box;
    for (Win *win = window->parts; win < window->parts + window->size; win++)
        if (win->made_by)
            member_clear(&win->member);
    free(window->segment);
}

static int by_address(const void *left, const void *right)
{
    return (left > right) - (left < right);
}

/* The first half of every constructor, which is a collective on the program's communicator. */
static Win *join(Call *call, Comm *parent, int flavour, MPI_Aint size, int displacement_unit)
{
    Comm *comm = comm_duplicate(call, parent);
    errhandler_unref(comm->errhandler);
    comm->errhandler = errhandler_ref(errhandler_default());
    Window *window = conference_commons(call, comm, "window",
                                        sizeof(Window) + (size_t)comm->size * sizeof(Win), clear_window);
    window->size = comm->size;
    Win *win = &window->parts[comm->member];
    *win = (Win){window,
                 comm,
                 .made_by = call->id,
                 .made_at = call_site(call),
                 .size = size,
                 .displacement_unit = displacement_unit,
                 .flavour = flavour,
                 .model = MPI_WIN_UNIFIED};
    member_init(&win->member, party_self(), comm->shared->id);
    return win;
}

/* The second half. Nobody leaves it before all parts can be reached. */
static MPI_Win expose(Call *call, Win *win, void *base, Info *info)
{
    win->base = base;
    if (win->flavour == MPI_WIN_FLAVOR_DYNAMIC)
        win->attachments = g_tree_new(by_address);
    else
        win->patch = patch_new(call, base, win->size, 0);
    win_take_hints(win, info);
    win_announce(call, win, WINDOW_CREATED, win->patch);
    conference_hold(call, win->comm);
    win->comm->handle = handle_new(call, HANDLE_WIN, win);
    return (MPI_Win)win->comm->handle;
}

static bool arg_dimensions(Call *call, MPI_Aint size, int displacement_unit)
{
    if (!arg_window_size(call, size))
        return false;
    return displacement_unit > 0 ||
           call_reject(call, MPI_ERR_DISP, "disp_unit is %d; it must be positive", displacement_unit);
}

static void *allocate(int64_t bytes)
{
    void *memory = calloc(1, (size_t)MAX(bytes, 1));
    if (!memory)
        run_out_of_memory(bytes);
    return memory;
}

void mpi_win_create(Call *call, void *base, MPI_Aint size, int displacement_unit, Info *info, Comm *comm,
                    MPI_Win *handle)
{
    if (arg_intracomm(call, "comm", comm) && arg_dimensions(call, size, displacement_unit) &&
        arg_window_memory(call, base, size))
        *handle = expose(call, join(call, comm, MPI_WIN_FLAVOR_CREATE, size, displacement_unit), base, info);
}

void mpi_win_create_dynamic(Call *call, Info *info, Comm *comm, MPI_Win *handle)
{
    if (arg_intracomm(call, "comm", comm))
        *handle = expose(call, join(call, comm, MPI_WIN_FLAVOR_DYNAMIC, 0, 1), MPI_BOTTOM, info);
}

void mpi_win_allocate(Call *call, MPI_Aint size, int displacement_unit, Info *info, Comm *comm, void *result,
                      MPI_Win *handle)
{
    if (!arg_intracomm(call, "comm", comm) || !arg_dimensions(call, size, displacement_unit))
        return;
    Win *win = join(call, comm, MPI_WIN_FLAVOR_ALLOCATE, size, displacement_unit);
    *handle = expose(call, win, *(void **)result = allocate(size), info);
}

/* ---- Shared memory ---- */

/* All ranks share one address space here, so the run goes on as it would on one host. */
static void check_host(Call *call, const Comm *comm)
{
    const int first = comm_rank_of(comm, 0), rank = call->process->rank;
    if (g_str_equal(actors_host_name(first), actors_host_name(rank)))
        return;
    g_autofree char *headline =
        g_strdup_printf("ranks %d and %d ask for shared memory, but are on different hosts", first, rank);
    fault_complain(&(Complaint){FINDING_INVALID_ARGUMENT, .is_warning = true, .headline = headline,
                                .citations = {{"call", call->id, call_site(call), NULL}},
                                .fix =
                                    "take the communicator from MPI_Comm_split_type, or place the ranks on "
                                    "one host with --per-host"});
}

/* The first member to get here makes the segment, and turns the sizes into offsets. */
static void *place_in_segment(Window *window, MPI_Aint *sizes, int member)
{
    if (!window->segment) {
        Wide total = 0;
        for (int i = 0; i < window->size; i++) {
            const MPI_Aint size = sizes[i];
            sizes[i] = (MPI_Aint)total;
            total = MIN(total + size, INT64_MAX);
        }
        window->segment = allocate((int64_t)total);
    }
    return (char *)window->segment + sizes[member];
}

void mpi_win_allocate_shared(Call *call, MPI_Aint size, int displacement_unit, Info *info, Comm *comm,
                             void *result, MPI_Win *handle)
{
    if (!arg_intracomm(call, "comm", comm) || !arg_dimensions(call, size, displacement_unit))
        return;
    check_host(call, comm);
    MPI_Aint *sizes = conference_contribute(call, comm, &size, sizeof size);
    Win *win = join(call, comm, MPI_WIN_FLAVOR_SHARED, size, displacement_unit);
    *(void **)result = place_in_segment(win->whole, sizes, comm->member);
    g_rc_box_release(sizes);
    *handle = expose(call, win, *(void **)result, info);
}

static const Win *first_with_memory(const Window *window)
{
    for (const Win *win = window->parts; win < window->parts + window->size; win++)
        if (win->size)
            return win;
    return window->parts;
}

void mpi_win_shared_query(Call *call, Win *win, int member, MPI_Aint *size, int *displacement_unit,
                          void *result)
{
    if (!win_has_flavour(call, win, MPI_WIN_FLAVOR_SHARED, "MPI_Win_allocate_shared"))
        return;
    const Win *part = member == MPI_PROC_NULL ? first_with_memory(win->whole) : win_peer(win, member);
    *size = part->size;
    *displacement_unit = part->displacement_unit;
    *(void **)result = part->base;
}

/* ---- Freeing ---- */

static gboolean withdraw_attachment(G_GNUC_UNUSED void *address, void *patch, void *call)
{
    patch_withdraw(call, patch);
    return false;
}

static void withdraw(Call *call, Win *win)
{
    win_announce(call, win, WINDOW_FREED, win->patch);
    if (win->attachments) {
        g_tree_foreach(win->attachments, withdraw_attachment, call);
        g_clear_pointer(&win->attachments, g_tree_unref);
        g_clear_slist(&win->empty_attachments, NULL);
    } else {
        patch_withdraw(call, g_steal_pointer(&win->patch));
    }
    if (win->flavour == MPI_WIN_FLAVOR_ALLOCATE)
        free(win->base);
    win->freed_by = call->id;
    win->freed_at = call_site(call);
}

void mpi_win_free(Call *call, MPI_Win *handle)
{
    Win *win;
    if (!arg_win(call, "win", *handle, &win) || !epochs_are_closed(call, win) ||
        !attributes_delete_all(call, *handle, &win->comm->attributes))
        return;
    MPI_Win freed = g_steal_pointer(handle); /* the variable may lie in the window */
    win_end_fence_epoch(call, win);
    conference_hold(call, win->comm);
    withdraw(call, win);
    handle_free(call, HANDLE_WIN, freed);
    call->comm = NULL;
    comm_unref(win->comm);
    g_hash_table_unref(win->hints);
    g_rc_box_release_full(win->whole, clear_window);
}
