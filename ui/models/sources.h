/* The program's source files, as they are now. Each is read once. */
#pragma once

#include "sim/trace/reader.h"

typedef struct {
    char **lines; /* valid UTF-8; NULL if it cannot be read */
    int count;
    char *caveat; /* why it cannot be read, or why its lines may not be those that ran; or NULL */
} SourceFile;

typedef struct Sources Sources;

Sources *sources_new(Trace *trace);
void sources_free(Sources *sources);

/* `file` is a Frame's. If it is gone, its name is tried beside the trace and in the working folder. */
const SourceFile *sources_find(Sources *sources, const char *file);
