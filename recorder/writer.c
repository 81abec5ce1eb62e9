#include "recorder/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a log is little-endian");

enum {
    LEAST_GROWTH = 16 << 10,
    MOST_GROWTH = 8 << 20,
    LONGEST_NUMBER = 10,
    MISS_SLOTS = 1 << 14,
};

static char file[PATH_MAX];
static uint8_t *bytes; /* the mapping; NULL if there is no log */
static size_t mapped, room, cursor;
static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

static LogHeader *header(void)
{
    return (LogHeader *)bytes;
}

/* ---- The file ---- */

bool writer_may_fill(size_t size)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) != 0 || size <= limit.rlim_cur;
}

/* Returns an errno. The blocks are reserved now, since on a full disk a store into a hole is SIGBUS. The file
 * is not kept open, as a program may close descriptors that it does not know. */
static int extend(size_t size, int flags)
{
    const int descriptor = open(file, O_RDWR | O_CLOEXEC | flags, 0666);
    if (descriptor < 0)
        return errno;
    int error = writer_may_fill(size) ? EINTR : EFBIG;
    while (error == EINTR)
        error = posix_fallocate(descriptor, (off_t)room, (off_t)(size - room));
    void *mapping = error ? MAP_FAILED : mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (mapping == MAP_FAILED) {
        error = error ? error : errno;
    } else {
        void *old = bytes;
        bytes = mapping;
        if (old)
            munmap(old, mapped);
        mapped = room = size;
    }
    close(descriptor);
    return error;
}

static bool grow(void)
{
    const int saved = errno;
    const size_t growth = room / 2 < LEAST_GROWTH  ? LEAST_GROWTH
                          : room / 2 > MOST_GROWTH ? MOST_GROWTH
                                                   : room / 2;
    if (!header()->failure) {
        const int error = extend(room + growth, 0);
        header()->failure = error;
    }
    errno = saved;
    return !header()->failure;
}

/* A child would write into its parent's log. */
static void forget_log(void)
{
    bytes = NULL;
}

bool writer_open(const char *path)
{
    strncpy(file, path, sizeof file - 1);
    errno = extend(LEAST_GROWTH, O_CREAT | O_EXCL);
    if (!bytes)
        return false;
    *header() = (LogHeader){.version = LOG_VERSION, .length = sizeof(LogHeader)};
    memcpy(header()->magic, LOG_MAGIC, sizeof header()->magic);
    pthread_atfork(NULL, NULL, forget_log);
    return true;
}

bool writer_is_open(void)
{
    return bytes != NULL;
}

void writer_trim(void)
{
    if (truncate(file, (off_t)writer_length()) == 0)
        room = writer_length();
}

void writer_lock(void)
{
    pthread_mutex_lock(&lock);
}

bool writer_try_lock(void)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    return pthread_mutex_timedlock(&lock, &deadline) == 0;
}

void writer_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

/* ---- Records ---- */

size_t writer_length(void)
{
    return header()->length;
}

static void set_length(size_t length)
{
    atomic_signal_fence(memory_order_seq_cst);
    if (!header()->failure)
        header()->length = length;
}

static bool has_room(void)
{
    return cursor + LONGEST_NUMBER <= room || grow();
}

static void put_number(uint64_t number)
{
    if (!has_room())
        return;
    uint8_t *next = bytes + cursor;
    for (; number >= 0x80; number >>= 7)
        *next++ = (uint8_t)(number | 0x80);
    *next++ = (uint8_t)number;
    cursor = next - bytes;
}

static void put_raw(const void *raw, size_t size)
{
    if (!has_room())
        return;
    memcpy(bytes + cursor, raw, size);
    cursor += size;
}

void writer_begin(RecordKind kind)
{
    cursor = writer_length();
    put_number(kind);
}

void writer_field(size_t items)
{
    put_number(items + 1);
}

void writer_item(int64_t item)
{
    put_number((uint64_t)item << 1 ^ (uint64_t)(item >> 63));
}

void writer_items(const int64_t *items, size_t count)
{
    writer_field(count);
    for (size_t i = 0; i < count; i++)
        writer_item(items[i]);
}

void writer_text(const char *text)
{
    writer_field(strlen(text));
    for (; *text; text++)
        writer_item((unsigned char)*text);
}

static void seal(void)
{
    put_number(0);
    const uint16_t check = log_check(bytes + writer_length(), cursor - writer_length());
    put_raw(&check, sizeof check);
}

size_t writer_commit(void)
{
    const size_t offset = writer_length();
    seal();
    set_length(cursor);
    return offset;
}

/* ---- Polls that found nothing ---- */

typedef struct {
    size_t entry, size; /* of the poll's own record */
    size_t counter;
} Miss;

static Miss misses[MISS_SLOTS]; /* by check; a newer one takes the slot */
static size_t run_start, run_end;

bool writer_miss(size_t offset)
{
    const size_t size = writer_length() - offset;
    if (header()->failure)
        return false;
    if (offset != run_end)
        run_start = offset;

    uint16_t check;
    memcpy(&check, bytes + writer_length() - sizeof check, sizeof check);
    Miss *miss = &misses[check % MISS_SLOTS];
    uint64_t count = 1;
    if (miss->entry >= run_start && miss->size == size &&
        memcmp(bytes + miss->entry, bytes + offset, size) == 0) {
        memcpy(&count, bytes + miss->counter, sizeof count);
        count++;
        memcpy(bytes + miss->counter, &count, sizeof count);
        set_length(offset);
        return true;
    }
    writer_begin(RECORD_MISS);
    seal();
    *miss = (Miss){offset, size, cursor};
    put_raw(&count, sizeof count);
    set_length(run_end = cursor);
    return false;
}
