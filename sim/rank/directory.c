#include "sim/rank/directory.h"

#include "sim/base/export.h"
#include "sim/overlay/redirect.h"
#include "sim/rank/context.h"
#include "sim/rank/streams.h"
#include "sim/run/run.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { UNCHANGED = -1 };

/* A directory is an open descriptor. */
typedef struct {
    int directory, mask;
} FileSettings;

PER_RANK static FileSettings own = {UNCHANGED, UNCHANGED};
static FileSettings in_force = {UNCHANGED, UNCHANGED};
static FileSettings original = {UNCHANGED, UNCHANGED}; /* noted when a rank first changes it */

void directory_enter(void)
{
    if (own.directory != in_force.directory &&
        LIBC(fchdir)(own.directory == UNCHANGED ? original.directory : own.directory) != 0)
        run_refuse(0, "cannot return to a rank's working directory: %s", g_strerror(errno));
    if (own.mask != in_force.mask)
        LIBC(umask)((mode_t)(own.mask == UNCHANGED ? original.mask : own.mask));
    in_force = own;
}

static int open_working_directory(void)
{
    const int opened = LIBC(open)(".", O_PATH | O_CLOEXEC), kept = streams_set_aside(opened);
    if (kept < 0)
        run_refuse(0, "cannot keep a rank's working directory: %s", g_strerror(errno));
    LIBC(close)(opened);
    return kept;
}

static void prepare_to_move(void)
{
    if (original.directory == UNCHANGED && context_is_rank())
        original.directory = open_working_directory();
}

static int note_move(int outcome)
{
    if (outcome != 0 || !context_is_rank())
        return outcome;
    if (own.directory != UNCHANGED)
        close(own.directory);
    own.directory = in_force.directory = open_working_directory();
    return 0;
}

EXPORT int chdir(const char *path)
{
    FileEntry entry;
    const char *real = overlay_to_read(&entry, AT_FDCWD, path, 0);
    if (!real)
        return -1;
    prepare_to_move();
    return note_move(LIBC(chdir)(real));
}

EXPORT int fchdir(int directory)
{
    prepare_to_move();
    return note_move(LIBC(fchdir)(directory));
}

EXPORT mode_t umask(mode_t mask)
{
    const mode_t previous = LIBC(umask)(mask);
    if (!context_is_rank())
        return previous;
    if (original.mask == UNCHANGED)
        original.mask = (int)previous;
    mask &= ACCESSPERMS;
    own.mask = in_force.mask = (int)mask == original.mask ? UNCHANGED : (int)mask;
    return previous;
}
