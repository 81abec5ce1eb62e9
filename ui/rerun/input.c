#include "ui/rerun/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { GLANCE_MS = 10, PATIENCE_MS = 500, MOST_READ_AHEAD = 256 << 20 };

struct Input {
    int spool; /* a file that holds the input from `start` on */
    off_t start;
    bool is_file; /* it has been whole from the start */
    GMutex lock;  /* over the rest */
    off_t end;
    bool is_whole;
    int feeders;
    GCond feeder_has_ended;
};

typedef struct {
    Input *input;
    int pipe;
} Feeder;

Input *input_new(void)
{
    Input *input = g_atomic_rc_box_new0(Input);
    struct stat status = {0};
    fstat(STDIN_FILENO, &status);
    const bool is_file = S_ISREG(status.st_mode);
    input->spool =
        is_file ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : memfd_create("mpistep-input", MFD_CLOEXEC);
    input->start = is_file ? lseek(STDIN_FILENO, 0, SEEK_CUR) : 0;
    input->end = is_file ? status.st_size : 0;
    input->is_file = input->is_whole = !S_ISFIFO(status.st_mode) && !S_ISSOCK(status.st_mode);
    return input;
}

Input *input_ref(Input *input)
{
    return g_atomic_rc_box_acquire(input);
}

static void input_clear(void *input)
{
    close(((Input *)input)->spool);
}

void input_unref(Input *input)
{
    g_atomic_rc_box_release_full(input, input_clear);
}

/* Returns where the spool ends, having taken in whatever is there if it ended by `offset`. */
static off_t extend(Input *input, off_t offset, bool *is_whole)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&input->lock);
    if (!input->is_whole && input->end <= offset &&
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0) {
        char bytes[BUFSIZ];
        const ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
        input->is_whole = size <= 0 || pwrite(input->spool, bytes, (size_t)size, input->end) != size;
        input->end += input->is_whole ? 0 : size;
    }
    *is_whole = input->is_whole;
    return input->end;
}

/* False if the run has gone. The time-out is for input that another feeder takes in. */
static bool await_input(int pipe)
{
    struct pollfd ends[] = {{pipe, 0, 0}, {STDIN_FILENO, POLLIN, 0}};
    poll(ends, G_N_ELEMENTS(ends), GLANCE_MS);
    return !ends[0].revents;
}

/* Shows the run the first bytes without taking them, since a shell may be reading its script from the same
 * pipe. Returns how many once the run has begun to read, or -1 if it has ended without. */
static off_t offer_first_bytes(Input *input, int pipe)
{
    ssize_t shown;
    do {
        g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&input->lock);
        shown = input->end || input->is_whole ? 0 : tee(STDIN_FILENO, pipe, BUFSIZ, SPLICE_F_NONBLOCK);
    } while (shown < 0 && errno == EAGAIN && await_input(pipe));
    if (shown <= 0)
        return 0;
    int unread = 0;
    bool has_ended = false;
    while (ioctl(pipe, FIONREAD, &unread) == 0 && unread == shown && !has_ended)
        has_ended = poll(&(struct pollfd){pipe, 0, 0}, 1, GLANCE_MS) > 0;
    return unread == shown ? -1 : shown;
}

static void *feed(void *state)
{
    g_autofree Feeder *feeder = state;
    g_autoptr(Input) input = feeder->input;
    const off_t shown = offer_first_bytes(input, feeder->pipe);
    for (off_t offset = input->start + shown; shown >= 0;) {
        bool is_whole;
        const off_t end = extend(input, offset, &is_whole);
        if (offset < end ? splice(input->spool, &offset, feeder->pipe, NULL, (size_t)(end - offset), 0) <= 0
                         : is_whole || !await_input(feeder->pipe))
            break;
    }
    close(feeder->pipe);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&input->lock);
    input->feeders--;
    g_cond_broadcast(&input->feeder_has_ended);
    return NULL;
}

int input_open(Input *input)
{
    if (input->is_file) {
        g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", input->spool);
        const int file = open(path, O_RDONLY | O_CLOEXEC);
        if (file >= 0 && lseek(file, input->start, SEEK_SET) >= 0)
            return file;
    }
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    g_mutex_lock(&input->lock);
    input->feeders++;
    g_mutex_unlock(&input->lock);
    /* The thread takes no signals: neither the program's own, nor the SIGPIPE of a run that stops reading. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    g_thread_unref(
        g_thread_new("input", feed, g_memdup2(&(Feeder){input_ref(input), ends[1]}, sizeof(Feeder))));
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ends[0];
}

Input *input_settled(Input *input)
{
    /* A quick run may end before its feeder has kept what it read. */
    g_mutex_lock(&input->lock);
    while (input->feeders)
        g_cond_wait(&input->feeder_has_ended, &input->lock);
    g_mutex_unlock(&input->lock);
    off_t end = extend(input, -1, &(bool){0});
    for (bool is_whole = !end; !is_whole && end < MOST_READ_AHEAD &&
                               poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, PATIENCE_MS) > 0;)
        end = extend(input, end, &is_whole);
    Input *settled = g_atomic_rc_box_new0(Input);
    *settled =
        (Input){fcntl(input->spool, F_DUPFD_CLOEXEC, 0), input->start, true, .end = end, .is_whole = true};
    return settled;
}

GBytes *input_so_far(Input *input)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&input->lock);
    const size_t size = (size_t)MAX(input->end - input->start, 0);
    char *bytes = g_malloc(size);
    return g_bytes_new_take(bytes, (size_t)MAX(pread(input->spool, bytes, size, input->start), 0));
}
