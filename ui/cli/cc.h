/* The compiler wrappers: `mpistep cc`, `c++` and `fort`. They are commands as in commands.h. */
#pragma once

#include "sim/base/status.h"

Status command_cc(char **words, GError **error);
Status command_cxx(char **words, GError **error);
Status command_fort(char **words, GError **error);
