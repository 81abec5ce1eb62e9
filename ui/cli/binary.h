/* What an ELF file's dynamic section says about how it was built. */
#pragma once

#include "sim/base/status.h"

typedef enum {
    BINARY_NOT_ELF,
    BINARY_OURS,
    BINARY_STOCK,     /* from SMPI's own wrappers */
    BINARY_OTHER_MPI, /* linked to MPICH, Open MPI or the like */
    BINARY_ORDINARY,
} BinaryKind;

typedef struct {
    BinaryKind kind;
    bool is_executable;     /* only a shared object can be loaded */
    GPtrArray *unsupported; /* the names of the calls that it refers to, sorted */
} Binary;

bool binary_read(Binary *binary, const char *path, GError **error);
void binary_clear(Binary *binary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Binary, binary_clear)
