! Handles, statuses and attributes that cross to C and back.
#include "macros.inc"
module mixed
  use common
  use, intrinsic :: iso_c_binding, only: c_int
  implicit none
  private
  public :: test_mixed

  interface
    integer(c_int) function start_send_in_c(comm, type, destination) bind(C)
      import
      integer(c_int), value :: comm, type, destination
    end function

    ! -1 for MPI_STATUS_IGNORE.
    integer(c_int) function tag_in_c(status) bind(C)
      import
#ifdef USE_MPI_F08
      type(MPI_Status) :: status
#else
      integer(c_int) :: status(*)
#endif
    end function

    ! Replaces the integer with a pointer that has its value plus one.
    subroutine increment_in_c(comm, keyval) bind(C)
      import
      integer(c_int), value :: comm, keyval
    end subroutine
  end interface
contains
  subroutine test_mixed
    HANDLE(MPI_Comm) :: comm
    HANDLE(MPI_Request) :: request
    STATUS(status)
    integer :: received, keyval
    integer(MPI_ADDRESS_KIND) :: value
    logical :: found
    call MPI_Comm_dup(MPI_COMM_WORLD, comm, ierr)
    NUMBER(request) = start_send_in_c(NUMBER(comm), NUMBER(MPI_INTEGER), next)
    call MPI_Recv(received, 1, MPI_INTEGER, previous, MPI_ANY_TAG, comm, status, ierr)
    call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
    EXPECT(received == 42)
    EXPECT(tag_in_c(status) == 9)
    EXPECT(tag_in_c(MPI_STATUS_IGNORE) == -1)

    value = 70
    call MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, keyval, value, ierr)
    call MPI_Comm_set_attr(comm, keyval, value, ierr)
    call increment_in_c(NUMBER(comm), keyval)
    call MPI_Comm_get_attr(comm, keyval, value, found, ierr)
    EXPECT(found .and. value == 71)
    call MPI_Comm_free(comm, ierr)
    call MPI_Comm_free_keyval(keyval, ierr)
  end subroutine
end module
