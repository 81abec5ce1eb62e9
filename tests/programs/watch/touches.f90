! A store into a pending send's array, and a PRINT of a pending receive's.
program touches
  use mpi
  implicit none
  real(8), allocatable :: u(:, :)
  integer :: requests(2), ierr
  call MPI_Init(ierr)
  allocate (u(3, 0:2), source=0d0)
  call MPI_Irecv(u(1, 0), 3, MPI_DOUBLE_PRECISION, 0, 0, MPI_COMM_SELF, requests(1), ierr)
  call MPI_Isend(u(1, 2), 3, MPI_DOUBLE_PRECISION, 0, 0, MPI_COMM_SELF, requests(2), ierr)
  u(2, 1) = u(2, 2)
  u(2, 2) = 1
  print '(3f4.1)', u(3, 0:1)
  call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE, ierr)
  deallocate (u)
  call MPI_Finalize(ierr)
end program
