/* The calls that read and write. They differ in where they start and in who takes part. */
#include "generated/implementations.h"
#include "sim/mpi/datatype.h"
#include "sim/mpi/file/convention.h"
#include "sim/mpi/file/request.h"
#include "sim/variable/suitability.h"

#include <inttypes.h>

/* A call's manner is a set of these. It uses the rank's own pointer unless it says otherwise. */
enum {
    READ = 0,
    WRITE = 1 << 0,
    AT = 1 << 1,
    SHARED = 1 << 2,
    ALL = 1 << 3,
    SPLIT = 1 << 4,
    ORDERED = SHARED | ALL
};

static bool is_allowed(Call *call, const File *file, unsigned manner)
{
    return file_allows(call, file, manner & WRITE) &&
           (manner & SHARED ? file_has_one_view(call, file) : file_is_seekable(call, file)) &&
           (!(manner & ALL) || file_has_no_split(call, file));
}

static bool measure(Call *call, const Viewpoint *view, FileAccess *access)
{
    const Buffer *buffer = &access->buffer;
    const Layout *layout = viewpoint_layout(call, view, buffer->type);
    if (!layout)
        return false;
    access->bytes = buffer->count * layout_size(layout);
    if (access->bytes % view->etype_bytes)
        return call_reject(call, MPI_ERR_TYPE,
                           "buf holds %" PRId64 " bytes, which is no multiple of the etype's %" PRId64,
                           access->bytes, view->etype_bytes);
    viewpoint_check_types(call, view, "datatype", buffer->type, buffer->count);
    if (access->bytes && access->writes && !datatype_size(view->filetype))
        return call_reject(call, MPI_ERR_ARG,
                           "fh has a view whose filetype holds no data, so nothing can be written");
    if (!datatype_size(view->filetype))
        access->bytes = 0;
    return true;
}

/* Returns where the bytes start. */
static int64_t take_from_shared_pointer(FileShared *shared, int64_t bytes)
{
    const int64_t position = shared->pointer;
    shared->pointer += MIN(bytes, INT64_MAX - position);
    return position;
}

static int64_t take_in_order(File *file, int64_t *bytes)
{
    for (int member = 0; member < file->comm->size; member++)
        bytes[member] = take_from_shared_pointer(file->shared, bytes[member]);
    return 0;
}

static bool place(Call *call, File *file, unsigned manner, MPI_Offset offset, FileAccess *access)
{
    if (manner & AT) {
        if (!arg_file_offset(call, file, offset, &access->position))
            return false;
    } else if ((manner & ORDERED) == ORDERED) {
        FileAgenda agenda = {.number = access->bytes, .motion = take_in_order};
        file_convene(call, file, &agenda);
        access->position = agenda.number;
    } else {
        access->position =
            manner & SHARED ? take_from_shared_pointer(file->shared, access->bytes) : file->pointer;
    }
    return !access->bytes || file_view_reaches(file->view.bytes, (Wide)access->position + access->bytes) ||
           call_reject(call, MPI_ERR_ARG, "the data would end beyond the largest possible file");
}

static void transfer(Call *call, File *file, unsigned manner, MPI_Offset offset, Buffer buffer,
                     MPI_Status *status)
{
    FileAccess access = {buffer, .writes = manner & WRITE, .is_collective = (manner & ORDERED) == ALL,
                         .is_split = manner & SPLIT, .moves_pointer = !(manner & (AT | SHARED))};
    if (!is_allowed(call, file, manner) || !measure(call, &file->view, &access) ||
        !buffer_is_suitable(call, &buffer) || !place(call, file, manner, offset, &access)) {
        if (call->request)
            *call->request = MPI_REQUEST_NULL;
        return;
    }
    if (access.is_split)
        file->split_at = buffer.address;
    file_issue(call, file, &access, status);
}

