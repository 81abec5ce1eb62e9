! One program that checks MPI's results from Fortran. It is built once for each interface.
#include "macros.inc"
program conformance
  use collectives
  use common
  use communicators
  use extensions
  use files
  use messages
  use mixed
  use modern
  use objects
  use windows
  implicit none
  logical :: started
  integer :: provided
  call MPI_Init_thread(MPI_THREAD_FUNNELED, provided, ierr)
  call MPI_Initialized(started, ierr)
  EXPECT(started .and. provided == MPI_THREAD_FUNNELED)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, ierr)
  next = modulo(rank + 1, ranks)
  previous = modulo(rank - 1, ranks)
  EXPECT(MPI_Wtime() >= 0)
  call test_messages
  call test_collectives
  call test_communicators
  call test_objects
  call test_extensions
  call test_files
  call test_windows
  call test_modern
  call test_mixed
#ifndef USE_MPI_F08
  call legacy
#endif
  call MPI_Finalize(ierr)
end program
