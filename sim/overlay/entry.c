#include "sim/overlay/entry.h"

#include "sim/base/export.h"
#include "sim/overlay/layout.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 }; /* as in Linux */

/* Kept, because the program may clear its environment. */
const char *overlay_folder(void)
{
    static char folder[PATH_MAX];
    static bool has_looked;
    const char *given = has_looked ? NULL : getenv(OVERLAY_VARIABLE);
    if (given)
        snprintf(folder, sizeof folder, "%s", given);
    has_looked = true;
    return *folder ? folder : NULL;
}

/* What follows `folder` in a path that is that folder or lies within it; else NULL. */
static const char *within(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return path && strncmp(path, folder, length) == 0 && (!path[length] || path[length] == '/')
               ? path + length
               : NULL;
}

const char *overlay_apparent_path(const char *real)
{
    const char *inside = overlay_folder() ? within(real, overlay_folder()) : NULL;
    const char *listing = within(inside, OVERLAY_LISTINGS);
    const char *path = listing && *listing ? strchrnul(listing + 1, '/') : within(inside, OVERLAY_FILES);
    return !path ? real : *path ? path : "/";
}

const char *entry_original(const FileEntry *entry)
{
    return *entry->path ? entry->path : "/";
}

const char *entry_readable(const FileEntry *entry)
{
    if (entry->whereabouts == ENTRY_ABSENT) {
        errno = ENOENT;
        return NULL;
    }
    struct stat original;
    const bool is_merged = S_ISDIR(entry->mode) && LIBC(lstat)(entry_original(entry), &original) == 0 &&
                           S_ISDIR(original.st_mode);
    return entry->whereabouts == ENTRY_COPY && !is_merged ? entry->copy : entry_original(entry);
}

static bool join(char *path, const char *first, const char *separator, const char *second)
{
    return snprintf(path, PATH_MAX, "%s%s%s", first, separator, second) < PATH_MAX || fail_with(ENAMETOOLONG);
}

static bool read_link(const char *path, char *target)
{
    const ssize_t length = LIBC(readlink)(path, target, PATH_MAX - 1);
    if (length >= 0)
        target[length] = '\0';
    return length >= 0;
}

/* Fills in the rest from the path, whose folders are known to be no links. */
static bool look_at(FileEntry *entry)
{
    struct stat original = {0}, copy = {0};
    char target[PATH_MAX];
    if (!join(entry->copy, overlay_folder(), OVERLAY_FILES, entry->path))
        return false;
    entry->has_original = LIBC(lstat)(entry_original(entry), &original) == 0;
    if (!entry->has_original && errno != ENOENT && errno != ENOTDIR)
        return false;
    const bool has_copy = LIBC(lstat)(entry->copy, &copy) == 0;
    entry->is_marked_removed =
        S_ISLNK(copy.st_mode) && read_link(entry->copy, target) && strcmp(target, OVERLAY_REMOVED) == 0;
    entry->mode = entry->is_marked_removed ? 0 : has_copy ? copy.st_mode : original.st_mode;
    entry->whereabouts = !entry->mode ? ENTRY_ABSENT : has_copy ? ENTRY_COPY : ENTRY_ORIGINAL;
    return true;
}

bool entry_find_child(FileEntry *child, const FileEntry *folder, const char *name)
{
    return join(child->path, folder->path, "/", name) && look_at(child);
}

static bool make_absolute(char *absolute, int folder, const char *path)
{
    char link[32], base[PATH_MAX];
    if (*path == '/')
        return join(absolute, "", "", overlay_apparent_path(path));
    snprintf(link, sizeof link, "/proc/self/fd/%d", folder);
    if (folder == AT_FDCWD ? !LIBC(getcwd)(base, sizeof base) : !read_link(link, base))
        return fail_with(folder == AT_FDCWD ? errno : EBADF);
    return join(absolute, overlay_apparent_path(base), "/", path);
}

static bool is_outside(const char *path)
{
    return within(path, "/proc") || within(path, "/sys") ||
           (strncmp(path, "/dev/", strlen("/dev/")) == 0 && !within(path, "/dev/shm"));
}

static bool leave_alone(FileEntry *entry, const char *rest)
{
    entry->whereabouts = ENTRY_OUTSIDE;
    entry->mode = 0;
    return join(entry->copy, entry->path, "", rest) && join(entry->path, entry->copy, "", "");
}

static void go_up(char *path)
{
    if (*path)
        *strrchr(path, '/') = '\0';
}

/* Takes the next part of *rest into the path. */
static bool take_part(char *path, const char **rest)
{
    const char *part = *rest + strspn(*rest, "/");
    const size_t length = strcspn(part, "/"), used = strlen(path);
    *rest = part + length;
    if (length == 2 && strncmp(part, "..", length) == 0)
        go_up(path);
    else if (length > 1 || (length == 1 && *part != '.'))
        return snprintf(path + used, PATH_MAX - used, "/%.*s", (int)length, part) < (int)(PATH_MAX - used) ||
               fail_with(ENAMETOOLONG);
    return true;
}

/* Puts the link's target before what is left to resolve. */
static bool follow_link(FileEntry *link, char *pending, const char *rest)
{
    char target[PATH_MAX], whole[PATH_MAX];
    if (!read_link(entry_readable(link), target) || !join(whole, target, "", rest))
        return false;
    go_up(link->path);
    if (*target == '/')
        *link->path = '\0';
    return join(pending, "", "", whole);
}

bool entry_find(FileEntry *entry, int folder, const char *path, bool follows_link)
{
    char pending[PATH_MAX];
    if (!*path || !make_absolute(pending, folder, path))
        return fail_with(*path ? errno : ENOENT);
    *entry->path = '\0';
    int links = 0;
    for (const char *rest = pending; take_part(entry->path, &rest);) {
        if (is_outside(entry->path))
            return leave_alone(entry, rest);
        if (!look_at(entry))
            return false;
        const bool is_last = !rest[strspn(rest, "/")];
        if (S_ISLNK(entry->mode) && (*rest || follows_link)) {
            if (++links > MOST_LINKS || !follow_link(entry, pending, rest))
                return fail_with(links > MOST_LINKS ? ELOOP : errno);
            rest = pending;
        } else if (*rest && entry->mode && !S_ISDIR(entry->mode)) {
            return fail_with(ENOTDIR);
        } else if (is_last || !entry->mode) {
            return is_last || fail_with(ENOENT);
        }
    }
    return false;
}
