#include "macros.inc"
module communicators
  use common
  implicit none
  private
  public :: test_communicators
contains
  subroutine test_communicators
    if (ranks > 1) call two_groups
    call further_constructors
    call persistent_collective
  end subroutine

  ! Rank 0 against the rest.
  subroutine two_groups
    HANDLE(MPI_Comm) :: half, inter, merged
    integer :: peers, total, member
    logical :: is_inter
    call MPI_Comm_split(MPI_COMM_WORLD, min(rank, 1), 0, half, ierr)
    call MPI_Intercomm_create(half, 0, MPI_COMM_WORLD, 1 - min(rank, 1), 3, inter, ierr)
    call MPI_Comm_test_inter(inter, is_inter, ierr)
    call MPI_Comm_remote_size(inter, peers, ierr)
    EXPECT(is_inter .and. peers == merge(ranks - 1, 1, rank == 0))
    total = -1
    call MPI_Reduce(rank, total, 1, MPI_INTEGER, MPI_SUM, merge(MPI_ROOT, 0, rank == 0), inter, ierr)
    EXPECT(total == merge(ranks * (ranks - 1) / 2, -1, rank == 0))
    call MPI_Intercomm_merge(inter, rank == 0, merged, ierr)
    call MPI_Comm_rank(merged, member, ierr)
    EXPECT(member == previous)
    call MPI_Comm_free(merged, ierr)
    call MPI_Comm_free(inter, ierr)
    call MPI_Comm_free(half, ierr)
  end subroutine

  subroutine further_constructors
    HANDLE(MPI_Comm), asynchronous :: copy
    HANDLE(MPI_Comm) :: created
    HANDLE(MPI_Group) :: group
    HANDLE(MPI_Request) :: request
    integer :: likeness
    call MPI_Comm_idup(MPI_COMM_WORLD, copy, request, ierr)
    call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
    call MPI_Comm_group(copy, group, ierr)
    call MPI_Comm_create_group(copy, group, 0, created, ierr)
    call MPI_Comm_compare(created, MPI_COMM_WORLD, likeness, ierr)
    EXPECT(likeness == MPI_CONGRUENT)
    call MPI_Group_free(group, ierr)
    call MPI_Comm_free(created, ierr)
    call MPI_Comm_free(copy, ierr)
  end subroutine

  subroutine persistent_collective
    integer, asynchronous :: sent(ranks), received(ranks), ones(ranks), bytes(ranks)
    HANDLE(MPI_Datatype), asynchronous :: types(ranks)
    HANDLE(MPI_Request) :: request
    integer :: i, round
    ones = 1
    bytes = [(4 * i, i = 0, ranks - 1)]
    types = MPI_INTEGER
    call MPI_Alltoallw_init(sent, ones, bytes, types, received, ones, bytes, types, MPI_COMM_WORLD, MPI_INFO_NULL, &
                            request, ierr)
    do round = 1, 2
      sent = round * rank
      call MPI_Start(request, ierr)
      call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
      EXPECT(all(received == round * bytes / 4))
    end do
    call MPI_Request_free(request, ierr)
  end subroutine
end module
