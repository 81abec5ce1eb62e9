dnl Run autoconf after a change here, and commit configure too.
AC_INIT([mpistep], [0.1.0])
AC_CONFIG_SRCDIR([sim/engine/engine.h])
AC_PROG_CC

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make compiler warnings errors])])
AS_IF([test "$enable_werror" = yes], [WERROR=-Werror])
AC_SUBST([WERROR])

AC_ARG_ENABLE([sanitizers],
  [AS_HELP_STRING([--enable-sanitizers], [build with AddressSanitizer and UndefinedBehaviorSanitizer])])
AS_IF([test "$enable_sanitizers" = yes], [SANITIZE='-fsanitize=address,undefined -fno-sanitize-recover=all'])
AC_SUBST([SANITIZE])

AC_ARG_ENABLE([recorder-only],
  [AS_HELP_STRING([--enable-recorder-only], [build only the recorder, as on a cluster: it needs only MPICH's headers])])
AC_ARG_WITH([mpich],
  [AS_HELP_STRING([--with-mpich=DIR], [MPICH's prefix, or the folder of its mpi.h; by default mpicc is asked])])

AC_CHECK_PROGS([PKG_CONFIG], [pkg-config pkgconf], [false])

dnl ---- The recorder ----

dnl TRY_MPICH(COMPILER). The preprocessor tells where mpi.h is, and whether it is MPICH's.
AC_DEFUN([TRY_MPICH], [
  AS_IF([test -z "$MPICH_HEADER" && $1 $CPPFLAGS -E conftest.c >conftest.i 2>&AS_MESSAGE_LOG_FD],
    [MPICH_HEADER=$(sed -n 's|^# *1 "\(.*/mpi\.h\)".*|\1|p' conftest.i | sed 1q)])
])
AC_MSG_CHECKING([for MPICH's mpi.h])
AC_LANG_CONFTEST([AC_LANG_SOURCE([[
#include <mpi.h>
#if !defined MPICH_NUMVERSION || MPI_VERSION < 3
#error
#endif]])])
MPICH_HEADER=
AS_CASE([$with_mpich],
  [no], [],
  [''|yes], [
    for compiler in mpicc mpicc.mpich "$CC $($PKG_CONFIG --cflags mpich 2>/dev/null)"; do
      TRY_MPICH([$compiler])
    done],
  [TRY_MPICH([$CC -I"$with_mpich/include" -I"$with_mpich"])])
rm -f conftest.c conftest.i
AC_MSG_RESULT([${MPICH_HEADER:-no}])

AS_IF([test -n "$MPICH_HEADER"], [RECORDER=libexec/mpistep/recorder.so],
  [test "$enable_recorder_only" = yes || test "${with_mpich:-no}" != no],
    [AC_MSG_ERROR([the recorder needs MPICH's mpi.h: put its mpicc on PATH, or give --with-mpich=DIR])],
  [AC_MSG_WARN([the recorder needs MPICH's headers (libmpich-dev), and will be left out])])
AC_SUBST([RECORDER])

xxhash_flags=$($PKG_CONFIG --cflags libxxhash 2>/dev/null)
user_cppflags=$CPPFLAGS
CPPFLAGS="$CPPFLAGS $xxhash_flags"
AC_CHECK_DECL([XXH3_INITSTATE], [HAVE_XXHASH=1],
  [HAVE_XXHASH=0; AC_MSG_WARN([the recorder needs xxhash.h 0.8 to hash payloads, and will log none])], [[
#define XXH_INLINE_ALL
#include <xxhash.h>]])
CPPFLAGS=$user_cppflags
AC_SUBST([RECORDER_CPPFLAGS], ["-isystem $(dirname "$MPICH_HEADER") $xxhash_flags -DHAVE_XXHASH=$HAVE_XXHASH"])

AC_CONFIG_FILES([generated/recorder.mk:recorder/rules.mk.in])

dnl ---- All the rest ----

dnl FIND_LIBRARY(VARIABLE, MODULE, IF-MISSING). Headers count as the system's, so lint and warnings skip them.
AC_DEFUN([FIND_LIBRARY], [
  AC_MSG_CHECKING([for $2])
  AS_IF([$PKG_CONFIG --exists '$2'], [
    AC_MSG_RESULT([yes])
    LIBRARY_CPPFLAGS="$LIBRARY_CPPFLAGS $($PKG_CONFIG --cflags-only-I '$2' | sed 's/\(^\| \)-I/\1-isystem /g')"
    $1_LIBS=$($PKG_CONFIG --libs '$2')
  ], [
    AC_MSG_RESULT([no])
    $3
  ])
  AC_SUBST([$1_LIBS])
])

makefile=recorder/Makefile.in
AS_IF([test "$enable_recorder_only" != yes], [
makefile=Makefile.in
missing=

AC_CHECK_PROGS([LUA], [lua5.4 lua54])
AS_IF([test -z "$LUA"], [missing="$missing lua5.4"])

AC_ARG_VAR([FC], [the gfortran that compiles the modules mpi and mpi_f08])
AC_CHECK_PROGS([FC], [gfortran])
AS_IF([test -z "$FC"], [AC_MSG_WARN([the modules mpi and mpi_f08 need gfortran, and will be left out])])

dnl For __cxa_demangle(). SimGrid needs this library anyway; its full name spares us the development package.
AC_SUBST([DEMANGLER_LIBS], [-l:libstdc++.so.6])

AS_IF([test "$PKG_CONFIG" = false], [missing="$missing pkgconf"])

FIND_LIBRARY([SIMGRID], [simgrid = 3.32], [missing="$missing libsimgrid-dev"])
FIND_LIBRARY([GLIB], [glib-2.0 >= 2.74], [missing="$missing libglib2.0-dev"])
FIND_LIBRARY([DW], [libdw libelf], [missing="$missing libdw-dev"])
FIND_LIBRARY([SQLITE], [sqlite3], [missing="$missing libsqlite3-dev"])
FIND_LIBRARY([JANSSON], [jansson], [missing="$missing libjansson-dev"])
FIND_LIBRARY([XXHASH], [libxxhash], [missing="$missing libxxhash-dev"])
FIND_LIBRARY([LUA], [lua5.4], [missing="$missing liblua5.4-dev"])
FIND_LIBRARY([XML], [libxml-2.0], [missing="$missing libxml2-dev"])
FIND_LIBRARY([CURSES], [ncursesw], [missing="$missing libncurses-dev"])
FIND_LIBRARY([OTF2], [otf2 >= 3.0], [missing="$missing libopen-trace-format2-dev"])
FIND_LIBRARY([CMOCKA], [cmocka], [AC_MSG_WARN([the unit tests need libcmocka-dev])])
AC_SUBST([LIBRARY_CPPFLAGS])

AS_IF([test -n "$missing"], [AC_MSG_ERROR([packages are missing. On Debian 12: apt-get install$missing])])

dnl The first four keep one return address for each call in the source, so that reports name the right lines at
dnl -O2. The last keeps what earlier calls left on the stack out of a run, and so out of messages' padding.
AC_MSG_CHECKING([for flags to compile programs with])
user_cflags=$CFLAGS
for flag in -fno-optimize-sibling-calls -fno-crossjumping -fno-tree-tail-merge -fno-ipa-icf -ftrivial-auto-var-init=zero; do
  CFLAGS="$user_cflags -Werror $flag"
  AC_COMPILE_IFELSE([AC_LANG_PROGRAM()], [PROGRAM_FLAGS="$PROGRAM_FLAGS $flag"])
done
CFLAGS=$user_cflags
AC_MSG_RESULT([$PROGRAM_FLAGS])
AC_SUBST([PROGRAM_FLAGS])
])

AC_CONFIG_FILES([Makefile:$makefile generated/config.h:sim/base/config.h.in], [], [makefile=$makefile])
AC_OUTPUT
