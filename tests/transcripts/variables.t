Buffers are held against the heap blocks and variables that they lie in.

  $ programs=$TESTDIR/../programs/variables
  $ run() { mpistep run -n 1 "$@" 2>&1 | grep -v '^  step through\|^$'; }
  $ mpistep cc -g "$programs/buffers.c" -o buffers

An overrun fails the call, even where the message is short.

  $ for case in stack global heap vector displaced bottom; do run ./buffers $case; done
  error[invalid-argument]: MPI_Bcast on rank 0: buf runs 4 bytes past the end of halo, which has 40 bytes
    call  rank 0  MPI_Bcast  buf: 10 x MPI_INT  buffers.c:47 in share, from buffers.c:60, buffers.c:183
  error[invalid-argument]: MPI_Bcast on rank 0: buf runs 8 bytes past the end of table, which has 32 bytes
    call  rank 0  MPI_Bcast  buf: 3 x MPI_DOUBLE  buffers.c:65 in global, from buffers.c:183
  error[invalid-argument]: MPI_Sendrecv on rank 0: recvbuf runs 4 bytes past the end of the heap block of list, which has 12 bytes
    call  rank 0  MPI_Sendrecv  recvbuf: 4 x MPI_INT  buffers.c:71 in heap, from buffers.c:183
  error[invalid-argument]: MPI_Bcast on rank 0: buf runs 4 bytes past the end of grid, which has 48 bytes
    call  rank 0  MPI_Bcast  buf: 1 x vector(3, 1, 4, MPI_INT)  buffers.c:47 in share, from buffers.c:52, buffers.c:78, buffers.c:183
  error[invalid-argument]: MPI_Gatherv on rank 0: recvbuf runs 12 bytes past the end of all, which has 8 bytes
    call  rank 0  MPI_Gatherv  recvbuf: 1 x MPI_INT  buffers.c:85 in displaced, from buffers.c:183
  error[invalid-argument]: MPI_Bcast on rank 0: buf runs 8 bytes past the end of table, which has 32 bytes
    call  rank 0  MPI_Bcast  buf: 1 x struct(MPI_INT, 5 x MPI_DOUBLE)  buffers.c:47 in share, from buffers.c:52, buffers.c:91, buffers.c:183

A wrong type lets the run go on, unless it leads to an overrun. A wrong sign is a warning.

  $ run ./buffers types
  error[type-mismatch]: MPI_Bcast on rank 0: boxes has the type long int, but the datatype has MPI_INT there
    call  rank 0  MPI_Bcast  buf: 1 x MPI_INT  buffers.c:101 in types, from buffers.c:183
  error[type-mismatch]: MPI_Bcast on rank 0: table[0] has the type double, but the datatype has MPI_FLOAT there
    call  rank 0  MPI_Bcast  buf: 4 x MPI_FLOAT  buffers.c:47 in share, from buffers.c:102, buffers.c:183
  error[type-mismatch]: MPI_Bcast on rank 0: cells[1].mass[0] has the type double, but the datatype has MPI_LONG there
    call  rank 0  MPI_Bcast  buf: 1 x MPI_LONG  buffers.c:47 in share, from buffers.c:103, buffers.c:183
  error[type-mismatch]: MPI_Bcast on rank 0: mesh.rows[1][0] has the type float, but the datatype has MPI_INT there
    call  rank 0  MPI_Bcast  buf: 2 x MPI_INT  buffers.c:47 in share, from buffers.c:104, buffers.c:183
  error[type-mismatch]: MPI_Bcast on rank 0: cells[0] has padding at byte 4, but the datatype has MPI_DOUBLE there
    call  rank 0  MPI_Bcast  buf: 1 x struct(MPI_INT, 2 x MPI_DOUBLE)  buffers.c:47 in share, from buffers.c:52, buffers.c:105, buffers.c:183
  warning[type-mismatch]: MPI_Bcast on rank 0: flags has the type unsigned int, but the datatype has MPI_INT there
    call  rank 0  MPI_Bcast  buf: 1 x MPI_INT  buffers.c:47 in share, from buffers.c:106, buffers.c:183
  error[type-mismatch]: MPI_Bcast on rank 0: flags has the type unsigned int, but the datatype has MPI_DOUBLE there; buf runs 4 bytes past the end of flags, which has 4 bytes
    call  rank 0  MPI_Bcast  buf: 1 x MPI_DOUBLE  buffers.c:47 in share, from buffers.c:107, buffers.c:183
  $ run --strict ./buffers legal
  mpistep: no error found in this run of 1 rank
  $ run --disable variable-types ./buffers types
  error[invalid-argument]: MPI_Bcast on rank 0: buf runs 4 bytes past the end of flags, which has 4 bytes
    call  rank 0  MPI_Bcast  buf: 1 x MPI_DOUBLE  buffers.c:47 in share, from buffers.c:107, buffers.c:183