/* Fortran may pass a new copy of the buffer, so only C's address is compared. */
static void end(Call *call, File *file, CallId begin, const void *address, MPI_Status *status)
{
    if (!file->split) {
        call_reject_citing(call, MPI_ERR_OTHER, (MisuseEvent){.kind = MISUSE_ORDER},
                           "no %s is under way on this file", call_traits(begin)->name);
        return;
    }
    const TransferInfo *begun = &file->split->info;
    MisuseEvent misuse = {MISUSE_ORDER, .earlier_call = begun->call, .earlier_site = begun->site};
    if (begun->call != begin) {
        call_reject_citing(call, MPI_ERR_OTHER, misuse, "it cannot end %s", call_traits(begun->call)->name);
    } else if (!call->from_fortran && begun->bytes && file->split_at &&
               file->split_at != (uintptr_t)address) {
        misuse.kind = MISUSE_ARGUMENT;
        call_reject_citing(call, MPI_ERR_BUFFER, misuse, "buf is not the buffer that the access began with");
    }
    file_end_split(call, file, status);
}

/* ---- Reading ---- */

void mpi_file_read(Call *call, File *file, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, READ, 0, buffer, status);
}

void mpi_file_read_at(Call *call, File *file, MPI_Offset offset, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, READ | AT, offset, buffer, status);
}

void mpi_file_read_shared(Call *call, File *file, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, READ | SHARED, 0, buffer, status);
}

void mpi_file_read_all(Call *call, File *file, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, READ | ALL, 0, buffer, status);
}

void mpi_file_read_all_begin(Call *call, File *file, Buffer buffer)
{
    transfer(call, file, READ | ALL | SPLIT, 0, buffer, NULL);
}

void mpi_file_read_all_end(Call *call, File *file, void *address, MPI_Status *status)
{
    end(call, file, CALL_File_read_all_begin, address, status);
}

void mpi_file_read_at_all(Call *call, File *file, MPI_Offset offset, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, READ | AT | ALL, offset, buffer, status);
}

void mpi_file_read_at_all_begin(Call *call, File *file, MPI_Offset offset, Buffer buffer)
{
    transfer(call, file, READ | AT | ALL | SPLIT, offset, buffer, NULL);
}

void mpi_file_read_at_all_end(Call *call, File *file, void *address, MPI_Status *status)
{
    end(call, file, CALL_File_read_at_all_begin, address, status);
}

void mpi_file_read_ordered(Call *call, File *file, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, READ | ORDERED, 0, buffer, status);
}

void mpi_file_read_ordered_begin(Call *call, File *file, Buffer buffer)
{
    transfer(call, file, READ | ORDERED | SPLIT, 0, buffer, NULL);
}

void mpi_file_read_ordered_end(Call *call, File *file, void *address, MPI_Status *status)
{
    end(call, file, CALL_File_read_ordered_begin, address, status);
}

/* ---- Writing ---- */

void mpi_file_write(Call *call, File *file, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, WRITE, 0, buffer, status);
}

void mpi_file_write_at(Call *call, File *file, MPI_Offset offset, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, WRITE | AT, offset, buffer, status);
}

void mpi_file_write_shared(Call *call, File *file, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, WRITE | SHARED, 0, buffer, status);
}

void mpi_file_write_all(Call *call, File *file, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, WRITE | ALL, 0, buffer, status);
}

void mpi_file_write_all_begin(Call *call, File *file, Buffer buffer)
{
    transfer(call, file, WRITE | ALL | SPLIT, 0, buffer, NULL);
}

void mpi_file_write_all_end(Call *call, File *file, const void *address, MPI_Status *status)
{
    end(call, file, CALL_File_write_all_begin, address, status);
}

void mpi_file_write_at_all(Call *call, File *file, MPI_Offset offset, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, WRITE | AT | ALL, offset, buffer, status);
}

void mpi_file_write_at_all_begin(Call *call, File *file, MPI_Offset offset, Buffer buffer)
{
    transfer(call, file, WRITE | AT | ALL | SPLIT, offset, buffer, NULL);
}

void mpi_file_write_at_all_end(Call *call, File *file, const void *address, MPI_Status *status)
{
    end(call, file, CALL_File_write_at_all_begin, address, status);
}

void mpi_file_write_ordered(Call *call, File *file, Buffer buffer, MPI_Status *status)
{
    transfer(call, file, WRITE | ORDERED, 0, buffer, status);
}

void mpi_file_write_ordered_begin(Call *call, File *file, Buffer buffer)
{
    transfer(call, file, WRITE | ORDERED | SPLIT, 0, buffer, NULL);
}

void mpi_file_write_ordered_end(Call *call, File *file, const void *address, MPI_Status *status)
{
    end(call, file, CALL_File_write_ordered_begin, address, status);
}
