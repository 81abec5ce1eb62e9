! Point-to-point calls. Buffers are single elements, so that mpif.h's calls agree in rank with its sentinels.
#include "macros.inc"
module messages
  use common
  implicit none
  private
  public :: test_messages
contains
  subroutine test_messages
    call statuses_and_probes
    call indices_count_from_one
    call persistent_requests
    call absolute_addresses
    call buffered_and_packed
  end subroutine

  subroutine statuses_and_probes
    integer, asynchronous :: sent(3), received(5)
    integer :: count
    logical :: flag
    STATUS(status)
    HANDLE(MPI_Request) :: request
    HANDLE(MPI_Message) :: message
    sent = rank + [1, 2, 3]
    received = 0
    call MPI_Isend(sent(1), 3, MPI_INTEGER, next, 7, MPI_COMM_WORLD, request, ierr)
    call MPI_Mprobe(previous, MPI_ANY_TAG, MPI_COMM_WORLD, message, MPI_STATUS_IGNORE, ierr)
    call MPI_Mrecv(received(1), 5, MPI_INTEGER, message, status, ierr)
    call MPI_Get_count(status, MPI_INTEGER, count, ierr)
    EXPECT(message == MPI_MESSAGE_NULL .and. count == 3)
    EXPECT(FIELD(status, MPI_SOURCE) == previous .and. FIELD(status, MPI_TAG) == 7)
    EXPECT(all(received == [previous + [1, 2, 3], 0, 0]))
    call MPI_Test_cancelled(status, flag, ierr)
    EXPECT(.not. flag)
    ierr = -1
    call PMPI_Wait(request, MPI_STATUS_IGNORE, ierr)
    EXPECT(request == MPI_REQUEST_NULL .and. ierr == MPI_SUCCESS)
  end subroutine

  subroutine indices_count_from_one
    integer, asynchronous :: received(3)
    integer :: index, indices(3), count
    logical :: flag
    STATUSES(statuses, 3)
    HANDLE(MPI_Request) :: requests(3)
    requests = MPI_REQUEST_NULL
    call MPI_Irecv(received(1), 1, MPI_INTEGER, 0, 1, MPI_COMM_SELF, requests(1), ierr)
    call MPI_Irecv(received(3), 1, MPI_INTEGER, 0, 3, MPI_COMM_SELF, requests(3), ierr)
    call MPI_Send(30, 1, MPI_INTEGER, 0, 3, MPI_COMM_SELF, ierr)
    call MPI_Waitany(3, requests, index, MPI_STATUS_IGNORE, ierr)
    EXPECT(index == 3 .and. requests(3) == MPI_REQUEST_NULL .and. requests(1) /= MPI_REQUEST_NULL)
    call MPI_Send(10, 1, MPI_INTEGER, 0, 1, MPI_COMM_SELF, ierr)
    call MPI_Waitsome(3, requests, count, indices, statuses, ierr)
    EXPECT(count == 1 .and. indices(1) == 1 .and. FIELD_OF(statuses, 1, MPI_TAG) == 1)
    EXPECT(received(1) == 10 .and. received(3) == 30)
    call MPI_Testsome(3, requests, count, indices, MPI_STATUSES_IGNORE, ierr)
    EXPECT(count == MPI_UNDEFINED)
    call MPI_Testany(3, requests, index, flag, MPI_STATUS_IGNORE, ierr)
    EXPECT(flag .and. index == MPI_UNDEFINED)
    call MPI_Testall(3, requests, flag, statuses, ierr)
    EXPECT(flag)
  end subroutine

  ! There are enough rounds for the table of handles to use its slots many times over.
  subroutine persistent_requests
    integer, asynchronous :: sent, received
    integer :: round
    STATUSES(statuses, 2)
    HANDLE(MPI_Request) :: requests(2)
    do round = 1, 700
      call MPI_Send_init(sent, 1, MPI_INTEGER, 0, round, MPI_COMM_SELF, requests(1), ierr)
      call MPI_Recv_init(received, 1, MPI_INTEGER, 0, round, MPI_COMM_SELF, requests(2), ierr)
      sent = round
      call MPI_Startall(2, requests, ierr)
      call MPI_Waitall(2, requests, statuses, ierr)
      EXPECT(received == round .and. FIELD_OF(statuses, 2, MPI_TAG) == round)
      call MPI_Request_free(requests(1), ierr)
      call MPI_Request_free(requests(2), ierr)
    end do
  end subroutine

  subroutine absolute_addresses
    integer, volatile :: first, others(2)
    integer(MPI_ADDRESS_KIND) :: addresses(2), second, lb, extent, found_addresses(2)
    integer :: found_integers(3)
    HANDLE(MPI_Datatype) :: scattered, found_types(2)
    first = rank
    others = rank + [10, 20]
    call MPI_Get_address(first, addresses(1), ierr)
    call MPI_Get_address(others(1), addresses(2), ierr)
    call MPI_Get_address(others(2), second, ierr)
    EXPECT(MPI_Aint_diff(second, addresses(2)) == 4)
    call MPI_Type_create_struct(2, [1, 2], addresses, [MPI_INTEGER, MPI_INTEGER4], scattered, ierr)
    call MPI_Type_commit(scattered, ierr)
    call MPI_Bcast(MPI_BOTTOM, 1, scattered, ranks - 1, MPI_COMM_WORLD, ierr)
    EXPECT(first == ranks - 1 .and. all(others == ranks - 1 + [10, 20]))
    call MPI_Type_get_extent(scattered, lb, extent, ierr)
    EXPECT(lb == minval(addresses))
    call MPI_Type_get_contents(scattered, 3, 2, 2, found_integers, found_addresses, found_types, ierr)
    EXPECT(all(found_types == [MPI_INTEGER, MPI_INTEGER4]) .and. all(found_addresses == addresses))
    call MPI_Type_free(scattered, ierr)
    EXPECT(scattered == MPI_DATATYPE_NULL)
  end subroutine

  subroutine buffered_and_packed
#ifdef USE_MPI_F08
    use, intrinsic :: iso_c_binding, only: c_ptr, c_associated, c_loc
    type(c_ptr) :: detached
#endif
    integer, target, save :: space(100)
    integer :: parcel(10), position, size, value
    position = 0
    call MPI_Pack(rank, 1, MPI_INTEGER, parcel(1), 40, position, MPI_COMM_WORLD, ierr)
    call MPI_Buffer_attach(space(1), 400, ierr)
    call MPI_Bsend(parcel(1), position, MPI_PACKED, next, 0, MPI_COMM_WORLD, ierr)
    call MPI_Recv(parcel(1), 40, MPI_PACKED, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, ierr)
    position = 0
    call MPI_Unpack(parcel(1), 40, position, value, 1, MPI_INTEGER, MPI_COMM_WORLD, ierr)
    EXPECT(value == previous)
#ifdef USE_MPI_F08
    call MPI_Buffer_detach(detached, size)
    EXPECT(c_associated(detached, c_loc(space)))
#else
    parcel = 5
    call MPI_Buffer_detach(parcel(1), size, ierr)
    EXPECT(all(parcel == 5))
#endif
    EXPECT(size == 400)
  end subroutine
end module
