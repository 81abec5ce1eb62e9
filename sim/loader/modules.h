/* The program and the libraries that it needs, found as the dynamic linker would find them. Each is read once
 * and lasts as long as the process. */
#pragma once

#include "sim/loader/elf_file.h"

/* In the order in which a rank searches them for a symbol. */
typedef enum {
    MODULE_APPLICATION, /* before mpistep, so that its own PMPI wrappers work */
    MODULE_MPISTEP,
    MODULE_LANGUAGE, /* the run-time library of C++ or Fortran */
    MODULE_SYSTEM,   /* libc and its like, which the simulator has as well */
    MODULE_SINGLE,   /* it has thread-local data in the static block, where there is no room for copies */
    MODULE_ROLES,
} ModuleRole;

typedef struct {
    char *name; /* as other modules ask for it */
    ModuleRole role;
    ElfFile *file;    /* NULL for mpistep and the system's */
    GPtrArray *needs; /* modules */
} Module;

/* Whether each rank gets a copy. */
static inline bool module_is_copied(const Module *module)
{
    return module->role == MODULE_APPLICATION || module->role == MODULE_LANGUAGE;
}

const Module *module_of_program(const char *path, GError **error);

/* What dlopen() would load for the program under this name; or NULL. */
const Module *module_of_plugin(const Module *program, const char *name);

/* Appends the module and all that it needs, breadth first, unless they are listed already. */
void module_list_closure(const Module *module, GPtrArray *modules);
