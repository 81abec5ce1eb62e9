/* The compiler's command line for a program that runs under mpistep. */
#pragma once

#include "ui/cli/language.h"

#include <glib.h>

/* Among the words of compiler_command(); of the two, the last wins. */
#define WATCH_OPTION "--watch-memory"
#define NO_WATCH_OPTION "--no-watch-memory"

/* A new vector: the compiler, our flags, and the user's NULL-terminated `words` among them. */
char **compiler_command(const Language *language, char **words);

/* The compiler that the environment or configure has chosen: a command, perhaps of several words. */
const char *compiler_chosen(const Language *language);
bool compiler_is_gnu(const char *compiler);

/* The parts of that command, for a build system that runs a compiler itself. */
void compiler_add_words(GStrvBuilder *command, const char *line);
void compiler_add_compiling(GStrvBuilder *command, const Language *language, const char *compiler);
void compiler_add_library(GStrvBuilder *command);
void compiler_add_program(GStrvBuilder *command);
