! Fortran's kinds of storage: legal calls, then wrong types, then the overrun that the argument picks.
module state
  use mpi
  implicit none
  real(8) :: energy(2, 3)
  real(8), allocatable :: field(:, :)
contains
  subroutine share(anything, count, datatype)
    real(8) :: anything(*)
    integer :: count, datatype, ierr
    call MPI_Bcast(anything, count, datatype, 0, MPI_COMM_SELF, ierr)
  end subroutine
end module

subroutine share_any(anything, count, datatype)
  use mpi
  integer :: anything(1), count, datatype, ierr
  call MPI_Bcast(anything, count, datatype, 0, MPI_COMM_SELF, ierr)
end subroutine

program kinds
  use state
  implicit none
  integer :: nx, ny, nz, ierr, words(4)
  common /sizes/ nx, ny, nz
  real :: speed, overlay(2)
  equivalence (words(1), overlay(1))
  complex(8) :: wave(2)
  character(16) :: which
  call MPI_Init(ierr)
  call get_command_argument(1, which)
  allocate (field(0:3, 2))

  call MPI_Bcast(nx, 3, MPI_INTEGER, 0, MPI_COMM_SELF, ierr)
  call MPI_Bcast(overlay, 4, MPI_REAL, 0, MPI_COMM_SELF, ierr)
  call MPI_Bcast(wave, 4, MPI_DOUBLE_PRECISION, 0, MPI_COMM_SELF, ierr)
  call MPI_Bcast(energy(1, :), 3, MPI_REAL8, 0, MPI_COMM_SELF, ierr)
  call share_any(field, 8, MPI_DOUBLE_PRECISION)

  select case (which)
  case ('types')
    call MPI_Bcast(speed, 1, MPI_INTEGER, 0, MPI_COMM_SELF, ierr)
    call MPI_Bcast(field(1, 2), 2, &
                   MPI_REAL, 0, MPI_COMM_SELF, ierr)
    call share(energy(2, 2), 2, MPI_REAL)
  case ('common')
    call MPI_Bcast(ny, 3, MPI_INTEGER, 0, MPI_COMM_SELF, ierr)
  case ('module')
    call share(energy, 7, MPI_DOUBLE_PRECISION)
  case ('allocatable')
    call MPI_Bcast(field(0, 2), 5, MPI_DOUBLE_PRECISION, 0, MPI_COMM_SELF, ierr)
  end select
  deallocate (field)
  call MPI_Finalize(ierr)
end program
