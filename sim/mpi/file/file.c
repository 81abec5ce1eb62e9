#include "sim/mpi/file/file.h"

#include "generated/implementations.h"
#include "sim/base/list.h"
#include "sim/base/text.h"
#include "sim/memory/faults.h"
#include "sim/mpi/errors.h"
#include "sim/mpi/process.h"
#include "sim/rank/context.h"

#include <errno.h>
#include <sys/stat.h>

void file_shared_clear(void *box)
{
    FileShared *shared = box;
    g_free(shared->path);
}

static void clear_file(void *box)
{
    File *file = box;
    g_rc_box_release_full(file->shared, file_shared_clear);
    comm_unref(file->comm);
    viewpoint_clear(&file->view);
    g_free(file->name);
}

void file_unref(File *file)
{
    g_rc_box_release_full(file, clear_file);
}

/* ---- Errors ---- */

/* Stands for MPI_FILE_NULL wherever a call's handler is looked up. */
static Comm *null_file_comm(void)
{
    PER_RANK static Comm *comm;
    if (!comm) {
        comm = g_rc_box_new0(Comm);
        comm->errhandler = errhandler_returning();
    }
    return comm;
}

Errhandler *file_use_default_handler(Call *call)
{
    call->comm = null_file_comm();
    return call->comm->errhandler;
}

int file_error_of(int number)
{
    switch (number) {
    case 0:
        return MPI_SUCCESS;
    case ENOENT:
        return MPI_ERR_NO_SUCH_FILE;
    case EEXIST:
        return MPI_ERR_FILE_EXISTS;
    case EISDIR:
    case ELOOP:
    case ENAMETOOLONG:
    case ENOTDIR:
        return MPI_ERR_BAD_FILE;
    case EACCES:
    case EPERM:
        return MPI_ERR_ACCESS;
    case EROFS:
        return MPI_ERR_READ_ONLY;
    case ENOSPC:
        return MPI_ERR_NO_SPACE;
    case EDQUOT:
        return MPI_ERR_QUOTA;
    case EBUSY:
    case ETXTBSY:
        return MPI_ERR_FILE_IN_USE;
    default:
        return MPI_ERR_IO;
    }
}

bool file_succeeds(Call *call, int number)
{
    call_fail(call, file_error_of(number));
    return !number;
}

/* ---- Handles ---- */

PER_RANK static struct {
    SiteId site;
    int error;
    char *name;
} failed_open;

void file_note_failed_open(Call *call, const char *name)
{
    g_free(failed_open.name);
    failed_open.name = text_printable(name, strlen(name));
    failed_open.site = call_site(call);
    failed_open.error = call->error;
}

bool arg_file(Call *call, const char *name, MPI_File handle, File **file)
{
    file_use_default_handler(call);
    if (handle == MPI_FILE_NULL && failed_open.name) {
        const MisuseEvent misuse = {MISUSE_ARGUMENT, .earlier_call = CALL_File_open,
                                    .earlier_site = failed_open.site};
        call_reject_citing(call, MPI_ERR_FILE, misuse,
                           "%s is MPI_FILE_NULL; opening \"%s\" had failed with %s, which MPI only returns",
                           name, failed_open.name, error_name(failed_open.error));
        return false;
    }
    if (!(*file = handle_resolve(call, HANDLE_FILE, name, handle)))
        return false;
    call->comm = (*file)->comm;
    call->event.comm = call->comm->shared->id;
    return true;
}

/* Either way, the call's communicator is then the one that has the handler. */
static bool arg_file_or_null(Call *call, MPI_File handle)
{
    file_use_default_handler(call);
    return handle == MPI_FILE_NULL || arg_file(call, "fh", handle, &(File *){NULL});
}

void mpi_file_set_errhandler(Call *call, MPI_File handle, MPI_Errhandler handler_handle)
{
    Errhandler *errhandler;
    if (arg_file_or_null(call, handle) && arg_errhandler(call, "errhandler", handler_handle, &errhandler))
        errhandler_set(call, HANDLE_FILE, &call->comm->errhandler, errhandler);
}

