/* Functions' names as their source has them. The results are interned. */
#pragma once

#include <stdbool.h>

/* From debug information; NULL stays NULL. */
const char *name_of_function(const char *name);

/* From a linker's symbol: "grid::exchange<double>" for C++'s, "solver::step" for a Fortran module
 * procedure's. */
const char *name_of_symbol(const char *symbol);

/* Whether the C++ standard library owns a function of this qualified name. */
bool name_is_standard(const char *name);
