! Leaves a request behind, through the interface that a macro names.
program leak
#if defined(USE_MPI_F08)
    use mpi_f08
    type(MPI_Request) :: requests(2)
#elif defined(USE_MPI)
    use mpi
    integer :: requests(2)
#else
    include 'mpif.h'
    integer :: requests(2)
#endif
    integer :: sent(3) = 1, received(3), ierror

    call MPI_Init(ierror)
    call MPI_Isend(sent, 3, MPI_INTEGER, 0, 1, MPI_COMM_WORLD, requests(1), ierror)
    call MPI_Irecv(received, 3, MPI_INTEGER, MPI_ANY_SOURCE, 1, MPI_COMM_WORLD, requests(2), ierror)
    call MPI_Wait(requests(2), MPI_STATUS_IGNORE, ierror)
    call MPI_Finalize(ierror)
end program
