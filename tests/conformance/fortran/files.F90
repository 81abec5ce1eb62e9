! MPI-IO: names, offsets beyond 32 bits, statuses, requests and handlers.
#include "macros.inc"
module files
  use common
  implicit none
  private
  public :: test_files
  integer :: handled_code
contains
  subroutine note_error(file, code)
    HANDLE(MPI_File) :: file
    integer :: code
    if (file == MPI_FILE_NULL) handled_code = code
  end subroutine

  subroutine test_files
    call missing_file
    call views_and_access
  end subroutine

  subroutine missing_file
    HANDLE(MPI_Errhandler) :: handler
    HANDLE(MPI_File) :: file
    call MPI_File_create_errhandler(note_error, handler, ierr)
    call MPI_File_set_errhandler(MPI_FILE_NULL, handler, ierr)
    call MPI_Errhandler_free(handler, ierr)
    call MPI_File_open(MPI_COMM_WORLD, 'absent', MPI_MODE_RDONLY, MPI_INFO_NULL, file, ierr)
    EXPECT(ierr == MPI_ERR_NO_SUCH_FILE .and. handled_code == ierr .and. file == MPI_FILE_NULL)
    call MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL, ierr)
  end subroutine

  subroutine views_and_access
    integer(MPI_OFFSET_KIND), parameter :: far = 2_MPI_OFFSET_KIND**33, start = 0
    integer(MPI_OFFSET_KIND) :: offset
    character(MPI_MAX_DATAREP_STRING) :: representation
    integer, asynchronous :: values(4)
    integer :: count
    logical :: flag
    HANDLE(MPI_Datatype) :: etype, filetype
    HANDLE(MPI_File) :: file
    HANDLE(MPI_Request) :: request
    STATUS(status)
    call MPI_File_open(MPI_COMM_WORLD, 'data   ', MPI_MODE_CREATE + MPI_MODE_RDWR + MPI_MODE_DELETE_ON_CLOSE, &
                       MPI_INFO_NULL, file, ierr)
    inquire (file='data', exist=flag)
    EXPECT(flag)
    call MPI_File_set_view(file, start, MPI_INTEGER, MPI_INTEGER, 'external32 ', MPI_INFO_NULL, ierr)
    call MPI_File_get_view(file, offset, etype, filetype, representation, ierr)
    EXPECT(offset == 0 .and. etype == MPI_INTEGER .and. representation == 'external32')
    call MPI_File_get_byte_offset(file, far, offset, ierr)
    EXPECT(offset == 4 * far)
    call MPI_File_set_atomicity(file, .true., ierr)
    call MPI_File_get_atomicity(file, flag, ierr)
    EXPECT(flag)

    values = [rank, -1, next, -1]
    call MPI_File_write_ordered(file, values(1:3:2), 2, MPI_INTEGER, status, ierr)
    call MPI_Get_count(status, MPI_INTEGER, count, ierr)
    EXPECT(count == 2)
    call MPI_Barrier(MPI_COMM_WORLD, ierr)
    call MPI_File_iread_at(file, start + 2 * previous, values, 2, MPI_INTEGER, request, ierr)
    call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
    EXPECT(all(values(1:2) == [previous, rank]))
    call MPI_File_read_all_begin(file, values, 1, MPI_INTEGER, ierr)
    call MPI_File_read_all_end(file, values, MPI_STATUS_IGNORE, ierr)
    EXPECT(values(1) == 0)
    call MPI_File_close(file, ierr)
    EXPECT(file == MPI_FILE_NULL)
  end subroutine
end module
