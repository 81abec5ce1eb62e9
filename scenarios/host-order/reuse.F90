! Tiles as in advect.F90 pass their edges to the south and the north, through one packing buffer.
! Compile with -DFIXED for a buffer to each direction.
program reuse
  use mpi
  implicit none
  integer, parameter :: tiles_per_row = 4, width = 384
  double precision, asynchronous :: packed(width, 2)
  double precision :: edges(width, 2), halo(width), gain, total
  integer :: neighbours(2), sends(2), rank, ranks, side, slot, ierr

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, ierr)
  neighbours = [rank - tiles_per_row, rank + tiles_per_row]
  where (neighbours < 0 .or. neighbours >= ranks) neighbours = MPI_PROC_NULL
  edges(:, 1) = 1
  edges(:, 2) = 3

  gain = 0
  do side = 1, 2
#ifdef FIXED
    slot = side
#else
    slot = 1 ! the bug: the southern edge is still on its way from there
#endif
    packed(:, slot) = edges(:, side)
    call MPI_Isend(packed(1, slot), width, MPI_DOUBLE_PRECISION, neighbours(side), 0, MPI_COMM_WORLD, sends(side), ierr)
    if (neighbours(side) /= MPI_PROC_NULL) gain = gain - sum(edges(:, side))
  end do
  do side = 1, 2
    halo = 0
    call MPI_Recv(halo, width, MPI_DOUBLE_PRECISION, neighbours(side), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, ierr)
    gain = gain + sum(halo)
  end do
  call MPI_Waitall(2, sends, MPI_STATUSES_IGNORE, ierr)

  call MPI_Reduce(gain, total, 1, MPI_DOUBLE_PRECISION, MPI_SUM, 0, MPI_COMM_WORLD, ierr)
  if (rank == 0) print '(a,i0)', 'mass gained ', nint(total)
  call MPI_Finalize(ierr)
end program reuse
