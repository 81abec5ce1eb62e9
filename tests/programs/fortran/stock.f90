! What SMPI's mpif.h has in its own way: handles, sentinels and the predefined callbacks.
program stock
  implicit none
  include 'mpif.h'
  integer :: rank, total, request, keyval, copy, handler, ierr
  integer :: status(MPI_STATUS_SIZE)
  integer(MPI_ADDRESS_KIND) :: value
  logical :: found
  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  total = rank + 1
  call MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, ierr)
  call MPI_Isend(total, 1, MPI_INTEGER, 0, 5, MPI_COMM_SELF, request, ierr)
  call MPI_Recv(copy, 1, MPI_INTEGER, 0, MPI_ANY_TAG, MPI_COMM_SELF, status, ierr)
  call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
  if (rank == 0) print '(2(i0, 1x), l1)', copy, status(MPI_TAG), request == MPI_REQUEST_NULL

  value = 7
  call MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, keyval, value, ierr)
  call MPI_Comm_set_attr(MPI_COMM_WORLD, keyval, value + 1, ierr)
  call MPI_Comm_dup(MPI_COMM_WORLD, copy, ierr)
  call MPI_Comm_get_attr(copy, keyval, value, found, ierr)
  call MPI_Comm_get_errhandler(copy, handler, ierr)
  if (rank == 0) print '(i0, 2(1x, l1))', value, found, handler == MPI_ERRORS_ARE_FATAL
  call MPI_Comm_free(copy, ierr)
  if (rank == 1) call MPI_Barrier(MPI_COMM_NULL, ierr)
  call MPI_Finalize(ierr)
end program
