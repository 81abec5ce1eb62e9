/* Finds where a name of the program's really is. This folder is also a library of its own, which other
 * programs preload, so it uses nothing but libc. Failures set errno, as libc's do. */
#pragma once

#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

typedef enum {
    ENTRY_ABSENT,
    ENTRY_ORIGINAL,
    ENTRY_COPY,    /* a folder may have an original too, whose names then show through */
    ENTRY_OUTSIDE, /* a device, say, which has no copy */
} Whereabouts;

typedef struct {
    Whereabouts whereabouts;
    bool has_original, is_marked_removed;
    mode_t mode;
    char path[PATH_MAX]; /* canonical, as the program sees it; "" for the root */
    char copy[PATH_MAX];
} FileEntry;

/* NULL unless the program's writes are private. */
const char *overlay_folder(void);

/* Resolves a path as the kernel would, with symbolic links of both layers. Only its last part may be absent.
 */
bool entry_find(FileEntry *entry, int folder, const char *path, bool follows_link);

/* One name within a folder; a link is not followed. */
bool entry_find_child(FileEntry *child, const FileEntry *folder, const char *name);

const char *entry_original(const FileEntry *entry);

/* Where to read it; NULL if it is absent. */
const char *entry_readable(const FileEntry *entry);

/* The program's own name for a real, canonical path: a part of the same string, or "/". */
const char *overlay_apparent_path(const char *real);

static inline bool fail_with(int cause)
{
    errno = cause;
    return false;
}
