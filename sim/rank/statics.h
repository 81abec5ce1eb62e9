/* Where all ranks use one image of the program, its variables hold one rank's values at a time. A variable
 * then has the same address in every rank. With a copy for each rank, nothing here does anything. */
#pragma once

#include "sim/loader/elf_file.h"

/* From now on each rank has its own values of the module's variables. None of its code has run yet. */
void statics_add(const ElfFile *file, ElfAddress base);

/* Puts the rank's values in place. Whoever shows another rank's must then show the running rank's again. */
void statics_show(int rank);
