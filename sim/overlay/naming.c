/* libc's functions that look at a name, or change, make or remove one. */
#undef _FORTIFY_SOURCE /* which defines some of them inline */

#include "sim/base/export.h"
#include "sim/overlay/changes.h"
#include "sim/overlay/redirect.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <sys/time.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

/* Defines a function that calls libc's with `real`, the path that `redirection` gives. */
// NOLINTBEGIN(bugprone-macro-parentheses): `arguments` brings its own
#define REDIRECT(Result, name, parameters, redirection, arguments) \
    EXPORT Result name parameters                                  \
    {                                                              \
        FileEntry entry;                                           \
        const char *real = redirection;                            \
        return real ? LIBC(name) arguments : -1;                   \
    }
// NOLINTEND(bugprone-macro-parentheses)

#define READ(folder, flags) overlay_to_read(&entry, folder, path, flags)
#define CHANGE(folder, flags) overlay_to_change(&entry, folder, path, flags)
#define CREATE(folder) overlay_to_create(&entry, folder, path)
#define HERE AT_FDCWD
#define LINK_ITSELF AT_SYMLINK_NOFOLLOW

// clang-format off
REDIRECT(int, stat, (const char *path, struct stat *status), READ(HERE, 0), (real, status))
REDIRECT(int, lstat, (const char *path, struct stat *status), READ(HERE, LINK_ITSELF), (real, status))
REDIRECT(int, fstatat, (int at, const char *path, struct stat *status, int flags), READ(at, flags), (at, real, status, flags))
REDIRECT(int, statx, (int at, const char *path, int flags, unsigned mask, struct statx *status), READ(at, flags), (at, real, flags, mask, status))
REDIRECT(int, statvfs, (const char *path, struct statvfs *status), READ(HERE, 0), (real, status))
REDIRECT(int, access, (const char *path, int mode), READ(HERE, 0), (real, mode))
REDIRECT(int, euidaccess, (const char *path, int mode), READ(HERE, 0), (real, mode))
REDIRECT(int, faccessat, (int at, const char *path, int mode, int flags), READ(at, flags), (at, real, mode, flags))
REDIRECT(ssize_t, readlink, (const char *path, char *target, size_t size), READ(HERE, LINK_ITSELF), (real, target, size))
REDIRECT(ssize_t, readlinkat, (int at, const char *path, char *target, size_t size), READ(at, LINK_ITSELF), (at, real, target, size))
REDIRECT(ssize_t, getxattr, (const char *path, const char *name, void *value, size_t size), READ(HERE, 0), (real, name, value, size))
REDIRECT(ssize_t, lgetxattr, (const char *path, const char *name, void *value, size_t size), READ(HERE, LINK_ITSELF), (real, name, value, size))
REDIRECT(int, execve, (const char *path, char *const words[], char *const variables[]), READ(HERE, 0), (real, words, variables))

REDIRECT(int, truncate, (const char *path, off_t size), overlay_to_open(&entry, HERE, path, O_WRONLY), (real, size))
REDIRECT(int, chmod, (const char *path, mode_t mode), CHANGE(HERE, 0), (real, mode))
REDIRECT(int, fchmodat, (int at, const char *path, mode_t mode, int flags), CHANGE(at, flags), (at, real, mode, flags))
REDIRECT(int, chown, (const char *path, uid_t user, gid_t group), CHANGE(HERE, 0), (real, user, group))
REDIRECT(int, lchown, (const char *path, uid_t user, gid_t group), CHANGE(HERE, LINK_ITSELF), (real, user, group))
REDIRECT(int, fchownat, (int at, const char *path, uid_t user, gid_t group, int flags), CHANGE(at, flags), (at, real, user, group, flags))
REDIRECT(int, utime, (const char *path, const struct utimbuf *times), CHANGE(HERE, 0), (real, times))
REDIRECT(int, utimes, (const char *path, const struct timeval times[2]), CHANGE(HERE, 0), (real, times))
REDIRECT(int, utimensat, (int at, const char *path, const struct timespec times[2], int flags), CHANGE(at, flags), (at, real, times, flags))
REDIRECT(int, setxattr, (const char *path, const char *name, const void *value, size_t size, int flags), CHANGE(HERE, 0), (real, name, value, size, flags))

REDIRECT(int, symlink, (const char *target, const char *path), CREATE(HERE), (target, real))
REDIRECT(int, symlinkat, (const char *target, int at, const char *path), CREATE(at), (target, at, real))
REDIRECT(int, mkfifo, (const char *path, mode_t mode), CREATE(HERE), (real, mode))
// clang-format on

EXPORT_AS(stat64, stat);
EXPORT_AS(lstat64, lstat);
EXPORT_AS(fstatat64, fstatat);
EXPORT_AS(statvfs64, statvfs);
EXPORT_AS(truncate64, truncate);
EXPORT_ALIAS(eaccess, euidaccess);