Optimised code is no different, as long as it says where its pointers are.

  $ mpistep cc -g -O2 "$programs/buffers.c" -o optimised
  $ for case in stack global heap vector displaced bottom; do diff <(run ./buffers $case) <(run ./optimised $case); done
  $ run ./optimised types | grep -c 'boxes has\|table\[0\] has\|cells\[1\].mass\[0\] has'
  3
  $ run --strict ./optimised legal
  mpistep: no error found in this run of 1 rank

Without the source, the bounds and the types of scalars remain.

  $ cp "$programs/buffers.c" gone.c && mpistep cc -g gone.c -o gone && rm gone.c
  $ for case in stack heap types legal; do run ./gone $case | grep -v '^  '; done
  error[invalid-argument]: MPI_Bcast on rank 0: buf runs 4 bytes past the end of halo, which has 40 bytes
  error[invalid-argument]: MPI_Sendrecv on rank 0: recvbuf runs 4 bytes past the end of a heap block, which has 12 bytes
  error[type-mismatch]: MPI_Bcast on rank 0: boxes has the type long int, but the datatype has MPI_INT there
  warning[type-mismatch]: MPI_Bcast on rank 0: flags has the type unsigned int, but the datatype has MPI_INT there
  error[type-mismatch]: MPI_Bcast on rank 0: flags has the type unsigned int, but the datatype has MPI_DOUBLE there; buf runs 4 bytes past the end of flags, which has 4 bytes
  mpistep: no error found in this run of 1 rank

C++ and Fortran.

  $ run "$programs/containers.cpp"
  error[type-mismatch]: MPI_Bcast on rank 0: this->values[2] has the type double, but the datatype has MPI_FLOAT there
    call  rank 0  MPI_Bcast  buf: 2 x MPI_FLOAT  containers.cpp:13 in Field::share, from containers.cpp:25
  error[type-mismatch]: MPI_Bcast on rank 0: field.steps has the type long int, but the datatype has MPI_INT there
    call  rank 0  MPI_Bcast  buf: 1 x MPI_INT  containers.cpp:26 in main
  error[invalid-argument]: MPI_Bcast on rank 0: buf runs 8 bytes past the end of the heap block of field.values, which has 48 bytes
    call  rank 0  MPI_Bcast  buf: 6 x MPI_DOUBLE  containers.cpp:27 in main
  $ mpistep fort -g -w "$programs/kinds.f90" -o kinds
  $ for case in legal types common module allocatable; do run ./kinds $case; done
  mpistep: no error found in this run of 1 rank
  error[type-mismatch]: MPI_Bcast on rank 0: speed has the type real(kind=4), but the datatype has MPI_INTEGER there
    call  rank 0  MPI_Bcast  buf: 1 x MPI_INTEGER  kinds.f90:42 in kinds
  error[type-mismatch]: MPI_Bcast on rank 0: field(1,2) has the type real(kind=8), but the datatype has MPI_REAL there
    call  rank 0  MPI_Bcast  buf: 2 x MPI_REAL  kinds.f90:44 in kinds
  error[type-mismatch]: MPI_Bcast on rank 0: energy(2,2) has the type real(kind=8), but the datatype has MPI_REAL there
    call  rank 0  MPI_Bcast  buf: 2 x MPI_REAL  kinds.f90:11 in state::share, from kinds.f90:45
  error[invalid-argument]: MPI_Bcast on rank 0: buf runs 4 bytes past the end of the common block of ny, which has 12 bytes
    call  rank 0  MPI_Bcast  buf: 3 x MPI_INTEGER  kinds.f90:47 in kinds
  error[invalid-argument]: MPI_Bcast on rank 0: buf runs 8 bytes past the end of energy, which has 48 bytes
    call  rank 0  MPI_Bcast  buf: 7 x MPI_DOUBLE_PRECISION  kinds.f90:11 in state::share, from kinds.f90:49
  error[invalid-argument]: MPI_Bcast on rank 0: buf runs 8 bytes past the end of the heap block of field, which has 64 bytes
    call  rank 0  MPI_Bcast  buf: 5 x MPI_DOUBLE_PRECISION  kinds.f90:51 in kinds
