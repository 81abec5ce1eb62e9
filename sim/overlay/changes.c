#include "sim/overlay/changes.h"

#include "sim/base/export.h"
#include "sim/overlay/layout.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <unistd.h>

typedef bool Visit(const FileEntry *child, const void *state);

/* Visits the names that one layer of a folder has, until a visit fails. */
static bool for_each_in(const char *layer, const FileEntry *folder, Visit *visit, const void *state)
{
    DIR *names = LIBC(opendir)(layer);
    if (!names)
        return errno == ENOENT || errno == ENOTDIR;
    FileEntry *child = malloc(sizeof *child); /* visits recurse, and a rank's stack may be small */
    bool is_going = child != NULL;
    for (const struct dirent *name; is_going && (name = readdir(names));)
        if (strcmp(name->d_name, ".") != 0 && strcmp(name->d_name, "..") != 0)
            is_going = entry_find_child(child, folder, name->d_name) && visit(child, state);
    free(child);
    closedir(names);
    return is_going;
}

/* A name that both layers have is visited twice. */
static bool for_each_child(const FileEntry *folder, Visit *visit, const void *state)
{
    return for_each_in(entry_original(folder), folder, visit, state) &&
           for_each_in(folder->copy, folder, visit, state);
}

/* ---- Copying ---- */

