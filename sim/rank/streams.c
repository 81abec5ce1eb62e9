/* All ranks use the same three descriptors, until one is about to change a descriptor and so claims it. From
 * then on that one is exchanged whenever the rank's turn begins or ends. */
#include "sim/rank/streams.h"

#include "sim/base/export.h"
#include "sim/overlay/redirect.h"
#include "sim/rank/context.h"
#include "sim/run/run.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { STANDARD_STREAMS = 3, CLOSED = -1 };

typedef struct {
    FILE *file;
    bool is_claimed;
    int aside; /* the claimed descriptor, while other ranks run */
} Stream;

PER_RANK static Stream streams[STANDARD_STREAMS];

/* Until such a rank claims descriptor 0, whatever reads it is led to `empty_input` instead. */
PER_RANK static bool lacks_input;
static int empty_input = CLOSED;

static int originals[STANDARD_STREAMS]; /* set aside at the first claim */

int streams_set_aside(int descriptor)
{
    return fcntl(descriptor, F_DUPFD_CLOEXEC, STANDARD_STREAMS);
}

/* One table of descriptors has to hold the files of all ranks. */
static void allow_most_files(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
}

static FILE *open_stream(int descriptor, const char *mode)
{
    FILE *file = fdopen(descriptor, mode);
    return file ? file : fdopen(empty_input, mode);
}

void streams_begin(int rank)
{
    if (rank == 0) {
        allow_most_files();
        empty_input = LIBC(open)("/dev/null", O_RDWR | O_CLOEXEC);
    }
    lacks_input = rank > 0;
    streams[STDIN_FILENO].file = stdin = open_stream(lacks_input ? empty_input : STDIN_FILENO, "r");
    streams[STDOUT_FILENO].file = stdout = open_stream(STDOUT_FILENO, "w");
    streams[STDERR_FILENO].file = stderr = open_stream(STDERR_FILENO, "w");
    setvbuf(stdout, NULL, _IOLBF, 0); /* as on a terminal, so that a line which was printed survives a kill */
    setvbuf(stderr, NULL, _IONBF, 0);
}

static void install(int source, int descriptor)
{
    if (source == CLOSED)
        LIBC(close)(descriptor);
    else
        LIBC(dup2)(source, descriptor);
}

static int set_aside_if_open(int descriptor)
{
    const int aside = streams_set_aside(descriptor);
    if (aside < 0 && errno != EBADF)
        run_refuse(0, "cannot keep the ranks' standard streams apart: %s", g_strerror(errno));
    return aside;
}

void streams_leave(void)
{
    for (int descriptor = 0; descriptor < STANDARD_STREAMS; descriptor++) {
        if (!streams[descriptor].is_claimed)
            continue;
        streams[descriptor].aside = set_aside_if_open(descriptor);
        install(originals[descriptor], descriptor);
    }
}

void streams_enter(void)
{
    for (int descriptor = 0; descriptor < STANDARD_STREAMS; descriptor++) {
        if (!streams[descriptor].is_claimed)
            continue;
        install(streams[descriptor].aside, descriptor);
        LIBC(close)(streams[descriptor].aside);
    }
}

/* Returns the descriptor to change, since fileno(stdin) is not 0 on a rank that lacks input. */
static int claim(int descriptor)
{
    if (descriptor == empty_input && lacks_input)
        descriptor = STDIN_FILENO;
    if (descriptor < 0 || descriptor >= STANDARD_STREAMS || streams[descriptor].is_claimed ||
        !context_is_rank())
        return descriptor;
    if (!originals[descriptor])
        originals[descriptor] = set_aside_if_open(descriptor);
    streams[descriptor].is_claimed = true;
    if (descriptor == STDIN_FILENO && lacks_input) {
        install(empty_input, STDIN_FILENO);
        streams[STDIN_FILENO].file->_fileno = STDIN_FILENO;
        lacks_input = false;
    }
    return descriptor;
}

EXPORT int close(int descriptor)
{
    return LIBC(close)(claim(descriptor));
}

EXPORT int dup2(int source, int descriptor)
{
    return LIBC(dup2)(source, claim(descriptor));
}

EXPORT int dup3(int source, int descriptor, int flags)
{
    return LIBC(dup3)(source, claim(descriptor), flags);
}

EXPORT FILE *freopen(const char *restrict path, const char *restrict mode, FILE *restrict stream)
{
    FileEntry entry;
    const char *real = path ? overlay_to_open(&entry, AT_FDCWD, path, overlay_flags_of_mode(mode)) : NULL;
    if (path && !real)
        return NULL;
    claim(stream->_fileno);
    return LIBC(freopen)(real, mode, stream);
}
EXPORT_ALIAS(freopen64, freopen);

/* Like libc's, a rank's standard streams outlast their closing. */
EXPORT int fclose(FILE *stream)
{
    claim(stream->_fileno);
    FILE **const variables[] = {&stdin, &stdout, &stderr};
    for (int i = 0; i < STANDARD_STREAMS; i++) {
        if (stream == streams[i].file) {
            const int flushed = fflush(stream), closed = LIBC(close)(stream->_fileno);
            stream->_fileno = CLOSED;
            return flushed == 0 && closed == 0 ? 0 : EOF;
        }
    }
    for (int i = 0; i < STANDARD_STREAMS; i++)
        if (stream == *variables[i] && streams[i].file)
            *variables[i] = streams[i].file;
    return LIBC(fclose)(stream);
}

/* Fortran's units, and iostreams that are not synchronised with stdio, use descriptor 0 itself. */

static int as_source(int descriptor)
{
    return descriptor == STDIN_FILENO && lacks_input && context_is_rank() ? empty_input : descriptor;
}

EXPORT ssize_t read(int descriptor, void *bytes, size_t size)
{
    return LIBC(read)(as_source(descriptor), bytes, size);
}

EXPORT ssize_t __read_chk(int descriptor, void *bytes, size_t size, size_t room);
EXPORT ssize_t __read_chk(int descriptor, void *bytes, size_t size, size_t room)
{
    return LIBC(__read_chk)(as_source(descriptor), bytes, size, room);
}

EXPORT off_t lseek(int descriptor, off_t offset, int origin)
{
    return LIBC(lseek)(as_source(descriptor), offset, origin);
}
EXPORT_ALIAS(lseek64, lseek);
