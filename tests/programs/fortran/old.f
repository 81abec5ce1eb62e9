C     Today's gfortran rejects this, unless given the flags of mpif90.
      PROGRAM OLD
      INCLUDE 'mpif.h'
      DOUBLE PRECISION SUMS(2)
      MASK = Z'F0'
      CALL MPI_INIT(IERR)
      CALL MPI_COMM_RANK(MPI_COMM_WORLD, ME, IERR)
      SUMS(1) = ME
      SUMS(2) = 1
      MASK = MASK + ME
      CALL MPI_ALLREDUCE(MPI_IN_PLACE, MASK, 1, MPI_INTEGER, MPI_BOR,
     &                   MPI_COMM_WORLD, IERR)
      CALL MPI_ALLREDUCE(MPI_IN_PLACE, SUMS, 2, MPI_DOUBLE_PRECISION,
     &                   MPI_SUM, MPI_COMM_WORLD, IERR)
      IF (ME .EQ. 0) PRINT '(Z2, 2F4.1)', MASK, SUMS
      CALL MPI_FINALIZE(IERR)
      END

C     A profiler's wrapper.
      SUBROUTINE MPI_FINALIZE(IERR)
      PRINT '(A)', 'wrapped'
      CALL PMPI_FINALIZE(IERR)
      END
