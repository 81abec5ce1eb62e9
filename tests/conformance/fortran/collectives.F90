#include "macros.inc"
module collectives
  use common
  implicit none
  private
  public :: test_collectives
contains
  subroutine test_collectives
    call in_place
    call arrays_of_counts_and_types
    call own_operation
    call logicals_of_a_grid
    call weights_of_a_graph
  end subroutine

  subroutine in_place
    integer :: total, pair(2)
    total = rank + 1
    call MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, ierr)
    EXPECT(total == ranks * (ranks + 1) / 2)
    pair = [-rank, rank]
    call MPI_Allreduce(MPI_IN_PLACE, pair(1), 1, MPI_2INTEGER, MPI_MINLOC, MPI_COMM_WORLD, ierr)
    EXPECT(all(pair == [1 - ranks, ranks - 1]))
  end subroutine

  subroutine arrays_of_counts_and_types
    integer, asynchronous :: sent(ranks), received(ranks), ones(ranks), reversed(ranks), bytes(ranks)
    integer :: i
    HANDLE(MPI_Datatype) :: types(ranks)
    HANDLE(MPI_Request) :: request
    sent = [(100 * rank + i, i = 0, ranks - 1)]
    ones = 1
    reversed = [(ranks - i, i = 1, ranks)]
    call MPI_Iallgatherv(sent(1), 1, MPI_INTEGER, received, ones, reversed, MPI_INTEGER, MPI_COMM_WORLD, request, ierr)
    call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
    EXPECT(all(received == 100 * reversed))
    types = MPI_INTEGER
    bytes = [(4 * i, i = 0, ranks - 1)]
    call MPI_Alltoallw(sent, ones, bytes, types, received, ones, bytes, types, MPI_COMM_WORLD, ierr)
    EXPECT(all(received == 25 * bytes + rank))
  end subroutine

  ! It writes the left operand's digits in front of the right one's.
#ifdef USE_MPI_F08
  subroutine concatenate(left_address, right_address, count, datatype)
    use, intrinsic :: iso_c_binding, only: c_ptr, c_f_pointer
    type(c_ptr), value :: left_address, right_address
    integer :: count
    type(MPI_Datatype) :: datatype
    integer, pointer :: left(:), right(:)
    call c_f_pointer(left_address, left, [count])
    call c_f_pointer(right_address, right, [count])
#else
  subroutine concatenate(left, right, count, datatype)
    integer :: count, datatype, left(count), right(count)
#endif
    EXPECT(datatype == MPI_INTEGER)
    right = left * 10**(1 + int(log10(real(right)))) + right
  end subroutine

  subroutine own_operation
    integer :: digits, i
    logical :: commutes
    HANDLE(MPI_Op) :: op
    call MPI_Op_create(concatenate, .false., op, ierr)
    call MPI_Op_commutative(op, commutes, ierr)
    EXPECT(.not. commutes)
    call MPI_Allreduce(rank + 1, digits, 1, MPI_INTEGER, op, MPI_COMM_WORLD, ierr)
    EXPECT(digits == sum([(i * 10**(ranks - i), i = 1, ranks)]))
    call MPI_Op_free(op, ierr)
    EXPECT(op == MPI_OP_NULL)
  end subroutine

  subroutine logicals_of_a_grid
    integer :: dims(2), coords(2), source, destination, kind
    logical :: periods(2)
    HANDLE(MPI_Comm) :: grid, ring
    call MPI_Cart_create(MPI_COMM_WORLD, 2, [ranks, 1], [.true., .false.], .false., grid, ierr)
    call MPI_Cart_get(grid, 2, dims, periods, coords, ierr)
    EXPECT(all(periods .eqv. [.true., .false.]) .and. all(coords == [rank, 0]))
    call MPI_Cart_sub(grid, [.true., .false.], ring, ierr)
    call MPI_Topo_test(ring, kind, ierr)
    call MPI_Cart_shift(ring, 0, 1, source, destination, ierr)
    EXPECT(kind == MPI_CART .and. source == previous .and. destination == next)
    call MPI_Comm_free(ring, ierr)
    call MPI_Comm_free(grid, ierr)
    EXPECT(grid == MPI_COMM_NULL)
  end subroutine

  subroutine weights_of_a_graph
    integer :: sources, destinations, received(1), neighbours(2), weights(2)
    logical :: weighted
    HANDLE(MPI_Comm) :: graph
    call MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 1, [previous], MPI_UNWEIGHTED, 1, [next], MPI_UNWEIGHTED, &
                                        MPI_INFO_NULL, .false., graph, ierr)
    call MPI_Dist_graph_neighbors_count(graph, sources, destinations, weighted, ierr)
    call MPI_Neighbor_alltoallw([rank], [1], [0_MPI_ADDRESS_KIND], [MPI_INTEGER], received, [1], &
                                [0_MPI_ADDRESS_KIND], [MPI_INTEGER], graph, ierr)
    EXPECT(.not. weighted .and. received(1) == previous)
    call MPI_Comm_free(graph, ierr)

    call MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 1, [previous], [3], 1, [next], [3], MPI_INFO_NULL, .false., &
                                        graph, ierr)
    call MPI_Dist_graph_neighbors(graph, 1, neighbours(:1), weights(:1), 1, neighbours(2:), weights(2:), ierr)
    EXPECT(all(neighbours == [previous, next]) .and. all(weights == 3))
    call MPI_Comm_free(graph, ierr)
  end subroutine
end module
