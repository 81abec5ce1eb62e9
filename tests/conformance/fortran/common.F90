! What the parts of the Fortran conformance program share: MPI, by one of its interfaces, and expectations.
module common
#if defined(USE_MPI_F08)
  use mpi_f08
#elif defined(USE_MPI)
  use mpi
#endif
  implicit none
#ifdef MPIF_H
  include 'mpif.h'
#endif
  ! This rank in MPI_COMM_WORLD, and its neighbours on a ring.
  integer :: rank, ranks, next, previous
  integer :: ierr
contains
  subroutine expect(holds, file, line)
    logical, intent(in) :: holds
    character(*), intent(in) :: file
    integer, intent(in) :: line
    if (holds) return
    write (0, '(a, ":", i0, ": rank ", i0, ": the expectation failed")') file, line, rank
    call MPI_Abort(MPI_COMM_WORLD, 1, ierr)
  end subroutine
end module
