#include "sim/process/fortran.h"

#include "sim/base/export.h"
#include "sim/process/signals.h"
#include "sim/rank/images.h"

#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum { BACKTRACE_OPTION = 3 };

static const char ERROR_OPENING[] = "Fortran runtime error: ";

EXPORT void _gfortran_set_options(int count, const int *options);

/* What libgfortran has written to standard error since that opening. It then exits, with no switch between.
 */
static GString *complaint;

void fortran_set_arguments(int count, char **arguments)
{
    void (*set)(int, char **) = images_symbol("_gfortran_set_args");
    if (set)
        set(count, arguments);
}

/* With -fbacktrace, the default, the library would take the signals of a crash, and print addresses. */
EXPORT void _gfortran_set_options(int count, const int *options)
{
    g_autofree int *changed = g_memdup2(options, (size_t)count * sizeof *options);
    if (count > BACKTRACE_OPTION)
        changed[BACKTRACE_OPTION] = false;
    void (*set)(int, const int *) = images_library_symbol("libgfortran.so", "_gfortran_set_options");
    if (set)
        set(count, changed);
}

/* Errors of input and output never leave the library by a call of their own, so all are known by their text.
 */
static void overhear(const void *caller, const char *bytes, size_t size)
{
    const size_t opening = strlen(ERROR_OPENING);
    struct dl_find_object found;
    if (complaint) {
        g_string_append_len(complaint, bytes, (gssize)size);
    } else if (size >= opening && memcmp(bytes + size - opening, ERROR_OPENING, opening) == 0 &&
               _dl_find_object((void *)caller, &found) == 0) {
        const Module *module = images_original(found.dlfo_link_map);
        if (module && module->role == MODULE_LANGUAGE)
            complaint = g_string_new("had a Fortran run-time error: ");
    }
}

EXPORT ssize_t write(int descriptor, const void *bytes, size_t size)
{
    const ssize_t written = LIBC(write)(descriptor, bytes, size);
    if (descriptor == STDERR_FILENO && written > 0)
        overhear(__builtin_return_address(0), bytes, size);
    return written;
}

EXPORT ssize_t writev(int descriptor, const struct iovec *parts, int count)
{
    const ssize_t written = LIBC(writev)(descriptor, parts, count);
    for (int i = 0; descriptor == STDERR_FILENO && written > 0 && i < count; i++)
        overhear(__builtin_return_address(0), parts[i].iov_base, parts[i].iov_len);
    return written;
}

void fortran_blame_error(void)
{
    if (!complaint)
        return;
    g_string_truncate(complaint, strcspn(complaint->str, "\n"));
    signals_report_failure(complaint->str);
}
