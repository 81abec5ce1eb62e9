/* The program and its libraries, as they lie in memory and as the log names them. Nothing here allocates. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *path; /* empty for the program */
    uintptr_t bias, start, end;
    char build_id[129];
} LoadedModule;

bool module_find(const void *code, LoadedModule *module);

static inline bool module_contains(const LoadedModule *module, const void *code)
{
    return (uintptr_t)code >= module->start && (uintptr_t)code < module->end;
}

/* Whether it is part of MPI, of a compiler's runtime or of the recorder. */
bool module_is_system(const LoadedModule *module);

const char *module_program_path(void);

/* The id in the log of the module that holds `code`, which is defined at first sight and copied into
 * `folder`; or 0 for code that is not the program's. */
unsigned module_identify(const void *code, uintptr_t *offset);
void modules_keep_copies(const char *folder);
