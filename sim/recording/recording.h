/* A recording: a folder with a log for each rank. All logs that it offers are of one run. */
#pragma once

#include "sim/recording/reader.h"

typedef struct {
    char *folder;
    int ranks;
    char *program;       /* of the lowest rank that has a log */
    char **arguments;    /* of that rank */
    char **hosts;        /* by rank; NULL for a rank without a usable log */
    GPtrArray *problems; /* lines for the user, on logs that are missing, unreadable or of another run */
} Recording;

/* Whether it is a folder with at least one file that is named like a log. */
bool recording_exists(const char *folder);

/* Reads the start of each log. It fails if none is usable. Of several runs it takes the one with most logs.
 */
Recording *recording_open(const char *folder, GError **error);
void recording_free(Recording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recording, recording_free)

/* NULL for a rank without a usable log. */
LogReader *recording_read(const Recording *recording, int rank);

/* The path of a file with the module's build id, as a new string, or NULL. It looks among the recording's
 * copies, in its folder, beside that, and where the module was. A script is its copy, or else its old path.
 */
char *recording_find_module(const Recording *recording, const LogModule *module);
