AC_INIT([ring], [1])
AM_INIT_AUTOMAKE([foreign no-dependencies])
AC_PROG_CC
LT_INIT([disable-static])
AC_CHECK_FUNCS([MPI_Ibcast MPI_Teleport strdup strteleport])
AC_CHECK_SIZEOF([MPI_Aint], [], [#include <mpi.h>])
AC_RUN_IFELSE([AC_LANG_PROGRAM([#include <mpi.h>], [int n; MPI_Init(0, 0); MPI_Comm_size(MPI_COMM_WORLD, &n); return n - 1;])],
  [AC_DEFINE([HAVE_ONE_RANK])])
AC_RUN_IFELSE([AC_LANG_PROGRAM([], [return 4;])], [], [AC_DEFINE_UNQUOTED([HAVE_STATUS], [$?])])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
