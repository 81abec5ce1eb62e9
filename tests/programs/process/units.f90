! What Fortran keeps for a process. The first argument picks a case.
program units
  implicit none
  include 'mpif.h'
  integer :: rank, error, cells(3)
  character(32) :: choice

  call MPI_Init(error)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
  call get_command_argument(1, choice)
  select case (choice)
  case ('files')
    call files
  case ('input')
    call input
  case ('random')
    call random
  case ('clocks')
    call clocks
  case ('list')
    print '(a, i0)', 'sum ', total(rank + 1)
  case ('stop')
    call MPI_Finalize(error)
    if (rank == 0) stop
    call sleep(1)
    print '(a)', 'still here'
    stop
  case ('error_stop')
    call MPI_Finalize(error)
    if (rank == 1) error stop 5
    stop
  case ('missing')
    if (rank == 1) open (10, file='absent', status='old')
  case ('bounds')
    cells(3*rank + 1) = 0
  end select
  call MPI_Finalize(error)

contains

  integer function total(part)
    integer :: part
    call MPI_Allreduce(part, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, error)
  end function

  subroutine files
    open (10, file='unit.'//achar(iachar('0') + rank))
    call MPI_Barrier(MPI_COMM_WORLD, error)
    write (10, '(a, i0)') 'written by ', rank
  end subroutine

  subroutine input
    character(8) :: word
    integer :: status
    word = 'nothing'
    if (rank == 0) call sleep(1)
    read (*, *, iostat=status) word
    print '(a)', trim(word)
  end subroutine

  subroutine random
    integer :: length, i
    real :: unseeded, seeded
    call random_number(unseeded)
    call random_seed(size=length)
    call random_seed(put=[(i, i=1, length)])
    call MPI_Barrier(MPI_COMM_WORLD, error)
    call random_number(seeded)
    print '(2f9.6)', seeded, unseeded
  end subroutine

  subroutine clocks
    integer(8) :: ticks, rate
    real :: busy
    character(8) :: date
    call sleep(3 * 86400 + 43200)
    call system_clock(ticks, rate)
    call cpu_time(busy)
    call date_and_time(date)
    print '(i0, 1x, i0, 1x, a)', ticks / rate, nint(busy), date
  end subroutine
end program
