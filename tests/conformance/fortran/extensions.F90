! Generalised requests, the program's own error codes, external32 and MPI_Isendrecv.
#include "macros.inc"
module extensions
  use common
  implicit none
  private
  public :: test_extensions
  integer(MPI_ADDRESS_KIND), parameter :: task = 2_MPI_ADDRESS_KIND**40
  character(8) :: callbacks_run
contains
  subroutine test_extensions
    call generalised_request
    call own_error_code
    call external32
    call nonblocking_exchange
  end subroutine

  subroutine query_task(state, status, error)
    integer(MPI_ADDRESS_KIND) :: state
    STATUS(status)
    integer :: error
    EXPECT(state == task)
    callbacks_run = trim(callbacks_run) // 'q'
    FIELD(status, MPI_TAG) = 6
    call MPI_Status_set_elements(status, MPI_INTEGER, 7, error)
  end subroutine

  subroutine free_task(state, error)
    integer(MPI_ADDRESS_KIND) :: state
    integer :: error
    EXPECT(state == task)
    callbacks_run = trim(callbacks_run) // 'f'
    error = MPI_SUCCESS
  end subroutine

  subroutine cancel_task(state, is_complete, error)
    integer(MPI_ADDRESS_KIND) :: state
    logical :: is_complete
    integer :: error
    EXPECT(state == task)
    callbacks_run = trim(callbacks_run) // merge('C', 'c', is_complete)
    error = MPI_SUCCESS
  end subroutine

  subroutine generalised_request
    HANDLE(MPI_Request) :: request
    STATUS(status)
    integer :: count
    callbacks_run = ''
    call MPI_Grequest_start(query_task, free_task, cancel_task, task, request, ierr)
    call MPI_Cancel(request, ierr)
    call MPI_Grequest_complete(request, ierr)
    call MPI_Cancel(request, ierr)
    call MPI_Wait(request, status, ierr)
    call MPI_Get_count(status, MPI_INTEGER, count, ierr)
    EXPECT(callbacks_run == 'cCqf' .and. request == MPI_REQUEST_NULL)
    EXPECT(FIELD(status, MPI_TAG) == 6 .and. count == 7)
  end subroutine

  subroutine own_error_code
    character(MPI_MAX_ERROR_STRING) :: text
    integer :: added_class, code, its_class, length
    integer(MPI_ADDRESS_KIND) :: last
    logical :: found
    call MPI_Add_error_class(added_class, ierr)
    call MPI_Add_error_code(added_class, code, ierr)
    call MPI_Add_error_string(code, 'tangled mesh  ', ierr)
    call MPI_Error_class(code, its_class, ierr)
    call MPI_Error_string(code, text, length, ierr)
    EXPECT(its_class == added_class .and. text == 'tangled mesh' .and. length == 12)
    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_LASTUSEDCODE, last, found, ierr)
    EXPECT(found .and. last >= added_class)
  end subroutine

  subroutine external32
    integer(1) :: packed(8)
    integer :: values(3)
    integer(MPI_ADDRESS_KIND) :: bytes, position
    values = [258, 0, -1]
    call MPI_Pack_external_size('external32', 2, MPI_INTEGER, bytes, ierr)
    position = 0
    call MPI_Pack_external('external32 ', values(1:3:2), 2, MPI_INTEGER, packed, bytes, position, ierr)
    EXPECT(position == 8 .and. all(packed == [0, 0, 1, 2, -1, -1, -1, -1]))
    position = 0
    call MPI_Unpack_external('external32', packed, bytes, position, values(2:3), 2, MPI_INTEGER, ierr)
    EXPECT(all(values == [258, 258, -1]))
  end subroutine

  subroutine nonblocking_exchange
    integer, asynchronous :: received, replaced
    HANDLE(MPI_Request) :: requests(2)
    STATUSES(statuses, 2)
    replaced = rank
    call MPI_Isendrecv(rank, 1, MPI_INTEGER, next, 1, received, 1, MPI_INTEGER, previous, 1, MPI_COMM_WORLD, &
                       requests(1), ierr)
    call MPI_Isendrecv_replace(replaced, 1, MPI_INTEGER, previous, 2, next, 2, MPI_COMM_WORLD, requests(2), ierr)
    call MPI_Waitall(2, requests, statuses, ierr)
    EXPECT(received == previous .and. replaced == next .and. FIELD_OF(statuses, 2, MPI_SOURCE) == next)
  end subroutine
end module
