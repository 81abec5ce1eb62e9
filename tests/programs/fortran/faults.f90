! The variable FAULT names one fault, for two ranks.
module faults
  use mpi
  implicit none
  integer :: rank, ierr
contains
  subroutine types
    integer :: numbers(2)
    real :: values(2)
    numbers = 0
    if (rank == 0) call MPI_Send(numbers, 2, MPI_INTEGER, 1, 0, MPI_COMM_WORLD, ierr)
    if (rank == 1) call receive
  contains
    subroutine receive
      call MPI_Recv(values, 2, MPI_REAL, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, ierr)
    end subroutine
  end subroutine

  subroutine stale
    integer :: requests(2), copy, round
    call MPI_Ibarrier(MPI_COMM_SELF, requests(1), ierr)
    copy = requests(1)
    do round = 1, 66 ! until a live request has the first one's slot
      call MPI_Wait(requests(1), MPI_STATUS_IGNORE, ierr)
      call MPI_Ibarrier(MPI_COMM_SELF, requests(1), ierr)
    end do
    requests = [MPI_REQUEST_NULL, copy]
    call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE, ierr)
  end subroutine

  subroutine unsupported
    character(MPI_MAX_PORT_NAME) :: port
    call MPI_Open_port(MPI_INFO_NULL, port, ierr)
  end subroutine
end module

subroutine section
  use mpi_f08
  implicit none
  integer :: table(2, 2)
  table = 0
  call MPI_Allgatherv(1, 1, MPI_INTEGER, table(1, :), [1, 1], [0, 2], MPI_INTEGER, MPI_COMM_WORLD)
end subroutine

program faulty
  use faults
  implicit none
  character(16) :: fault
  call get_environment_variable('FAULT', fault)
  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  if (fault == 'types') call types
  if (fault == 'stale') call stale
  if (fault == 'unsupported') call unsupported
  if (fault == 'section') call section
  if (fault == 'unset') call MPI_Barrier(0, ierr)
  if (fault == 'swapped') call MPI_Allreduce(MPI_IN_PLACE, rank, 1, MPI_SUM, MPI_INTEGER, MPI_COMM_WORLD, ierr)
  call MPI_Finalize(ierr)
end program
