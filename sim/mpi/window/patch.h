/* A patch is a stretch of a rank's memory that a window exposes: all of its part, or one attachment. */
#pragma once

#include "sim/mpi/arguments.h"

/* A g_rc_box: its window holds a reference, and so does each operation on it. */
typedef struct Patch {
    int rank;
    uint32_t attachment; /* 0 unless it is one */
    uintptr_t base;
    int64_t bytes;
    CallId call; /* which exposed it */
    SiteId site;

    /* private */
    struct Loan *loan;
    bool is_withdrawn;
    GList stack_link;
    struct Exposure *exposure; /* races.c's */
    struct Mirror *mirror;     /* contents.c's */
} Patch;

bool arg_window_size(Call *call, MPI_Aint size);

/* Rejects the call unless `base` has `size` bytes of the program's memory. */
bool arg_window_memory(Call *call, const void *base, MPI_Aint size);

/* Exposes memory of the running rank. From now on the end of its storage is a fault. */
Patch *patch_new(Call *call, const void *base, MPI_Aint size, uint32_t attachment);

/* Ends that, and drops the window's reference. */
void patch_withdraw(Call *call, Patch *patch);

/* Whether it has been withdrawn, or its storage is known to have ended. */
bool patch_has_ended(const Patch *patch);

typedef enum { FROM_WINDOW, TO_WINDOW } Copying;

/* Packs or unpacks the first `bytes` of a buffer in the patch, whichever rank runs. This is the only way to
 * another rank's window. Storage that has ended is left alone, and reads as ENDED_STORAGE_BYTE. */
void patch_copy(const Patch *patch, Copying copying, Buffer buffer, void *packed, int64_t bytes);
