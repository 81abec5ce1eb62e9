#include "sim/trace/draft.h"

#include "sim/trace/header.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define MEMORY_SUFFIX "-shm"

enum { LINKS_FOLLOWED = 40, GATE_BYTE = 0 /* SQLite locks none so low */ };

bool draft_fail(const Draft *draft, Status status, const char *cause, GError **error)
{
    return fail(error, status, "cannot write the trace %s: %s", draft->name, cause);
}

static bool fail_with_errno(const Draft *draft, GError **error)
{
    const bool is_limit =
        errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EIO || errno == EMFILE;
    return draft_fail(draft, is_limit ? STATUS_UNABLE : STATUS_BAD_INPUT, g_strerror(errno), error);
}

/* Unlike realpath(), it follows a link to a file that does not exist yet. */
static char *follow_links(const char *name)
{
    g_autofree char *here = g_get_current_dir();
    char *path = g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(here, name, NULL);
    for (int i = 0; i < LINKS_FOLLOWED; i++) {
        g_autofree char *link = g_file_read_link(path, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(path);
        g_free(path);
        path = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return path;
}

static bool check_target(const Draft *draft, GError **error)
{
    struct stat file;
    if (stat(draft->name, &file) != 0)
        return errno == ENOENT || fail_with_errno(draft, error);
    if (!S_ISREG(file.st_mode))
        return draft_fail(draft, STATUS_BAD_INPUT,
                          S_ISDIR(file.st_mode) ? "it is a folder" : "it is not a regular file", error);
    return access(draft->name, W_OK) == 0 || fail_with_errno(draft, error);
}

/* A file that is there already may be a live writer's, or none of ours. */
static bool take(const Draft *draft)
{
    /* Some network file systems have no locks; that is no reason to refuse them. */
    if (flock(draft->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return false;
    struct stat opened, named;
    return fstat(draft->descriptor, &opened) == 0 && lstat(draft->path, &named) == 0 &&
           opened.st_ino == named.st_ino && S_ISREG(opened.st_mode) &&
           (opened.st_size == 0 || header_read(draft->descriptor).is_trace);
}

static bool claim_path(Draft *draft, GError **error)
{
    for (int attempt = 1;; attempt++) {
        g_free(draft->path);
        draft->path = attempt == 1 ? g_strconcat(draft->target, DRAFT_SUFFIX, NULL)
                                   : g_strdup_printf("%s.%d" DRAFT_SUFFIX, draft->target, attempt);
        draft->descriptor = open(draft->path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        const int cause = errno;
        struct stat obstacle;
        if (draft->descriptor >= 0) {
            if (take(draft))
                return true;
            close(draft->descriptor);
        } else if (lstat(draft->path, &obstacle) != 0) {
            errno = cause;
            return fail_with_errno(draft, error);
        }
    }
}

static void remove_log(const Draft *draft)
{
    g_autofree char *log = g_strconcat(draft->path, "-wal", NULL);
    g_autofree char *memory = g_strconcat(draft->path, MEMORY_SUFFIX, NULL);
    unlink(log);
    unlink(memory);
}

/* Unlike SQLite's own locks, this one survives the closing of another descriptor of the file. */
static int lock_gate(int descriptor, int command, short type)
{
    return fcntl(descriptor, command, &(struct flock){type, SEEK_SET, .l_start = GATE_BYTE, .l_len = 1});
}

void draft_follow(int descriptor)
{
    while (lock_gate(descriptor, F_OFD_SETLKW, F_RDLCK) != 0 && errno == EINTR)
        continue;
}

bool draft_can_be_followed(const char *path)
{
    g_autofree char *memory = g_strconcat(path, MEMORY_SUFFIX, NULL);
    return g_file_test(memory, G_FILE_TEST_EXISTS);
}

bool draft_seclude(const Draft *draft)
{
    return !draft_can_be_followed(draft->path) || lock_gate(draft->descriptor, F_OFD_SETLK, F_WRLCK) == 0;
}

/* A trace holds the program's data, so one that was made private stays so. */
static void inherit_permissions(const Draft *draft)
{
    struct stat older;
    if (stat(draft->target, &older) == 0)
        fchmod(draft->descriptor, (older.st_mode & ACCESSPERMS) | S_IRUSR | S_IWUSR);
}

static void release(Draft *draft)
{
    if (draft->descriptor >= 0)
        close(draft->descriptor);
    g_free(draft->name);
    g_free(draft->target);
    g_free(draft->path);
}

static void ignore_signal(G_GNUC_UNUSED int number)
{
}

bool draft_open(Draft *draft, const char *name, GError **error)
{
    /* A limit on file sizes should fail a write, not kill us. Children would inherit SIG_IGN. */
    signal(SIGXFSZ, ignore_signal);

    *draft = (Draft){.name = g_strdup(name), .target = follow_links(name), .descriptor = -1};
    if (!check_target(draft, error) || !claim_path(draft, error)) {
        release(draft);
        return false;
    }
    inherit_permissions(draft);
    remove_log(draft);
    if (ftruncate(draft->descriptor, 0) == 0)
        return true;
    fail_with_errno(draft, error);
    draft_discard(draft);
    return false;
}

bool draft_publish(Draft *draft, GError **error)
{
    const bool published = check_target(draft, error) &&
                           ((fsync(draft->descriptor) == 0 && rename(draft->path, draft->target) == 0) ||
                            fail_with_errno(draft, error));
    if (!published)
        unlink(draft->path);
    remove_log(draft);
    release(draft);
    return published;
}

void draft_discard(Draft *draft)
{
    unlink(draft->path);
    remove_log(draft);
    release(draft);
}
