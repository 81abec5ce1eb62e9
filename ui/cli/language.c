#include "ui/cli/language.h"

#include "generated/config.h"

#include <glib.h>
#include <string.h>

/* Without stack probes a large array would leap the guard page. */
#define COMMON_FLAGS "-fstack-clash-protection -fno-semantic-interposition"

const Language LANGUAGES[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = {.name = "C",
                    .command = "cc",
                    .variable = "MPISTEP_CC",
                    .compiler = MPISTEP_DEFAULT_CC,
                    .endings = " .c ",
                    .flags = COMMON_FLAGS,
                    .gnu_flags = MPISTEP_PROGRAM_FLAGS},
    /* The loader would give all ranks one copy of a "unique" static, as in a template or inline function. */
    [LANGUAGE_CXX] = {.name = "C++",
                      .command = "c++",
                      .variable = "MPISTEP_CXX",
                      .compiler = "g++",
                      .endings = " .cc .cp .cpp .cxx .c++ .C .CPP ",
                      .flags = COMMON_FLAGS,
                      .gnu_flags = MPISTEP_PROGRAM_FLAGS " -fno-gnu-unique",
                      .runtime = "-lstdc++"},
    /* With mpif.h one routine gets buffers of many types; and old code has BOZ constants anywhere. */
    [LANGUAGE_FORTRAN] = {.name = "Fortran",
                          .command = "fort",
                          .variable = "MPISTEP_FC",
                          .compiler = "gfortran",
                          .endings = " .f .for .ftn .fpp .f90 .f95 .f03 .f08"
                                     " .F .FOR .FTN .FPP .F90 .F95 .F03 .F08 ",
                          .flags = COMMON_FLAGS,
                          .gnu_flags = MPISTEP_PROGRAM_FLAGS " -fallow-argument-mismatch -fallow-invalid-boz",
                          .has_modules = true},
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
