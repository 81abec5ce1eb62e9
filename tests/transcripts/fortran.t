Findings speak Fortran: its files, procedures, types and subscripts.

  $ programs=$TESTDIR/../programs/fortran
  $ mpistep fort -g -O2 -Wall -Werror "$programs/faults.f90" -o faults
  $ fault() { FAULT=$1 mpistep run -n 2 --json report.json ./faults 2>&1 | grep -v 'refers to\|step through it'; }
  $ functions() { jq -r '.findings[0].sites[-1] | (., .stack[]).function' report.json; }
  $ fault types
  error[type-mismatch]: rank 0 sent MPI_INTEGER where rank 1 receives MPI_REAL
    send     rank 0  MPI_Send  2 x MPI_INTEGER, tag 0  faults.f90:11 in faults::types, from faults.f90:52
    receive  rank 1  MPI_Recv  2 x MPI_REAL, tag 0     faults.f90:15 in faults::types::receive, from faults.f90:12, faults.f90:52
  $ functions
  faults::types::receive
  faults::types
  faulty
  $ fault stale
  error[invalid-argument]: MPI_Waitall on rank 0: requests(2) has already been completed or freed
    call  rank 0  MPI_Waitall  faults.f90:28 in faults::stale, from faults.f90:53
  $ fault unset
  error[invalid-argument]: MPI_Barrier on rank 0: comm is not a communicator; was it never set, or overwritten?
    call  rank 0  MPI_Barrier  faults.f90:56 in faulty
    seen  2 times, on ranks 0-1
  $ fault swapped
  error[invalid-argument]: MPI_Allreduce on rank 0: op is a datatype, not an operation
    call  rank 0  MPI_Allreduce  faults.f90:57 in faulty
    seen  2 times, on ranks 0-1
  $ fault unsupported
  mpistep: MPI_Open_port is not supported: a run keeps the ranks that it starts with, whose groups MPI_Intercomm_create can join (rank 0, faults.f90:33 in faults::unsupported, from faults.f90:54)

Nothing is written outside an array section.

  $ fault section
  error[invalid-argument]: MPI_Allgatherv on rank 0: recvbuf is an array section of 8 bytes, and the data would reach outside it
    call  rank 0  MPI_Allgatherv  faults.f90:42 in section, from faults.f90:55
    seen  2 times, on ranks 0-1

Old code builds, also with the names of -fsecond-underscore.

  $ for flags in '' -fsecond-underscore; do
  >     mpistep fort -w $flags "$programs/old.f" -o old && mpistep run -n 2 ./old 2>&1 | sort
  > done
  F1 1.0 2.0
  mpistep: no error found in this run of 2 ranks
  wrapped
  wrapped
  F1 1.0 2.0
  mpistep: no error found in this run of 2 ranks
  wrapped
  wrapped

The sentinels are also known where each rank has its own.

  $ mpistep fort -w -c "$programs/old.f" && ld -r -d old.o -o own.o && mpistep fort own.o -o own
  $ nm -D own | grep -o '. mpisentinels_'
  B mpisentinels_
  $ mpistep run -n 2 ./own 2>&1 | sort
  F1 1.0 2.0
  mpistep: no error found in this run of 2 ranks
  wrapped
  wrapped

A binary from stock smpif90 runs.

  $ cp "$programs/stock.f90" . && smpif90 -g stock.f90 -o stock
  $ mpistep run -n 2 ./stock
  3 5 T
  8 T T
  error[invalid-argument]: MPI_Barrier on rank 1: comm is MPI_COMM_NULL
    call  rank 1  MPI_Barrier  stock.f90:26 in the main program
    step through it: mpistep debug -n 2 ./stock
  [1]

C++ functions have their qualified names, and the standard library's frames are left out: when optimised, and without
debug information too.

  $ for flags in -g '-g -O2' ''; do
  >     mpistep c++ $flags "$programs/names.cpp" -o names && mpistep run -n 1 --json report.json ./names 2>/dev/null
  >     functions && echo
  > done
  mesh::Grid<double>::send<7>
  mesh::Grid<double>::operator<<::lambda
  mesh::Grid<double>::operator<<
  main
  
  mesh::Grid<double>::send<7>
  mesh::Grid<double>::operator<<::lambda
  mesh::Grid<double>::operator<<
  main
  
  mesh::Grid<double>::send<7>
  mesh::Grid<double>::operator<<::{lambda(int)#1}::operator()
  mesh::Grid<double>::operator<<
  main
  
