/* An ordinary position-independent executable as the program, which is what CMake's FindMPI and pkg-config
 * lead to when the compiler is not our wrapper. It loads like a shared object, but for two things: its
 * thread-local data has a fixed place, and it holds its own copies of the libraries' variables that it uses.
 * For a shared object, nothing here has any effect. */
#pragma once

#include "sim/loader/elf_file.h"

/* Before any copy of it is made. */
bool executable_admit(ElfFile *program, GError **error);

/* Once the running rank's copy is loaded: gives those variables their first values. `find` returns a variable
 * of one of the rank's own libraries, which then uses the program's copy; or NULL. */
bool executable_fill(const ElfFile *program, ElfAddress base, void *(*find)(const char *name),
                     GError **error);

/* libc is shared, and goes on using its own variables. These go round a call that reads or changes them. */
void executable_tell_libc(void);
void executable_hear_libc(void);
