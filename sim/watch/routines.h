/* The library routines whose loads and stores are checked too. The linker's --wrap sends a program's calls of
 * each to __wrap_NAME in routines.c. */
#pragma once

#define WATCHED_C_ROUTINES                                                                        \
    "memcpy memmove mempcpy memset memcmp bcopy bzero strcpy strncpy strlen strcmp fread fwrite " \
    "__memcpy_chk "                                                                               \
    "__memmove_chk __memset_chk"

/* What PRINT and WRITE compile to. */
#define WATCHED_FORTRAN_ROUTINES                                                                       \
    "_gfortran_transfer_integer_write _gfortran_transfer_real_write _gfortran_transfer_complex_write " \
    "_gfortran_transfer_logical_write _gfortran_transfer_character_write _gfortran_transfer_array_write"
