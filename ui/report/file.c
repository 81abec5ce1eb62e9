#include "ui/report/file.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_same_file(const char *one, const char *other)
{
    struct stat first, second;
    if (!one || !other)
        return false;
    if (stat(one, &first) != 0 || stat(other, &second) != 0)
        return g_str_equal(one, other);
    return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static bool cannot_write(const char *path, Status status, int number, GError **error)
{
    return fail(error, status, "cannot write %s: %s", path, g_strerror(number));
}

bool report_file_can_write(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return cannot_write(path, STATUS_BAD_INPUT, EISDIR, error);
    return access(access(path, F_OK) == 0 ? path : folder, W_OK) == 0 ||
           cannot_write(path, STATUS_BAD_INPUT, errno, error);
}

/* For a device, a pipe or a link such as /dev/stdout, which must not be renamed over. */
static bool write_through(const char *path, const char *text)
{
    FILE *file = fopen(path, g_str_has_prefix(path, "/dev/") ? "ae" : "we");
    const bool is_written = file && fputs(text, file) >= 0;
    return file && fclose(file) == 0 && is_written;
}

static bool replace(const char *path, const char *text)
{
    g_autofree char *draft = g_strdup_printf("%s.%d.partial", path, (int)getpid());
    if (write_through(draft, text) && rename(draft, path) == 0)
        return true;
    const int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

bool report_file_write(const char *path, const char *text, GError **error)
{
    const bool is_special =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ||
        (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR));
    return (is_special ? write_through(path, text) : replace(path, text)) ||
           cannot_write(path, STATUS_UNABLE, errno, error);
}
