/* What is left to do for Fortran, given that each rank has a libgfortran of its own, whose STOP calls exit().
 */
#pragma once

/* For a program from stock smpif90, which has no main() to do it. */
void fortran_set_arguments(int count, char **arguments);

/* If libgfortran has just printed a run-time error, ends the run with that as the rank's crash. */
void fortran_blame_error(void);
