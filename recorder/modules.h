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

/* Modules that are defined from now on are copied into this recording. */
void modules_keep_copies(const char *folder);

typedef struct {
    uintptr_t offset;
    unsigned module; /* its id in the log, where it is defined at first sight; 0 if it is not the program's */
    bool is_python;  /* in the interpreter, which is not */
} CodePlace;

CodePlace module_locate(const void *code);

/* Returns the id of a script's function, or 0 if it is not the program's. */
unsigned module_define_script(const char *path, const char *function);
