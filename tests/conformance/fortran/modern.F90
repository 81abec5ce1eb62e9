! What only the modules have: any buffer, keywords and MPI_Sizeof; and in mpi_f08, array sections.
#include "macros.inc"
module modern
  use common
  implicit none
  private
  public :: test_modern
contains
  subroutine test_modern
#ifndef MPIF_H
    call any_buffer
#endif
#ifdef USE_MPI_F08
    EXPECT(MPI_SUBARRAYS_SUPPORTED)
    call sections_in_flight
    call sections_under_datatypes
    call sections_in_collectives
    call unallocated_buffer
#endif
  end subroutine

#ifndef MPIF_H
  subroutine any_buffer
    character(5) :: word
    complex(8) :: cube(2, 2, 2)
    logical :: all_agree
    integer :: size
    word = merge('hello', '     ', rank == 0)
    cube = cmplx(rank, 1, 8)
    call MPI_Bcast(word, len(word), MPI_CHARACTER, 0, MPI_COMM_WORLD, ierr)
    call MPI_Bcast(cube(2, :, :), 4, MPI_DOUBLE_COMPLEX, 0, MPI_COMM_WORLD, ierr)
    EXPECT(word == 'hello' .and. all(nint(cube(1, :, :)%re) == rank) .and. all(nint(cube(2, :, :)%re) == 0))
    call MPI_Allreduce(rank == 0, all_agree, 1, MPI_LOGICAL, MPI_LAND, MPI_COMM_WORLD, ierr)
    EXPECT(all_agree .eqv. ranks == 1)
    call MPI_Comm_size(size=size, ierror=ierr, comm=MPI_COMM_WORLD)
    EXPECT(size == ranks)
    call MPI_Sizeof(cube(:, 1, 1), size, ierr)
    EXPECT(size == 16)
  end subroutine
#endif

#ifdef USE_MPI_F08
  subroutine sections_in_flight
    type point
      integer :: x, y
    end type
    integer, asynchronous :: grid(3, 4)
    type(point), asynchronous :: points(4)
    type(MPI_Request) :: requests(2)
    integer :: round
    points = point(-1, -1)
    call MPI_Recv_init(points(4:1:-1)%y, 4, MPI_INTEGER, previous, 0, MPI_COMM_WORLD, requests(1))
    call MPI_Send_init(grid(2, :), 3, MPI_INTEGER, next, 0, MPI_COMM_WORLD, requests(2))
    do round = 1, 2
      grid = 0
      grid(2, :) = 100 * rank + round * [1, 2, 3, 4]
      call MPI_Startall(2, requests)
      call MPI_Waitall(count=2, array_of_statuses=MPI_STATUSES_IGNORE, array_of_requests=requests)
      EXPECT(all(points%x == -1) .and. all(points%y == [-1, 100 * previous + round * [3, 2, 1]]))
    end do
    call MPI_Request_free(requests(1))
    call MPI_Request_free(requests(2))
  end subroutine

  ! The datatype picks from the section's elements, not from the array's.
  subroutine sections_under_datatypes
    integer :: grid(4, 4), picked(3), i
    type(MPI_Datatype) :: every_other
    grid = reshape([(i, i = 1, 16)], [4, 4])
    call MPI_Type_vector(3, 1, 2, MPI_INTEGER, every_other)
    call MPI_Type_commit(every_other)
    call MPI_Sendrecv(grid(1:3, 2:4:2), 1, every_other, 0, 0, picked, 3, MPI_INTEGER, 0, 0, MPI_COMM_SELF, &
                      MPI_STATUS_IGNORE)
    EXPECT(all(picked == [5, 7, 14]))
    call MPI_Type_free(every_other)
  end subroutine

  subroutine sections_in_collectives
    integer, asynchronous :: table(2, ranks), ones(ranks), reversed(ranks)
    type(MPI_Request) :: request
    integer :: i
    table = rank
    call MPI_Iallreduce(MPI_IN_PLACE, table(1, :), ranks, MPI_INTEGER, MPI_MAX, MPI_COMM_WORLD, request)
    call MPI_Wait(request, MPI_STATUS_IGNORE)
    EXPECT(all(table(1, :) == ranks - 1) .and. all(table(2, :) == rank))
    ones = 1
    reversed = [(ranks - i, i = 1, ranks)]
    call MPI_Iallgatherv(rank, 1, MPI_INTEGER, table(2, :), ones, reversed, MPI_INTEGER, MPI_COMM_WORLD, request)
    call MPI_Wait(request, MPI_STATUS_IGNORE)
    EXPECT(all(table(1, :) == ranks - 1) .and. all(table(2, :) == reversed))
  end subroutine

  subroutine unallocated_buffer
    integer, allocatable :: gathered(:)
    allocate (gathered(ranks))
    if (rank /= 0) deallocate (gathered)
    call MPI_Gather(rank, 1, MPI_INTEGER, gathered, 1, MPI_INTEGER, 0, MPI_COMM_WORLD)
    if (rank == 0) EXPECT(gathered(ranks) == ranks - 1)
  end subroutine
#endif
end module