static bool make_folders_above(const char *path)
{
    char folder[PATH_MAX];
    for (const char *end = path + strlen(overlay_folder()); (end = strchr(end + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        if (LIBC(mkdir)(folder, S_IRWXU) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

static bool copy_file(const FileEntry *entry, bool keeps_content)
{
    struct stat status;
    const int original = LIBC(open)(entry->path, (keeps_content ? O_RDONLY : O_PATH) | O_CLOEXEC);
    if (original < 0)
        return false;
    const int copy = LIBC(open)(entry->copy, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    ssize_t sent = 0;
    while (copy >= 0 && keeps_content && (sent = sendfile(copy, original, NULL, INT_MAX)) > 0)
        continue;
    const bool is_whole = copy >= 0 && sent == 0 && fstat(original, &status) == 0 &&
                          LIBC(fchmod)(copy, status.st_mode) == 0 &&
                          LIBC(futimens)(copy, (struct timespec[]){status.st_atim, status.st_mtim}) == 0;
    if (copy >= 0 && !is_whole)
        LIBC(unlink)(entry->copy);
    if (copy >= 0)
        LIBC(close)(copy);
    LIBC(close)(original);
    return is_whole;
}

static bool copy_link(const FileEntry *entry)
{
    char target[PATH_MAX] = "";
    return LIBC(readlink)(entry->path, target, sizeof target - 1) >= 0 &&
           LIBC(symlink)(target, entry->copy) == 0;
}

bool overlay_copy(const FileEntry *entry, bool keeps_content)
{
    if (entry->whereabouts != ENTRY_ORIGINAL)
        return entry->whereabouts == ENTRY_COPY || fail_with(ENOENT);
    if (!make_folders_above(entry->copy))
        return false;
    return S_ISDIR(entry->mode)   ? LIBC(mkdir)(entry->copy, S_IRWXU) == 0
           : S_ISLNK(entry->mode) ? copy_link(entry)
           : S_ISREG(entry->mode) ? copy_file(entry, keeps_content)
                                  : fail_with(EPERM);
}

/* ---- Creating and removing ---- */

static bool may_change_folder_of(const FileEntry *entry)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s/",
             (int)(*entry->path ? strrchr(entry->path, '/') - entry->path : 0), entry->path);
    return (LIBC(access)(folder, W_OK) == 0 || errno == ENOENT || errno == ENOTDIR) &&
           make_folders_above(entry->copy);
}

bool overlay_make_room(const FileEntry *entry)
{
    if (entry->whereabouts != ENTRY_ABSENT)
        return fail_with(EEXIST);
    return may_change_folder_of(entry) && (!entry->is_marked_removed || LIBC(unlink)(entry->copy) == 0);
}

static bool mark_removed(const FileEntry *entry)
{
    return !entry->has_original || LIBC(symlink)(OVERLAY_REMOVED, entry->copy) == 0;
}

/* A folder that takes the place of a removed one must not show what that held. */
static bool hide_original(const FileEntry *entry, const void *state)
{
    if (entry->whereabouts == ENTRY_ORIGINAL)
        return mark_removed(entry);
    return !S_ISDIR(entry->mode) || for_each_in(entry->path, entry, hide_original, state);
}

bool overlay_make_folder(const FileEntry *entry, mode_t mode)
{
    return overlay_make_room(entry) && LIBC(mkdir)(entry->copy, mode) == 0 &&
           for_each_in(entry->path, entry, hide_original, NULL);
}

static bool must_be_absent(const FileEntry *entry, __attribute__((unused)) const void *state)
{
    return entry->whereabouts == ENTRY_ABSENT || fail_with(ENOTEMPTY);
}

static bool drop_marker(const FileEntry *entry, __attribute__((unused)) const void *state)
{
    return LIBC(unlink)(entry->copy) == 0;
}

/* Leaves nothing at entry->copy. */
static bool vacate(const FileEntry *entry, bool is_folder)
{
    if (entry->whereabouts == ENTRY_ABSENT || is_folder != S_ISDIR(entry->mode))
        return fail_with(entry->whereabouts == ENTRY_ABSENT ? ENOENT : is_folder ? ENOTDIR : EISDIR);
    if (!may_change_folder_of(entry) || (is_folder && !for_each_child(entry, must_be_absent, NULL)))
        return false;
    return entry->whereabouts == ENTRY_ORIGINAL ||
           (for_each_in(is_folder ? entry->copy : "", entry, drop_marker, NULL) &&
            LIBC(unlinkat)(AT_FDCWD, entry->copy, is_folder ? AT_REMOVEDIR : 0) == 0);
}

bool overlay_remove(const FileEntry *entry, bool is_folder)
{
    return vacate(entry, is_folder) && mark_removed(entry);
}

/* ---- Renaming ---- */

static bool copy_tree(const FileEntry *entry, const void *state)
{
    return entry->is_marked_removed ||
           (overlay_copy(entry, true) &&
            (!S_ISDIR(entry->mode) || for_each_in(entry->path, entry, copy_tree, state)));
}

/* Markers that have come along with a folder stand for nothing at its new place. */
static bool drop_markers(const FileEntry *entry, const void *state)
{
    if (entry->is_marked_removed)
        return drop_marker(entry, state);
    return !S_ISDIR(entry->mode) || for_each_in(entry->copy, entry, drop_markers, state);
}

bool overlay_rename(const FileEntry *from, const FileEntry *to)
{
    const bool is_folder = S_ISDIR(from->mode);
    const size_t length = strlen(from->path);
    if (from->whereabouts == ENTRY_ABSENT)
        return fail_with(ENOENT);
    if (strncmp(from->path, to->path, length) == 0 && (!to->path[length] || to->path[length] == '/'))
        return !to->path[length] || fail_with(EINVAL);
    if (!may_change_folder_of(from) || !copy_tree(from, NULL) ||
        !(to->whereabouts == ENTRY_ABSENT ? overlay_make_room(to) : vacate(to, is_folder)) ||
        LIBC(rename)(from->copy, to->copy) != 0 || !mark_removed(from))
        return false;
    return !is_folder ||
           (for_each_in(to->copy, to, drop_markers, NULL) && for_each_in(to->path, to, hide_original, NULL));
}

/* ---- Listing ---- */

static bool add_name(const FileEntry *entry, const void *mirror)
{
    char path[PATH_MAX];
    if (entry->whereabouts == ENTRY_ABSENT)
        return true;
    if (snprintf(path, sizeof path, "%s%s", (const char *)mirror, entry->path) >= PATH_MAX)
        return fail_with(ENAMETOOLONG);
    const int result = S_ISDIR(entry->mode)   ? LIBC(mkdir)(path, S_IRWXU)
                       : S_ISLNK(entry->mode) ? LIBC(symlink)(".", path)
                                              : mknod(path, S_IFREG, 0);
    return result == 0 || errno == EEXIST;
}

bool overlay_list(const FileEntry *folder, char listing[PATH_MAX])
{
    char mirror[PATH_MAX];
    snprintf(mirror, sizeof mirror, "%s" OVERLAY_LISTINGS "/XXXXXX", overlay_folder());
    if (!make_folders_above(mirror) || !LIBC(mkdtemp)(mirror))
        return false;
    if (snprintf(listing, PATH_MAX, "%s%s/", mirror, folder->path) >= PATH_MAX)
        return fail_with(ENAMETOOLONG);
    return make_folders_above(listing) && for_each_child(folder, add_name, mirror);
}
