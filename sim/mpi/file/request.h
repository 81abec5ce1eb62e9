/* Reads and writes of a file, as requests. The file is read or written as the request starts; the buffer is
 * on loan until the program completes it, and a read's data are delivered like a receive's. */
#pragma once

#include "sim/mpi/file/file.h"

typedef struct {
    Buffer buffer;
    int64_t position, bytes; /* in the view */
    bool writes;
    bool is_collective; /* the rank may have to wait until all have entered */
    bool is_split;      /* it lasts until file_end_split() */
    bool moves_pointer; /* the rank's own */
} FileAccess;

/* Ends the call as its form asks. */
void file_issue(Call *call, File *file, const FileAccess *access, MPI_Status *status);

void file_end_split(Call *call, File *file, MPI_Status *status);

/* A collective with nothing to do, but that it too may wait. */
void file_pass_collective(Call *call, File *file);
