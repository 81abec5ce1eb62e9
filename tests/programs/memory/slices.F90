! Receives into a column, which is contiguous, and into a row, which only mpi_f08 can pass without a copy.
program slices
#ifdef F08
  use mpi_f08
  implicit none
  type(MPI_Request) :: request
#else
  use mpi
  implicit none
  integer :: request
#endif
  integer, asynchronous :: grid(3, 3)
  integer, allocatable, asynchronous :: line(:)
  integer :: ierr

  call MPI_Init(ierr)
  line = [1, 2, 3]
  call MPI_Irecv(grid(:, 1), 3, MPI_INTEGER, 0, 0, MPI_COMM_SELF, request, ierr)
  call MPI_Send(line, 3, MPI_INTEGER, 0, 0, MPI_COMM_SELF, ierr)
  call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)

  call MPI_Irecv(grid(2, :), 3, MPI_INTEGER, 0, 0, MPI_COMM_SELF, request, ierr)
  grid(1, 2) = 0
  call MPI_Send(line, 3, MPI_INTEGER, 0, 0, MPI_COMM_SELF, ierr)
  call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)

  call MPI_Isend(line, 3, MPI_INTEGER, 0, 0, MPI_COMM_SELF, request, ierr)
  deallocate(line)
  call MPI_Recv(grid, 3, MPI_INTEGER, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE, ierr)
  call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
  call MPI_Finalize(ierr)
end program slices
