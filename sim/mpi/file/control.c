/* A file's size, mode, hints and consistency. All ranks see every access at once, which is as much as atomic
 * mode or MPI_File_sync promises. */
#include "generated/implementations.h"
#include "sim/mpi/file/convention.h"
#include "sim/mpi/file/request.h"
#include "sim/mpi/info.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

static int64_t set_size(File *file, int64_t *sizes)
{
    return ftruncate(file->shared->descriptor, *sizes) == 0 ? 0 : errno;
}

static int64_t preallocate(File *file, int64_t *sizes)
{
    return *sizes ? posix_fallocate(file->shared->descriptor, 0, *sizes) : 0;
}

static void resize(Call *call, File *file, MPI_Offset size, FileMotion *motion)
{
    if (size < 0) {
        call_reject(call, MPI_ERR_ARG, "size is %" PRId64 "; it must not be negative", (int64_t)size);
        return;
    }
    if (!file_allows(call, file, true) || !file_is_seekable(call, file))
        return;
    file_check_idle(call, file);
    g_autofree char *terms = g_strdup_printf("size %" PRId64, (int64_t)size);
    FileAgenda agenda = {terms, size, .motion = motion};
    if (file_convene(call, file, &agenda))
        file_succeeds(call, (int)agenda.outcome);
}

void mpi_file_set_size(Call *call, File *file, MPI_Offset size)
{
    resize(call, file, size, set_size);
}

void mpi_file_preallocate(Call *call, File *file, MPI_Offset size)
{
    resize(call, file, size, preallocate);
}

void mpi_file_get_size(Call *call, File *file, MPI_Offset *size)
{
    file_note_look(file, -1);
    *size = file_size(call, file);
}

void mpi_file_get_group(Call *call, File *file, MPI_Group *group)
{
    mpi_comm_group(call, file->comm, group);
}

void mpi_file_get_amode(G_GNUC_UNUSED Call *call, File *file, int *amode)
{
    *amode = file->amode;
}

/* A library may ignore hints, and reports only those in use. */
void mpi_file_set_info(Call *call, File *file, G_GNUC_UNUSED Info *hints)
{
    file_pass_collective(call, file);
}

void mpi_file_get_info(Call *call, File *file, MPI_Info *used)
{
    *used = info_new_handle(call);
    if (strlen(file->name) <= MPI_MAX_INFO_VAL)
        mpi_info_set(call, handle_look_up(call, HANDLE_INFO, *used), "filename", file->name);
}

void mpi_file_set_atomicity(Call *call, File *file, int flag)
{
    if (file_convene(call, file, &(FileAgenda){.terms = flag ? "flag true" : "flag false"}))
        file->is_atomic = flag;
}

void mpi_file_get_atomicity(G_GNUC_UNUSED Call *call, File *file, int *flag)
{
    *flag = file->is_atomic;
}

void mpi_file_sync(Call *call, File *file)
{
    file_check_idle(call, file);
    file_pass_collective(call, file);
}
