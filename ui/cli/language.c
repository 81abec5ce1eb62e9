#include "ui/cli/language.h"

#include "generated/config.h"

#include <glib.h>
#include <string.h>

/* Without stack probes a large array would leap the guard page. */
#define COMMON_FLAGS "-fstack-clash-protection -fno-semantic-interposition"

/* The bytes of a variable are then never another's, even after its block has ended. */
#define GNU_FLAGS MPISTEP_PROGRAM_FLAGS " -fstack-reuse=none"

const Language LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = {.name = "C",
                    .command = "cc",
                    .variable = "MPISTEP_CC",
                    .mpich_variable = "MPICH_CC",
                    .compiler = MPISTEP_DEFAULT_CC,
                    .endings = " .c ",
                    .flags = COMMON_FLAGS,
                    .gnu_flags = GNU_FLAGS,
                    .examples = "  mpistep cc -g -O2 diffusion.c grid.c -o diffusion\n"
                                "  ./configure CC=mpistep-cc"},
    [LANGUAGE_CXX] = {.name = "C++",
                      .command = "c++",
                      .variable = "MPISTEP_CXX",
                      .mpich_variable = "MPICH_CXX",
                      .compiler = "g++",
                      .endings = " .cc .cp .cpp .cxx .c++ .C .CPP ",
                      .flags = COMMON_FLAGS,
                      .gnu_flags = GNU_FLAGS,
                      .runtime = "-lstdc++",
                      .examples = "  mpistep c++ -g -O2 solver.cpp mesh.cpp -o solver\n"
                                  "  CC=mpistep-cc CXX=mpistep-c++ cmake -B build"},
    /* With mpif.h one routine gets buffers of many types; and old code has BOZ constants anywhere. The copy
     * of an array slice must be on the heap, where its end can be seen. */
    [LANGUAGE_FORTRAN] = {.name = "Fortran",
                          .command = "fort",
                          .variable = "MPISTEP_FC",
                          .mpich_variable = "MPICH_FC",
                          .compiler = "gfortran",
                          .endings = " .f .for .ftn .fpp .f90 .f95 .f03 .f08"
                                     " .F .FOR .FTN .FPP .F90 .F95 .F03 .F08 ",
                          .flags = COMMON_FLAGS,
                          .gnu_flags = GNU_FLAGS
                          " -fno-inline-arg-packing -fallow-argument-mismatch -fallow-invalid-boz",
                          .has_modules = true,
                          .examples = "  mpistep fort -g -O2 grid.f90 advect.f90 -o advect\n"
                                      "  make FC=mpistep-fort"},
};

const Language *language_of_file(const char *path)
{
    const char *dot = strrchr(path, '.');
    if (!dot || strchr(dot, ' '))
        return NULL;
    g_autofree char *ending = g_strdup_printf(" %s ", dot);
    for (const Language *language = LANGUAGES; language < LANGUAGES + LANGUAGE_COUNT; language++)
        if (strstr(language->endings, ending))
            return language;
    return NULL;
}
