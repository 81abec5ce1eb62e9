! collect.c in Fortran, with the same argument and the same -DHEAP, -DFIXED and -DBLOCKING.
module wrappers
  use mpi
  implicit none
  integer, parameter :: most_ranks = 64
  integer :: rank, nproc

contains

  subroutine post(collective, mine, all, counts, request)
    character(*), intent(in) :: collective
    double precision, intent(in), asynchronous :: mine(most_ranks)
    double precision, intent(inout), asynchronous :: all(most_ranks)
    integer, intent(in), asynchronous :: counts(most_ranks)
    integer, intent(out) :: request
#if defined FIXED
    integer, save :: offsets(most_ranks)
#elif defined HEAP
    integer, allocatable :: offsets(:)
#else
    integer :: offsets(most_ranks)
#endif
    integer :: i, ierr

#if defined HEAP && !defined FIXED
    allocate (offsets(nproc))
#endif
    offsets(1) = 0
    do i = 2, nproc
      offsets(i) = offsets(i - 1) + counts(i - 1)
    end do

#ifdef BLOCKING
    select case (collective)
    case ('allgatherv')
      call MPI_Allgatherv(mine, 1, MPI_REAL8, all, counts, offsets, MPI_REAL8, MPI_COMM_WORLD, ierr)
    case ('gatherv')
      call MPI_Gatherv(mine, 1, MPI_REAL8, all, counts, offsets, MPI_REAL8, 0, MPI_COMM_WORLD, ierr)
    case default
      call MPI_Alltoallv(mine, counts, offsets, MPI_REAL8, all, counts, offsets, MPI_REAL8, MPI_COMM_WORLD, ierr)
    end select
    request = MPI_REQUEST_NULL
#else
    select case (collective)
    case ('allgatherv')
      call MPI_Iallgatherv(mine, 1, MPI_REAL8, all, counts, offsets, MPI_REAL8, MPI_COMM_WORLD, request, ierr)
    case ('gatherv')
      call MPI_Igatherv(mine, 1, MPI_REAL8, all, counts, offsets, MPI_REAL8, 0, MPI_COMM_WORLD, request, ierr)
    case default
      call MPI_Ialltoallv(mine, counts, offsets, MPI_REAL8, all, counts, offsets, MPI_REAL8, MPI_COMM_WORLD, request, ierr)
    end select
#endif
  end subroutine post
end module wrappers

program collect
  use wrappers
  implicit none
  double precision, asynchronous :: mine(most_ranks), all(most_ranks)
  integer, asynchronous :: counts(most_ranks)
  integer :: request, ierr
  character(16) :: collective

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Comm_size(MPI_COMM_WORLD, nproc, ierr)
  if (nproc > most_ranks) call MPI_Abort(MPI_COMM_WORLD, 1, ierr)
  call get_command_argument(1, collective)

  mine = rank + 1
  all = 0
  counts = 1
  call post(trim(collective), mine, all, counts, request)
  call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)

  if (rank == 0) print '(a,f0.1)', 'total ', sum(all)
  call MPI_Finalize(ierr)
end program collect
