/* libc's functions that open a file or a folder. Its own calls among them pass a replacement by, so each
 * needs one. */
#undef _FORTIFY_SOURCE /* which defines some of them inline */

#include "sim/base/export.h"
#include "sim/overlay/changes.h"
#include "sim/overlay/redirect.h"

#include <dirent.h>
#include <fcntl.h>
#include <glob.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int open_in(int folder, const char *path, int flags, mode_t mode)
{
    FileEntry entry;
    const char *real = overlay_to_open(&entry, folder, path, flags);
    return real ? LIBC(openat)(folder, real, flags, mode) : -1;
}

static mode_t mode_among(va_list arguments, int flags)
{
    return flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(arguments, mode_t) : 0;
}

EXPORT int openat(int folder, const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    const mode_t mode = mode_among(arguments, flags);
    va_end(arguments);
    return open_in(folder, path, flags, mode);
}
EXPORT_ALIAS(openat64, openat);
EXPORT_ALIAS(__openat_2, openat);
EXPORT_ALIAS(__openat64_2, openat);

EXPORT int open(const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    const mode_t mode = mode_among(arguments, flags);
    va_end(arguments);
    return open_in(AT_FDCWD, path, flags, mode);
}
EXPORT_ALIAS(open64, open);
EXPORT_ALIAS(__open_2, open);
EXPORT_ALIAS(__open64_2, open);

EXPORT int creat(const char *path, mode_t mode)
{
    return open_in(AT_FDCWD, path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}
EXPORT_ALIAS(creat64, creat);

int overlay_flags_of_mode(const char *mode)
{
    const int access = strchr(mode, '+') ? O_RDWR : *mode == 'r' ? O_RDONLY : O_WRONLY;
    return access | (*mode == 'r' ? 0 : O_CREAT) | (*mode == 'w' ? O_TRUNC : 0) |
           (strchr(mode, 'x') ? O_EXCL : 0);
}

EXPORT FILE *fopen(const char *restrict path, const char *restrict mode)
{
    FileEntry entry;
    const char *real = overlay_to_open(&entry, AT_FDCWD, path, overlay_flags_of_mode(mode));
    return real ? LIBC(fopen)(real, mode) : NULL;
}
EXPORT_ALIAS(fopen64, fopen);

/* ---- Folders ---- */

EXPORT DIR *opendir(const char *path)
{
    FileEntry entry;
    const char *real = overlay_to_open(&entry, AT_FDCWD, path, O_RDONLY);
    return real ? LIBC(opendir)(real) : NULL;
}

EXPORT int scandir(const char *restrict path, struct dirent ***restrict names,
                   int (*takes)(const struct dirent *),
                   int (*order)(const struct dirent **, const struct dirent **))
{
    FileEntry entry;
    const char *real = overlay_to_open(&entry, AT_FDCWD, path, O_RDONLY);
    return real ? LIBC(scandir)(real, names, takes, order) : -1;
}
EXPORT_AS(scandir64, scandir);

EXPORT int glob(const char *restrict pattern, int flags, int (*on_error)(const char *, int),
                glob_t *restrict found)
{
    if (overlay_folder() && !(flags & GLOB_ALTDIRFUNC)) {
        found->gl_opendir = (__typeof__(found->gl_opendir))opendir;
        found->gl_readdir = (__typeof__(found->gl_readdir))readdir;
        found->gl_closedir = (__typeof__(found->gl_closedir))(void (*)(void))closedir;
        found->gl_stat = stat;
        found->gl_lstat = lstat;
        flags |= GLOB_ALTDIRFUNC;
    }
    return LIBC(glob)(pattern, flags, on_error, found);
}
EXPORT_AS(glob64, glob);

/* ---- Temporary files ---- */

/* The name that libc has made up goes back into the program's template. */
static void copy_ending(char *template, const char *real, int suffix)
{
    const size_t length = sizeof "XXXXXX" - 1 + (size_t)suffix;
    memmove(template + strlen(template) - length, real + strlen(real) - length, length);
}

EXPORT int mkostemps(char *template, int suffix, int flags)
{
    FileEntry entry;
    char *real = (char *)overlay_to_create(&entry, AT_FDCWD, template);
    const int file = real ? LIBC(mkostemps)(real, suffix, flags) : -1;
    if (file >= 0)
        copy_ending(template, real, suffix);
    return file;
}
EXPORT_ALIAS(mkostemps64, mkostemps);

EXPORT int mkostemp(char *template, int flags)
{
    return mkostemps(template, 0, flags);
}
EXPORT_ALIAS(mkostemp64, mkostemp);

EXPORT int mkstemps(char *template, int suffix)
{
    return mkostemps(template, suffix, 0);
}
EXPORT_ALIAS(mkstemps64, mkstemps);

EXPORT int mkstemp(char *template)
{
    return mkostemps(template, 0, 0);
}
EXPORT_ALIAS(mkstemp64, mkstemp);

EXPORT char *mkdtemp(char *template)
{
    FileEntry entry;
    char *real = (char *)overlay_to_create(&entry, AT_FDCWD, template);
    if (!real || !LIBC(mkdtemp)(real))
        return NULL;
    copy_ending(template, real, 0);
    return template;
}

EXPORT FILE *tmpfile(void)
{
    char name[] = P_tmpdir "/XXXXXX";
    if (!overlay_folder())
        return LIBC(tmpfile)();
    const int file = mkstemp(name);
    return file >= 0 && remove(name) == 0 ? fdopen(file, "w+") : NULL;
}
EXPORT_ALIAS(tmpfile64, tmpfile);
