An installation works wherever it is moved to, and uninstalls without a trace.

  $ make -s -C "$BUILD" install DESTDIR="$PWD/stage" prefix=/opt/tools >/dev/null
  $ (cd stage/opt/tools && find . ! -type d | sort)
  ./bin/mpistep
  ./bin/mpistep-cc
  ./include/mpistep/mpi.h
  ./lib/libmpistep.so
  ./lib/libmpistep.so.1
  ./libexec/mpistep/simulator
  ./share/mpistep/dragonfly.xml
  ./share/mpistep/fat-tree.xml
  ./share/mpistep/platform.d.lua
  ./share/mpistep/scenario.d.lua
  ./share/mpistep/single-switch.xml
  ./share/mpistep/two-switch.xml
  $ cp -a stage/opt/tools 'moved here'
  $ 'moved here/bin/mpistep-cc' "$TESTDIR/../programs/process/echo.c" -o echo
  $ readelf -d echo | grep -c 'moved here/lib'
  1
  $ 'moved here/bin/mpistep' run -n 1 ./echo
  [./echo]
  mpistep: no error found in this run of 1 rank
  $ make -s -C "$BUILD" uninstall DESTDIR="$PWD/stage" prefix=/opt/tools >/dev/null
  $ find stage ! -type d

configure names every package that is missing.

  $ PKG_CONFIG_LIBDIR=/nowhere "$TESTDIR/../../configure" --quiet 2>&1 | tail -n 1
  configure: error: packages are missing. On Debian 12: apt-get install libsimgrid-dev libglib2.0-dev libdw-dev libsqlite3-dev libjansson-dev libxxhash-dev liblua5.4-dev libxml2-dev libncurses-dev

Every MPI call that SMPI defines is ours too, so none can reach it.

  $ calls() { nm -D --defined-only "$1" | grep -oP ' [TW] \KP?MPI_\w+' | sort; }
  $ comm -23 <(calls "$(pkg-config --variable=libdir simgrid)/libsimgrid.so") <(calls "$BUILD/lib/libmpistep.so")

Our header has the values of SMPI's binary interface, but for those that are faults there.

  $ names=$(grep -oP '^#define \KMPI_\w+(?= \(?-?[0-9]+\)?$)' "$BUILD/include/mpistep/mpi.h")
  $ { echo '#include <mpi.h>'; echo '#include <stdio.h>'; echo 'int main(void) {'
  >   for name in $names 'sizeof(MPI_Status)'; do echo "printf(\"$name %d\\n\", (int)$name);"; done; echo '}'; } >values.c
  $ cc -I "$BUILD/include/mpistep" values.c -o ours && cc -I /usr/include/smpi values.c -o theirs
  $ diff <(./theirs) <(./ours) | grep '^[<>]' | sed 's/^</SMPI/; s/^>/ours/'
  SMPI MPI_ROOT 0
  ours MPI_ROOT -777
  SMPI MPI_DISTRIBUTE_DFLT_DARG 3
  ours MPI_DISTRIBUTE_DFLT_DARG -888

It is valid in old and strict dialects.

  $ echo '#include <mpi.h>' | mpistep cc -std=c89 -pedantic -Wall -Wextra -Werror -fsyntax-only -x c -
