! One-sided communication: addresses as displacements and attributes, C pointers, and requests.
#include "macros.inc"
module windows
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_ptr
  use common
  implicit none
  private
  public :: test_windows
  integer(MPI_ADDRESS_KIND), parameter :: first = 0, second = 1, bytes = 16
contains
  subroutine test_windows
    call fences
    call locks
  end subroutine

  subroutine fences
    integer, asynchronous :: cells(4), got(2)
    integer(MPI_ADDRESS_KIND) :: value, address
    logical :: found
    HANDLE(MPI_Win) :: win
    cells = 10*rank + [1, 2, 3, 4]
    call MPI_Win_create(cells, bytes, 4, MPI_INFO_NULL, MPI_COMM_WORLD, win, ierr)
    call MPI_Win_get_attr(win, MPI_WIN_SIZE, value, found, ierr)
    EXPECT(found .and. value == bytes)
    call MPI_Win_get_attr(win, MPI_WIN_BASE, value, found, ierr)
    call MPI_Get_address(cells, address, ierr)
    EXPECT(value == address)
    call MPI_Win_fence(MPI_MODE_NOPRECEDE, win, ierr)
    call MPI_Put(rank, 1, MPI_INTEGER, next, first, 1, MPI_INTEGER, win, ierr)
    call MPI_Get(got, 2, MPI_INTEGER, next, second, 2, MPI_INTEGER, win, ierr)
    call MPI_Win_fence(MPI_MODE_NOSUCCEED, win, ierr)
    call MPI_F_sync_reg(cells)
    call MPI_F_sync_reg(got)
    EXPECT(cells(1) == previous .and. all(got == 10*next + [2, 3]))
    call MPI_Win_free(win, ierr)
    EXPECT(win == MPI_WIN_NULL)
  end subroutine

  subroutine locks
    integer, pointer :: cells(:)
    integer, asynchronous :: one, old, seen
    type(c_ptr) :: base
    HANDLE(MPI_Request) :: request
    HANDLE(MPI_Win) :: win
    call MPI_Win_allocate(bytes, 4, MPI_INFO_NULL, MPI_COMM_WORLD, base, win, ierr)
    call c_f_pointer(base, cells, [4])
    cells = 5
    one = 1
    call MPI_Barrier(MPI_COMM_WORLD, ierr)
    call MPI_Win_lock(MPI_LOCK_EXCLUSIVE, next, 0, win, ierr)
    call MPI_Fetch_and_op(one, old, MPI_INTEGER, next, second, MPI_SUM, win, ierr)
    call MPI_Win_flush(next, win, ierr)
    call MPI_Rget(seen, 1, MPI_INTEGER, next, second, 1, MPI_INTEGER, win, request, ierr)
    call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
    call MPI_Win_unlock(next, win, ierr)
    call MPI_F_sync_reg(old)
    call MPI_F_sync_reg(seen)
    EXPECT(old == 5 .and. seen == 6)
    call MPI_Win_free(win, ierr)
  end subroutine
end module