void mpi_file_get_errhandler(Call *call, MPI_File handle, MPI_Errhandler *errhandler)
{
    if (arg_file_or_null(call, handle))
        *errhandler = errhandler_get(call, call->comm->errhandler);
}

void mpi_file_call_errhandler(Call *call, MPI_File handle, int code)
{
    if (arg_file_or_null(call, handle))
        call_handle_error(call, code);
}

/* ---- What a file allows ---- */

static bool reject_for_mode(Call *call, const File *file, int error, const char *mode, const char *deed)
{
    const MisuseEvent misuse = {MISUSE_ARGUMENT, .earlier_call = CALL_File_open, .earlier_site = file->site};
    return call_reject_citing(call, error, misuse, "fh was opened with %s, which %s", mode, deed);
}

bool file_allows(Call *call, const File *file, bool writing)
{
    if (writing && file->amode & MPI_MODE_RDONLY)
        return reject_for_mode(call, file, MPI_ERR_READ_ONLY, "MPI_MODE_RDONLY", "forbids writing");
    if (!writing && file->amode & MPI_MODE_WRONLY)
        return reject_for_mode(call, file, MPI_ERR_ACCESS, "MPI_MODE_WRONLY", "forbids reading");
    return true;
}

bool file_is_seekable(Call *call, const File *file)
{
    return !(file->amode & MPI_MODE_SEQUENTIAL) ||
           reject_for_mode(call, file, MPI_ERR_UNSUPPORTED_OPERATION, "MPI_MODE_SEQUENTIAL",
                           "allows only shared and ordered reads and writes");
}

bool file_has_one_view(Call *call, const File *file)
{
    const MisuseEvent misuse = {MISUSE_ARGUMENT, .earlier_call = CALL_File_set_view,
                                .earlier_site = file->view.site};
    return !file->shared->views_differ ||
           call_reject_citing(call, MPI_ERR_UNSUPPORTED_OPERATION, misuse,
                              "fh has different views on different ranks, so it has no shared pointer");
}

bool file_has_no_split(Call *call, const File *file)
{
    if (!file->split)
        return true;
    const TransferInfo *begun = &file->split->info;
    const MisuseEvent misuse = {MISUSE_ORDER, .earlier_call = begun->call, .earlier_site = begun->site};
    return call_reject_citing(call, MPI_ERR_OTHER, misuse,
                              "the split collective on this file has not been ended");
}

static void report_pending(Call *call, const TransferInfo *access, bool is_split)
{
    g_autofree char *headline =
        g_strdup_printf("rank %d called %s while its %s on that file was pending", call->process->rank,
                        call_traits(call->id)->name, call_traits(access->call)->name);
    fault_complain(&(Complaint){
        FINDING_CALL_ORDER, .headline = headline,
        .citations = {{"call", call->id, call_site(call)}, {"pending", access->call, access->site}},
        .fix = is_split ? "end the split collective first" : "wait for the request first"});
}

void file_check_idle(Call *call, const File *file)
{
    FOR_EACH_LINK(link, &file->accesses) {
        const Request *request = link->data;
        if (!request->was_seen && !request->is_orphan) {
            report_pending(call, &request->info, request == file->split);
            return;
        }
    }
}

int64_t file_size(Call *call, const File *file)
{
    struct stat status;
    return file_succeeds(call, fstat(file->shared->descriptor, &status) == 0 ? 0 : errno) ? status.st_size
                                                                                          : -1;
}

/* ---- Polling ---- */

PER_RANK static struct {
    CommId file;
    int64_t position, repeats;
} last_look;

void file_note_look(const File *file, int64_t position)
{
    enum { FREE_LOOKS = 16 };
    const CommId id = file->comm->shared->id;
    last_look.repeats = last_look.file == id && last_look.position == position ? last_look.repeats + 1 : 0;
    last_look.file = id;
    last_look.position = position;
    if (last_look.repeats > FREE_LOOKS)
        requests_poll_in_vain();
}

void file_note_change(void)
{
    last_look.repeats = 0;
}
