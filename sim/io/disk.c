#include "sim/io/disk.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* Copying the widest gap costs about as much as a system call. */
enum { WIDEST_GAP = 2048, LONGEST_STRETCH = 256 << 10 };

/* The spans that share a system call. */
typedef struct {
    ViewCursor spans;
    FileSpan whole;
    bool has_gaps;
} Sweep;

static Sweep next_sweep(ViewCursor *cursor)
{
    Sweep sweep = {.spans = *cursor};
    sweep.whole = view_cursor_next(cursor);
    for (ViewCursor ahead = *cursor; ahead.bytes_left; *cursor = ahead) {
        const FileSpan span = view_cursor_next(&ahead);
        const int64_t gap = span.offset - (sweep.whole.offset + sweep.whole.length),
                      length = span.offset + span.length - sweep.whole.offset;
        if (gap < 0 || gap > WIDEST_GAP || ((gap || sweep.has_gaps) && length > LONGEST_STRETCH))
            break;
        sweep.whole.length = length;
        sweep.has_gaps |= gap > 0;
    }
    sweep.spans.bytes_left -= cursor->bytes_left;
    return sweep;
}

static int64_t read_span(int descriptor, FileSpan span, char *data)
{
    int64_t done = 0;
    while (done < span.length) {
        const ssize_t got =
            TEMP_FAILURE_RETRY(pread(descriptor, data + done, span.length - done, span.offset + done));
        if (got <= 0)
            return got < 0 ? -1 : done;
        done += got;
    }
    return done;
}

static bool write_span(int descriptor, FileSpan span, const char *data)
{
    for (ssize_t done = 0, put; done < span.length; done += put)
        if ((put = TEMP_FAILURE_RETRY(
                 pwrite(descriptor, data + done, span.length - done, span.offset + done))) < 0)
            return false;
    return true;
}

static int64_t read_sifting(int descriptor, Sweep sweep, char *data)
{
    g_autofree char *stretch = g_malloc(sweep.whole.length);
    const int64_t present = read_span(descriptor, sweep.whole, stretch);
    int64_t done = 0;
    for (FileSpan span; (span = view_cursor_next(&sweep.spans)).length;) {
        const int64_t start = span.offset - sweep.whole.offset,
                      length = CLAMP(present - start, 0, span.length);
        memcpy(data + done, stretch + start, length);
        done += length;
    }
    return present < 0 ? -1 : done;
}

int64_t disk_read(int descriptor, ViewCursor cursor, void *data)
{
    int64_t done = 0;
    while (cursor.bytes_left) {
        const Sweep sweep = next_sweep(&cursor);
        const int64_t got = sweep.has_gaps ? read_sifting(descriptor, sweep, (char *)data + done)
                                           : read_span(descriptor, sweep.whole, (char *)data + done);
        if (got < 0)
            return -1;
        done += got;
        if (got < sweep.spans.bytes_left)
            break;
    }
    return done;
}

static bool write_each(int descriptor, ViewCursor spans, const char *data)
{
    for (FileSpan span; (span = view_cursor_next(&spans)).length; data += span.length)
        if (!write_span(descriptor, span, data))
            return false;
    return true;
}

static bool write_sifting(int descriptor, Sweep sweep, const char *data)
{
    g_autofree char *stretch = g_malloc0(sweep.whole.length);
    if (read_span(descriptor, sweep.whole, stretch) < 0) /* we may be allowed only to write */
        return write_each(descriptor, sweep.spans, data);
    for (FileSpan span; (span = view_cursor_next(&sweep.spans)).length; data += span.length)
        memcpy(stretch + (span.offset - sweep.whole.offset), data, span.length);
    return write_span(descriptor, sweep.whole, stretch);
}

int64_t disk_write(int descriptor, ViewCursor cursor, const void *data)
{
    int64_t done = 0;
    while (cursor.bytes_left) {
        const Sweep sweep = next_sweep(&cursor);
        if (!(sweep.has_gaps ? write_sifting(descriptor, sweep, (const char *)data + done)
                             : write_span(descriptor, sweep.whole, (const char *)data + done)))
            return -1;
        done += sweep.spans.bytes_left;
    }
    return done;
}
