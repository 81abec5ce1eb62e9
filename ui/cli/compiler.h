/* The compiler's command line for a program that runs under mpistep. */
#pragma once

#include "ui/cli/language.h"

/* A new vector: the compiler, our flags, and the user's NULL-terminated `words` among them. */
char **compiler_command(const Language *language, char **words);
