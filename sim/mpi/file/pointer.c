/* A file's own and shared pointers, and offsets in its view. */
#include "generated/implementations.h"
#include "sim/mpi/datatype.h"
#include "sim/mpi/file/convention.h"
#include "sim/mpi/file/file.h"

#include <inttypes.h>

/* -1 if there is none. An empty view has no bytes to lose, so any place in it will do. */
static int64_t position_of(const Viewpoint *view, Wide etypes)
{
    const Wide position = etypes >= 0 && etypes <= INT64_MAX ? etypes * view->etype_bytes : -1;
    if (position < 0 || position > INT64_MAX)
        return -1;
    return !datatype_size(view->filetype) || file_view_reaches(view->bytes, position) ? (int64_t)position
                                                                                      : -1;
}

static bool reject_offset(Call *call, MPI_Offset offset)
{
    return call_reject(call, MPI_ERR_ARG, "offset is %" PRId64 ", which leads %s", (int64_t)offset,
                       offset < 0 ? "to before the start of the view" : "beyond the largest possible file");
}

bool arg_file_offset(Call *call, const File *file, MPI_Offset offset, int64_t *position)
{
    return (*position = position_of(&file->view, offset)) >= 0 || reject_offset(call, offset);
}

static const char *arg_whence(Call *call, int whence)
{
    const char *name = whence == MPI_SEEK_SET   ? "MPI_SEEK_SET"
                       : whence == MPI_SEEK_CUR ? "MPI_SEEK_CUR"
                       : whence == MPI_SEEK_END ? "MPI_SEEK_END"
                                                : NULL;
    if (!name)
        call_reject(call, MPI_ERR_ARG, "whence is %d; it must be MPI_SEEK_SET, MPI_SEEK_CUR or MPI_SEEK_END",
                    whence);
    return name;
}

/* An etype that the file holds only in part counts as being within it. */
static int64_t sought_position(Call *call, const File *file, int64_t pointer, MPI_Offset offset, int whence)
{
    const Viewpoint *view = &file->view;
    const Wide base = whence == MPI_SEEK_SET   ? 0
                      : whence == MPI_SEEK_CUR ? pointer
                                               : file_view_end(view->bytes, file_size(call, file));
    return position_of(view, (base + view->etype_bytes - 1) / view->etype_bytes + offset);
}

void mpi_file_seek(Call *call, File *file, MPI_Offset offset, int whence)
{
    if (!file_is_seekable(call, file) || !arg_whence(call, whence))
        return;
    const int64_t position = sought_position(call, file, file->pointer, offset, whence);
    if (position >= 0 || reject_offset(call, offset))
        file->pointer = position;
}

/* The last member to enter has seen all earlier accesses, so its reckoning holds. */
static int64_t move_shared_pointer(File *file, int64_t *positions)
{
    const int64_t position = positions[file->comm->member];
    if (position >= 0)
        file->shared->pointer = position;
    return position;
}

void mpi_file_seek_shared(Call *call, File *file, MPI_Offset offset, int whence)
{
    const char *whence_name;
    if (!file_is_seekable(call, file) || !file_has_one_view(call, file) ||
        !(whence_name = arg_whence(call, whence)))
        return;
    g_autofree char *terms = g_strdup_printf("offset %" PRId64 " from %s", (int64_t)offset, whence_name);
    FileAgenda agenda = {terms, sought_position(call, file, file->shared->pointer, offset, whence),
                         .motion = move_shared_pointer};
    if (file_convene(call, file, &agenda) && agenda.outcome < 0)
        reject_offset(call, offset);
}

void mpi_file_get_position(Call *call, File *file, MPI_Offset *offset)
{
    if (file_is_seekable(call, file))
        *offset = file->pointer / file->view.etype_bytes;
}

void mpi_file_get_position_shared(Call *call, File *file, MPI_Offset *offset)
{
    file_note_look(file, -1);
    if (file_is_seekable(call, file) && file_has_one_view(call, file))
        *offset = file->shared->pointer / file->view.etype_bytes;
}

void mpi_file_get_byte_offset(Call *call, File *file, MPI_Offset offset, MPI_Offset *displacement)
{
    int64_t position;
    if (arg_file_offset(call, file, offset, &position))
        *displacement = file_view_offset(file->view.bytes, position);
}
