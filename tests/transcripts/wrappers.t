The compiler wrappers, as Makefiles and build systems use them.

  $ cp "$TESTDIR"/../programs/builds/*.c "$TESTDIR"/../programs/builds/cmake/sum.* .
  $ installed() { sed "s|$BUILD|PREFIX|g; s| -lasan||"; }

They answer MPICH's and Open MPI's questions, and add flags for linking only where the compiler links.

  $ mpistep-cc --showme:link | installed
  -LPREFIX/lib -Xlinker -rpath -Xlinker PREFIX/lib -Wl,--push-state,--no-as-needed -lmpistep -Wl,--pop-state
  $ mpistep-fort -showme:incdirs | installed
  PREFIX/include/mpistep
  $ MPISTEP_CXX=clang++ mpistep-c++ -showme:compile | installed
  -fstack-clash-protection -fno-semantic-interposition -IPREFIX/include/mpistep -fPIC -fasynchronous-unwind-tables
  $ makes() { case $(mpistep-cc -show "$@") in *start.o*) echo program ;; *-lmpistep*) echo library ;; *) echo unlinked ;; esac; }
  $ echo "-o 'a -c' ring.c" >links && echo '@links "-c"' >nested && echo @endless >endless
  $ for words in '' ring.c '-c ring.c' '-E ring.c' '-shared ring.o' '-Xlinker -E ring.o' '-I . -v' '-x c-header all' '-x c -' \
  >     '-o ring -lring' @links @nested @endless; do echo "$(makes $words): $words"; done
  program: 
  program: ring.c
  unlinked: -c ring.c
  unlinked: -E ring.c
  library: -shared ring.o
  program: -Xlinker -E ring.o
  unlinked: -I . -v
  unlinked: -x c-header all
  program: -x c -
  program: -o ring -lring
  program: @links
  unlinked: @nested
  program: @endless

A link fails for a missing function or a missing main(), as a probe expects.

  $ echo 'int MPI_Teleport(void); int main(void) { return MPI_Teleport(); }' | mpistep-cc -x c - 2>&1 | grep -o 'undefined ref.*'
  undefined reference to `MPI_Teleport'
  $ mpistep-cc profile.c 2>/dev/null
  [1]

Flags that suit only an executable do no harm.

  $ mpistep-cc -static -no-pie -fPIE -fvisibility=hidden -Wl,--gc-sections ring.c -lc -o ring 2>&1 | sed '/libasan.so.*: warning/d'
  $ ./ring
  rank 0 of 1 heard 0
  $ mpistep run -n 2 ./ring
  rank 0 of 2 heard 1
  mpistep: no error found in this run of 2 ranks

An archive from the plain compiler can hold part of a program, or main() itself.

  $ echo 'int count = 1; int next(void) { return count++; }' >plain.c && cc -c plain.c
  $ mpistep-cc -c ring.c && ar rc libring.a ring.o plain.o
  $ mpistep-cc -Wl,-u,next -L. -lring -o archived && mpistep run -n 2 ./archived
  rank 0 of 2 heard 1
  mpistep: no error found in this run of 2 ranks

A program's own PMPI wrappers work in the program, in an archive and in a shared library. Findings are at the line of the
program's call, but a crash is where it happened.

  $ mpistep-cc -g -c profile.c && ar rc libstatic.a profile.o && mpistep-cc -shared profile.o -o libshared.so
  $ mpistep-cc -g -O2 ring.c profile.c -o inside
  $ mpistep-cc -g ring.c libstatic.a -o static
  $ mpistep-cc -g ring.c -L. -lshared -Wl,-rpath,'$ORIGIN' -o shared
  $ for program in inside static shared; do
  >     mpistep run -n 3 ./$program 2>/dev/null; mpistep run -n 3 --eager-limit 0 ./$program 2>&1 | grep -o 'MPI_Send.*'
  > done
  rank 0 of 3 heard 2
  sends of rank 0: 1
  MPI_Send  rank 0: 1 x MPI_INT to rank 1, tag 0  ring.c:13 in main
  rank 0 of 3 heard 2
  sends of rank 0: 1
  MPI_Send  rank 0: 1 x MPI_INT to rank 1, tag 0  ring.c:13 in main
  rank 0 of 3 heard 2
  sends of rank 0: 1
  MPI_Send  rank 0: 1 x MPI_INT to rank 1, tag 0  ring.c:13 in main
  $ PROFILE_FAILS=1 mpistep run -n 1 ./static 2>&1 | grep ' at '
    at  rank 0  profile.c:11 in MPI_Send, from ring.c:13

A C++ or Fortran file is a PROGRAM too. Modules are neither left in the folder nor taken from it.

  $ mpistep run -n 3 sum.cpp
  C++ sum 3
  mpistep: no error found in this run of 3 ranks
  $ mkdir fortran && cd fortran
  $ program() { printf '%s\n' 'module m' "integer, parameter :: n = $1" 'end module' 'use m' "print '(i0)', n" 'end' >main.f90; }
  $ program 1 && mpistep run -n 1 main.f90 && ls
  1
  mpistep: no error found in this run of 1 rank
  main.f90
  $ gfortran -c main.f90 && program 2 && mpistep run -n 1 main.f90
  2
  mpistep: no error found in this run of 1 rank

A scenario may mix the languages. Old Fortran compiles, with its mismatched arguments and BOZ constants.

  $ printf '      %s\n' "include 'limits.inc'" 'integer mask' "data mask /'ff'x/" 'call show(mask)' 'call show(limit)' \
  >     'if (mask .eq. 0) call show(1.0)' 'end' >old.f
  $ echo '      parameter (limit = 7)' >limits.inc
  $ printf '%s\n' '#include <iostream>' 'extern "C" void show_(int *n) { std::cout << *n << std::endl; }' >show.cpp
  $ echo 'scenario { program = { "old.f", "show.cpp" }, ranks = 1, expect = { output = "255\n7\n" } }' >mixed.lua
  $ mpistep test mixed.lua 2>/dev/null | tail -n 1
  1 passed, 0 failed
  $ sed -i s/7/8/ limits.inc mixed.lua && mpistep test mixed.lua 2>/dev/null | tail -n 1
  1 passed, 0 failed