/* ---- Through a descriptor, which may be an original's that was opened for reading ---- */

static const char *original_behind(int file, char path[PATH_MAX])
{
    char link[32];
    struct stat status;
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    const bool has_name = overlay_folder() && fstat(file, &status) == 0 && status.st_nlink &&
                          LIBC(realpath)(link, path) && overlay_apparent_path(path) == path;
    return has_name ? path : NULL;
}

EXPORT int fchmod(int file, mode_t mode)
{
    char path[PATH_MAX];
    return original_behind(file, path) ? chmod(path, mode) : LIBC(fchmod)(file, mode);
}

EXPORT int futimens(int file, const struct timespec times[2])
{
    char path[PATH_MAX];
    return original_behind(file, path) ? utimensat(HERE, path, times, 0) : LIBC(futimens)(file, times);
}

/* ---- Making and removing names ---- */

/* If not, libc is left to make the change, or to say what is wrong with the path. */
static bool is_private(FileEntry *entry, int at, const char *path, bool *is_found)
{
    *is_found = overlay_folder() && entry_find(entry, at, path, false);
    return overlay_folder() && (!*is_found || entry->whereabouts != ENTRY_OUTSIDE);
}

EXPORT int mkdirat(int at, const char *path, mode_t mode)
{
    FileEntry entry;
    bool is_found;
    if (!is_private(&entry, at, path, &is_found))
        return LIBC(mkdirat)(at, path, mode);
    return is_found && overlay_make_folder(&entry, mode) ? 0 : -1;
}

EXPORT int mkdir(const char *path, mode_t mode)
{
    return mkdirat(HERE, path, mode);
}

EXPORT int unlinkat(int at, const char *path, int flags)
{
    FileEntry entry;
    bool is_found;
    if (!is_private(&entry, at, path, &is_found))
        return LIBC(unlinkat)(at, path, flags);
    return is_found && overlay_remove(&entry, flags & AT_REMOVEDIR) ? 0 : -1;
}

EXPORT int unlink(const char *path)
{
    return unlinkat(HERE, path, 0);
}

EXPORT int rmdir(const char *path)
{
    return unlinkat(HERE, path, AT_REMOVEDIR);
}

EXPORT int remove(const char *path)
{
    return unlink(path) == 0 ? 0 : errno == EISDIR ? rmdir(path) : -1;
}

EXPORT int renameat2(int from_at, const char *from_path, int at, const char *path, unsigned flags)
{
    FileEntry from, to;
    bool is_found;
    if (!is_private(&from, from_at, from_path, &is_found))
        return LIBC(renameat2)(from_at, from_path, at, path, flags);
    const bool is_allowed = is_found && entry_find(&to, at, path, false) &&
                            (to.whereabouts != ENTRY_OUTSIDE || fail_with(EXDEV)) &&
                            (!(flags & ~RENAME_NOREPLACE) || fail_with(EINVAL)) &&
                            (!flags || to.whereabouts == ENTRY_ABSENT || fail_with(EEXIST));
    return is_allowed && overlay_rename(&from, &to) ? 0 : -1;
}

EXPORT int renameat(int from_at, const char *from_path, int at, const char *path)
{
    return renameat2(from_at, from_path, at, path, 0);
}

EXPORT int rename(const char *from_path, const char *path)
{
    return renameat2(HERE, from_path, HERE, path, 0);
}

EXPORT int linkat(int from_at, const char *from_path, int at, const char *path, int flags)
{
    FileEntry from, entry;
    const char *existing =
        overlay_to_change(&from, from_at, from_path, flags & AT_SYMLINK_FOLLOW ? 0 : LINK_ITSELF);
    const char *real = existing ? CREATE(at) : NULL;
    return real ? LIBC(linkat)(from_at, existing, at, real, flags) : -1;
}

EXPORT int link(const char *from_path, const char *path)
{
    return linkat(HERE, from_path, HERE, path, 0);
}

/* ---- Real paths must not show ---- */

static char *make_apparent(char *path)
{
    const char *apparent = path ? overlay_apparent_path(path) : NULL;
    return apparent ? memmove(path, apparent, strlen(apparent) + 1) : NULL;
}

EXPORT char *getcwd(char *buffer, size_t size)
{
    return make_apparent(LIBC(getcwd)(buffer, size));
}
EXPORT_ALIAS(__getcwd_chk, getcwd);

EXPORT char *realpath(const char *restrict path, char *restrict resolved)
{
    FileEntry entry;
    const char *real = READ(HERE, 0);
    return real ? make_apparent(LIBC(realpath)(real, resolved)) : NULL;
}
EXPORT_ALIAS(__realpath_chk, realpath);
