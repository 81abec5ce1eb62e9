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
    bool is_executable; /* SMPI can load only a shared object */
    bool uses_fortran_mpi;
    char *run_path;         /* where it looks for libraries, or NULL */
    GPtrArray *unsupported; /* the names of the calls that it refers to, sorted */

    char *content;
    size_t size;
    /* Offsets in `content`: of the dynamic section, and of strings that binary_redirect() may overwrite. */
    size_t dynamic, dynamic_count, strings, spare_name;
} Binary;

bool binary_read(Binary *binary, const char *path, GError **error);
void binary_clear(Binary *binary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Binary, binary_clear)

/* Changes a stock binary's content so that it needs libmpistep before anything else. */
bool binary_redirect(Binary *binary);
