#include "sim/overlay/redirect.h"

#include "sim/base/export.h"
#include "sim/overlay/changes.h"
#include "sim/overlay/layout.h"
#include "sim/overlay/writer.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* An empty path is an error, or stands for the descriptor itself. */
static bool passes_through(const char *path)
{
    return !overlay_folder() || !path || !*path;
}

const char *overlay_to_read(FileEntry *entry, int folder, const char *path, int flags)
{
    if (passes_through(path))
        return path;
    return entry_find(entry, folder, path, !(flags & AT_SYMLINK_NOFOLLOW)) ? entry_readable(entry) : NULL;
}

const char *overlay_to_change(FileEntry *entry, int folder, const char *path, int flags)
{
    if (passes_through(path))
        return path;
    const bool is_ready = entry_find(entry, folder, path, !(flags & AT_SYMLINK_NOFOLLOW)) &&
                          (entry->whereabouts == ENTRY_OUTSIDE || overlay_copy(entry, true));
    return is_ready ? entry->copy : NULL;
}

const char *overlay_to_create(FileEntry *entry, int folder, const char *path)
{
    if (passes_through(path))
        return path;
    const bool is_ready = entry_find(entry, folder, path, false) &&
                          (entry->whereabouts == ENTRY_OUTSIDE || overlay_make_room(entry));
    return is_ready ? entry->copy : NULL;
}

static const char *folder_to_open(FileEntry *entry, int flags)
{
    if ((flags & O_TMPFILE) == O_TMPFILE)
        return overlay_folder();
    if (entry->whereabouts != ENTRY_COPY || !entry->has_original || flags & O_PATH)
        return entry_readable(entry);
    const FileEntry folder = *entry;
    return overlay_list(&folder, entry->copy) ? entry->copy : NULL;
}

static void note_writer(const FileEntry *entry)
{
    char text[PATH_MAX + sizeof "-2147483648 "];
    (void)snprintf(text, sizeof text, "%s" OVERLAY_WRITERS, overlay_folder());
    const int log =
        LIBC(openat)(AT_FDCWD, text, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (log < 0)
        return;
    (void)!write(log, text, (size_t)snprintf(text, sizeof text, "%d %s", overlay_writer(), entry->path) + 1);
    close(log);
}

const char *overlay_to_open(FileEntry *entry, int folder, const char *path, int flags)
{
    const bool must_be_new = flags & O_CREAT && flags & O_EXCL;
    if (passes_through(path))
        return path;
    if (!entry_find(entry, folder, path, !must_be_new && !(flags & O_NOFOLLOW)))
        return NULL;
    if (S_ISDIR(entry->mode))
        return folder_to_open(entry, flags);
    const bool writes = (flags & O_ACCMODE) != O_RDONLY || flags & O_TRUNC;
    if (writes && entry->whereabouts != ENTRY_OUTSIDE)
        note_writer(entry);
    if (entry->whereabouts == ENTRY_ABSENT && flags & O_CREAT)
        return overlay_make_room(entry) ? entry->copy : NULL;
    if (!writes || must_be_new || !S_ISREG(entry->mode) || entry->whereabouts == ENTRY_COPY)
        return entry_readable(entry);
    return LIBC(access)(entry->path, W_OK) == 0 && overlay_copy(entry, !(flags & O_TRUNC)) ? entry->copy
                                                                                           : NULL;
}
