/* Error codes and their classes. Each predefined code is its own class. A rank numbers the classes and codes
 * that the program adds in one sequence, from just above MPI_ERR_LASTCODE. */
#pragma once

/* "MPI_ERR_TRUNCATE" */
const char *error_name(int code);

/* Where the value of MPI_LASTUSEDCODE is. */
const int *error_last_used_code(void);
