/* The running rank's own copies of the program and its libraries, and so its own globals. Only the libraries
 * of the system are shared. Loading runs none of the program's code: constructors wait for the rank's turn.
 */
#pragma once

#include "sim/loader/modules.h"

/* Refuses the run if it cannot. */
void images_load(const char *program);

/* Runs the constructors, libraries first; and later the destructors, in the reverse order. */
void images_start(char **arguments);
void images_stop(void);

/* The copy of the program, which is also a handle for dlsym(). */
struct link_map *images_program(void);

/* The address that the program would get for a name, or NULL. */
void *images_symbol(const char *name);

/* The same in one library, known by the start of its name: it passes mpistep's replacement by. */
void *images_library_symbol(const char *library, const char *name);

/* Whether the program was linked to a library whose name starts so. */
bool images_program_needs(const char *library);

/* Whether the program can be started directly. Stock wrappers, and our first ones, make none that can. */
bool images_program_can_start(void);

/* Whether the address is in one of the copies. */
bool images_hold(const void *address);

/* What it is a copy of; NULL if it is none. Safe in a signal handler. */
const Module *images_original(const struct link_map *loaded);
