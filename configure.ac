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

missing=

AC_CHECK_PROGS([LUA], [lua5.4 lua54])
AS_IF([test -z "$LUA"], [missing="$missing lua5.4"])

AC_ARG_VAR([FC], [the gfortran that compiles the modules mpi and mpi_f08])
AC_CHECK_PROGS([FC], [gfortran])
AS_IF([test -z "$FC"], [AC_MSG_WARN([the modules mpi and mpi_f08 need gfortran, and will be left out])])

dnl For __cxa_demangle(). SimGrid needs this library anyway; its full name spares us the development package.
AC_SUBST([DEMANGLER_LIBS], [-l:libstdc++.so.6])

AC_CHECK_PROGS([PKG_CONFIG], [pkg-config pkgconf], [false])
AS_IF([test "$PKG_CONFIG" = false], [missing="$missing pkgconf"])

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

AC_CONFIG_FILES([Makefile generated/config.h:sim/base/config.h.in])
AC_OUTPUT
