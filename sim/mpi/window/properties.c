/* What the program may ask a window, or tell it: its group, name, hints, attributes and error handler. */
#include "generated/implementations.h"
#include "sim/mpi/errors.h"
#include "sim/mpi/info.h"
#include "sim/mpi/window/win.h"

void mpi_win_get_group(Call *call, Win *win, MPI_Group *group)
{
    mpi_comm_group(call, win->comm, group);
}

void mpi_win_set_name(Call *call, Win *win, const char *name)
{
    mpi_comm_set_name(call, win->comm, name);
}

void mpi_win_get_name(Call *call, Win *win, char *name, int *length)
{
    mpi_comm_get_name(call, win->comm, name, length);
}

/* ---- Hints ---- */

#define ORDERING_HINT "accumulate_ordering"

static const struct {
    const char *key, *usual;
} HINTS[] = {
    {"no_locks", "false"},  {ORDERING_HINT, "rar,raw,war,waw"}, {"accumulate_ops", "same_op_no_op"},
    {"same_size", "false"}, {"same_disp_unit", "false"},        {"alloc_shared_noncontig", "false"},
};

static unsigned ordering_of(const char *hint)
{
    const unsigned named = (strstr(hint, "rar") ? ORDER_RAR : 0) | (strstr(hint, "raw") ? ORDER_RAW : 0) |
                           (strstr(hint, "war") ? ORDER_WAR : 0) | (strstr(hint, "waw") ? ORDER_WAW : 0);
    return named || g_str_equal(hint, "none") ? named : ORDER_ALL;
}

void win_take_hints(Win *win, const Info *info)
{
    if (!win->hints)
        win->hints = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(HINTS); i++) {
        char *value = info_hint(info, HINTS[i].key);
        if (value)
            g_hash_table_insert(win->hints, (void *)HINTS[i].key, value);
    }
    const char *ordering = g_hash_table_lookup(win->hints, ORDERING_HINT);
    win->member.ordering = ordering ? ordering_of(ordering) : ORDER_ALL;
}

void mpi_win_set_info(G_GNUC_UNUSED Call *call, Win *win, Info *info)
{
    win_take_hints(win, info);
}

void mpi_win_get_info(Call *call, Win *win, MPI_Info *used)
{
    *used = info_new_handle(call);
    Info *info = handle_look_up(call, HANDLE_INFO, *used);
    for (size_t i = 0; i < G_N_ELEMENTS(HINTS); i++) {
        const char *value = g_hash_table_lookup(win->hints, HINTS[i].key);
        mpi_info_set(call, info, HINTS[i].key, value ? value : HINTS[i].usual);
    }
}

/* ---- Attributes ---- */

void mpi_win_set_attr(Call *call, Win *win, int key, void *value)
{
    Comm *comm = comm_ref(win->comm);
    attributes_set(call, HANDLE_WIN, comm->handle, &comm->attributes, key, value);
    comm_unref(comm);
}

void mpi_win_delete_attr(Call *call, Win *win, int key)
{
    Comm *comm = comm_ref(win->comm);
    attributes_delete(call, HANDLE_WIN, comm->handle, &comm->attributes, key);
    comm_unref(comm);
}

void mpi_win_get_attr(Call *call, Win *win, int key, void *value, int *flag)
{
    *flag = true;
    if (key == MPI_WIN_DISP_UNIT)
        attribute_give(call, value, &win->displacement_unit, win->displacement_unit);
    else if (key == MPI_WIN_CREATE_FLAVOR)
        attribute_give(call, value, &win->flavour, win->flavour);
    else if (key == MPI_WIN_MODEL)
        attribute_give(call, value, &win->model, win->model);
    else if (key == MPI_WIN_SIZE)
        attribute_give(call, value, &win->size, win->size);
    else if (key == MPI_WIN_BASE)
        attribute_give(call, value, win->base, win->base == MPI_BOTTOM ? 0 : (MPI_Aint)win->base);
    else
        attributes_get(call, HANDLE_WIN, &win->comm->attributes, key, value, flag);
}

/* ---- Error handlers ---- */

void mpi_win_set_errhandler(Call *call, Win *win, Errhandler *errhandler)
{
    errhandler_set(call, HANDLE_WIN, &win->comm->errhandler, errhandler);
}

void mpi_win_get_errhandler(Call *call, Win *win, MPI_Errhandler *handle)
{
    *handle = errhandler_get(call, win->comm->errhandler);
}

void mpi_win_call_errhandler(Call *call, G_GNUC_UNUSED Win *win, int code)
{
    call_handle_error(call, code);
}
