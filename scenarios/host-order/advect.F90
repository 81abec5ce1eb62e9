! advect.c in Fortran: smoke drifts north-east over a grid of tiles, one a rank and four to a row.
! The result depends on the order of the hosts. Compile with -DFIXED for the mended program, or with
! -DBARRIER for an attempt at a cure that hangs.
module tile
  use mpi
  implicit none
  integer, parameter :: tiles_per_row = 4, width = 384, height = 4
  integer, parameter :: south_halo = 0, north_halo = height + 1
  integer, parameter :: row_tag = 1, column_tag = 2
  double precision, parameter :: wind = 0.25, diffusion = 0.125 ! in cells a step or substep

  integer :: west, east, south, north
  double precision, asynchronous :: smoke(width, south_halo:north_halo) = 0
contains
  subroutine place_tile(rank, ranks)
    integer, intent(in) :: rank, ranks
    integer :: first, x
    first = rank - modulo(rank, tiles_per_row)
    west = first + modulo(rank - 1, tiles_per_row)
    east = first + modulo(rank + 1, tiles_per_row)
    south = merge(rank - tiles_per_row, MPI_PROC_NULL, first > 0)
    north = merge(rank + tiles_per_row, MPI_PROC_NULL, rank + tiles_per_row < ranks)
    if (south == MPI_PROC_NULL) smoke(:, height) = [(1 + modulo(x, 3), x = 0, width - 1)]
  end subroutine

  ! A row of clean air travels as an empty message.
  subroutine send_row(y, neighbour, request)
    integer, intent(in) :: y, neighbour
    integer, intent(out) :: request
    integer :: cells, ierr
    cells = findloc(abs(smoke(:, y)) > 0, .true., dim=1, back=.true.)
    call MPI_Isend(smoke(1, y), cells, MPI_DOUBLE_PRECISION, neighbour, row_tag, MPI_COMM_WORLD, request, ierr)
  end subroutine

  subroutine receive_row(source)
    integer, intent(in) :: source
    double precision :: row(width)
    integer :: status(MPI_STATUS_SIZE), ierr
    row = 0
    call MPI_Recv(row, width, MPI_DOUBLE_PRECISION, source, row_tag, MPI_COMM_WORLD, status, ierr)
    smoke(:, merge(south_halo, north_halo, status(MPI_SOURCE) == south)) = row
  end subroutine

  subroutine exchange_rows
    integer :: neighbours(2), sends(2), side, ierr
    neighbours = [south, north]
    call send_row(1, south, sends(1))
    call send_row(height, north, sends(2))
    do side = 1, 2
      if (neighbours(side) == MPI_PROC_NULL) cycle
#ifdef FIXED
      call receive_row(neighbours(side))
#else
      call receive_row(MPI_ANY_SOURCE) ! the bug: both messages may come from one neighbour
#endif
#ifdef BARRIER
      call MPI_Barrier(MPI_COMM_WORLD, ierr) ! once a neighbour, and the outer rows of tiles have only one
#endif
    end do
    call MPI_Waitall(2, sends, MPI_STATUSES_IGNORE, ierr)
  end subroutine

  ! Nothing passes the southern edge of the grid.
  subroutine blow_north
    double precision :: flux(width, 0:height) ! from each cell to the one north of it
    call exchange_rows
    flux = wind * smoke(:, :height) + diffusion * (smoke(:, :height) - smoke(:, 1:))
    if (south == MPI_PROC_NULL) flux(:, 0) = 0
    smoke(:, 1:height) = smoke(:, 1:height) + (flux(:, :height - 1) - flux(:, 1:))
  end subroutine

  ! The grid wraps round from east to west.
  subroutine blow_east
    double precision :: entering(height)
    integer :: ierr
    call MPI_Sendrecv(smoke(width, 1:height), height, MPI_DOUBLE_PRECISION, east, column_tag, entering, height, &
                      MPI_DOUBLE_PRECISION, west, column_tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE, ierr)
    associate (cells => smoke(:, 1:height))
      cells = cells + wind * (eoshift(cells, -1, entering) - cells)
    end associate
  end subroutine

  double precision function mass()
    mass = sum(smoke(:, 1:height))
  end function
end module

program advect
  use tile
  implicit none
  integer, parameter :: steps = 4, east_substeps = 12, polar_east_substeps = 14 ! cells narrow towards the pole
  integer :: rank, ranks, step, substep, ierr
  double precision :: before, totals(2)
  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, ierr)
  if (modulo(ranks, tiles_per_row) /= 0) error stop 'advect needs a multiple of 4 ranks'
  call place_tile(rank, ranks)
  before = mass()

  do step = 1, steps
    do substep = 1, merge(polar_east_substeps, east_substeps, north == MPI_PROC_NULL)
      call blow_east
    end do
    call blow_north
  end do
  call MPI_Barrier(MPI_COMM_WORLD, ierr)

  call MPI_Reduce([before, mass()], totals, 2, MPI_DOUBLE_PRECISION, MPI_SUM, 0, MPI_COMM_WORLD, ierr)
  if (rank == 0) print '("mass ", f0.3, " before, ", f0.3, " after")', totals
  call MPI_Finalize(ierr)
end program
