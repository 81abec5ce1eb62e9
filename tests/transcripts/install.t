An installation works wherever it is moved to, and uninstalls without a trace.

  $ make -s -C "$BUILD" install DESTDIR="$PWD/stage" prefix=/opt/tools >/dev/null
  $ (cd stage/opt/tools && echo bin/* libexec/mpistep/bin/* | sed 's|[a-z/]*/||g' && find . -xtype l)
  mpistep mpistep-c++ mpistep-cc mpistep-exec mpistep-fort mpic++ mpicc mpicxx mpiexec mpif77 mpif90 mpifort mpirun
  $ cp -a stage/opt/tools 'moved here'
  $ 'moved here/bin/mpistep-cc' "$TESTDIR/../programs/process/echo.c" -o echo
  $ readelf -d echo | grep -c 'moved here/lib'
  1
  $ 'moved here/bin/mpistep' run -n 1 ./echo
  [./echo]
  mpistep: no error found in this run of 1 rank
  $ ./echo directly
  [./echo][directly]
  $ PKG_CONFIG_PATH=stage/opt/tools/lib/pkgconfig pkg-config --modversion mpistep | sed 's/^/mpistep /' | cmp - <(mpistep --version)
  $ make -s -C "$BUILD" uninstall DESTDIR="$PWD/stage" prefix=/opt/tools >/dev/null
  $ find stage ! -type d

The tarball has what the build reads, and the package knows what it needs.

  $ make -s -C "$BUILD" dist TARBALL="$PWD/source.tar.gz" && tar -xf source.tar.gz
  $ for part in configure Makefile.in packaging platforms scenarios sim ui docs; do diff -r "$TESTDIR/../../$part" mpistep-*/$part; done
  $ "$TESTDIR/../../scripts/make-deb" "$BUILD" >/dev/null 2>&1
  $ dpkg-deb --field mpistep_*.deb Depends | grep -oE 'libsimgrid|libglib|gfortran,'
  libglib
  libsimgrid
  gfortran,
  $ dpkg-deb --extract mpistep_*.deb root && root/usr/bin/mpistep run -n 1 ./echo packaged
  [./echo][packaged]
  mpistep: no error found in this run of 1 rank

Every command has examples, and the manual page and the completion know every command and option.

  $ commands=$(mpistep --help | sed -n '/^commands:/,/^$/ s/^  \([^ ]*\) .*/\1/p')
  $ groff -man -ww -Tascii -P-cbou -rLL=300n "$BUILD/share/man/man1/mpistep.1" >manual
  $ for command in $commands; do
  >     mpistep $command --help | grep -A1 '^examples:' | grep -q '^  .*mpistep' || echo "$command has no example"
  >     grep -qF "mpistep $command " manual || echo "$command is not in the manual"
  >     for option in $(mpistep $command --help | grep -oP '^  \K-\S+'); do grep -qF -- " $option" manual || echo "no $option"; done
  > done
  $ . "$BUILD/share/bash-completion/completions/mpistep"
  $ offers() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _mpistep; echo "${COMPREPLY[*]:-files}"; }
  $ offers mpistep pla; offers mpistep run --eager; offers mpistep run --platform tw; offers mpistep run ./; offers mpistep-exec -np
  platform
  --eager-limit
  two-switch
  files
  -np -npernode

configure names every package that is missing.

  $ PKG_CONFIG_LIBDIR=/nowhere "$TESTDIR/../../configure" --quiet 2>&1 | tail -n 1
  configure: error: packages are missing. On Debian 12: apt-get install libsimgrid-dev libglib2.0-dev libdw-dev libsqlite3-dev libjansson-dev libxxhash-dev liblua5.4-dev libxml2-dev libncurses-dev libopen-trace-format2-dev

Every MPI call that SMPI defines is ours too, so none can reach it.

  $ calls() { nm -D --defined-only "$1" | grep -oP ' [TW] \KP?MPI_\w+' | sort; }
  $ comm -23 <(calls "$(pkg-config --variable=libdir simgrid)/libsimgrid.so") <(calls "$BUILD/lib/libmpistep.so")

Our header has the values of SMPI's binary interface, but for those that are faults there.

  $ names=$(grep -oP '^#define \KMPI_\w+(?= \(?-?[0-9]+\)?$)' "$BUILD/include/mpistep/mpi.h" |
  >   grep -xFf <(grep -ohP '\bMPI_\w+' /usr/include/smpi/smpi.h))
  $ { echo '#include <mpi.h>'; echo '#include <stdio.h>'; echo 'int main(void) {'
  >   for name in $names 'sizeof(MPI_Status)'; do echo "printf(\"$name %d\\n\", (int)$name);"; done; echo '}'; } >values.c
  $ cc -I "$BUILD/include/mpistep" values.c -o ours && cc -I /usr/include/smpi values.c -o theirs
  $ diff <(./theirs) <(./ours) | grep '^[<>]' | sed 's/^</SMPI/; s/^>/ours/'
  SMPI MPI_ROOT 0
  ours MPI_ROOT -777
  SMPI MPI_BSEND_OVERHEAD 0
  ours MPI_BSEND_OVERHEAD 96
  SMPI MPI_DISTRIBUTE_DFLT_DARG 3
  ours MPI_DISTRIBUTE_DFLT_DARG -888

It is valid in old and strict dialects.

  $ echo '#include <mpi.h>' | mpistep cc -std=c89 -pedantic -Wall -Wextra -Werror -fsyntax-only -x c -
