#include "ui/cli/output.h"

#include "sim/base/progress.h"
#include "sim/base/text.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_BYTES = 1 << 16, LONGEST_LINE = 1 << 20 };

typedef struct {
    GString *text; /* a rank's line so far */
    size_t shown;  /* how much of it a terminal has had already */
} OpenLine;

typedef struct {
    int pipe, descriptor;
    bool is_open, is_terminal;
    bool carries_report; /* it is standard error, or the same file */
    bool is_mid_line;    /* what was last written to it did not end its line */
    int last_rank;       /* whose that was, if lines are tagged */
    GString *collected;
    GTree *open_lines; /* by rank */
    GString *unlogged; /* whole lines that were shown, but are not events yet */
} Stream;

struct Output {
    Ring *ring;
    Observer observer;
    Stream streams[STREAMS];
    int failure;
    bool tags_lines, is_printable, is_hidden;
};

static int by_rank(const void *left, const void *right, G_GNUC_UNUSED void *state)
{
    return GPOINTER_TO_INT(left) - GPOINTER_TO_INT(right);
}

static void free_open_line(void *value)
{
    OpenLine *line = value;
    g_string_free(line->text, TRUE);
    g_free(line);
}

static bool is_standard_error(int descriptor)
{
    struct stat own, error;
    return fstat(descriptor, &own) == 0 && fstat(STDERR_FILENO, &error) == 0 && own.st_dev == error.st_dev &&
           own.st_ino == error.st_ino;
}

Output *output_new(const Channel *channel, Observer observer)
{
    Output *output = g_new0(Output, 1);
    output->ring = channel->ring;
    output->observer = observer;
    for (int i = 0; i < STREAMS; i++)
        output->streams[i] = (Stream){.pipe = channel->output[i],
                                      .descriptor = STDOUT_FILENO + i,
                                      .is_open = true,
                                      .is_terminal = isatty(STDOUT_FILENO + i),
                                      .carries_report = is_standard_error(STDOUT_FILENO + i),
                                      .collected = g_string_new(NULL),
                                      .open_lines = g_tree_new_full(by_rank, NULL, NULL, free_open_line),
                                      .unlogged = g_string_new(NULL)};
    return output;
}

void output_free(Output *output)
{
    for (Stream *stream = output->streams; stream < output->streams + STREAMS; stream++) {
        g_string_free(stream->collected, TRUE);
        g_string_free(stream->unlogged, TRUE);
        g_tree_unref(stream->open_lines);
    }
    g_free(output);
}

void output_hide(Output *output)
{
    output->is_hidden = true;
}

void output_tag_lines(Output *output)
{
    output->tags_lines = true;
}

void output_make_printable(Output *output)
{
    output->is_printable = true;
}

void output_collect(Output *output)
{
    char bytes[READ_BYTES];
    output->ring->holds_output = true;
    for (Stream *stream = output->streams; stream < output->streams + STREAMS; stream++) {
        /* Bounded, because a program can print for ever; a pipe holds no more than this. */
        ssize_t length = -1;
        for (size_t total = 0; total < LONGEST_LINE && (length = read(stream->pipe, bytes, sizeof bytes)) > 0;
             total += length)
            g_string_append_len(stream->collected, bytes, length);
        stream->is_open = length != 0;
    }
}

bool output_is_open(const Output *output, int stream)
{
    return output->streams[stream].is_open;
}

/* Whatever reads a pipe may write to the terminal at any time. */
bool output_leaves_terminal_free(const Output *output)
{
    struct stat file;
    if (fstat(STDOUT_FILENO, &file) == 0 && (S_ISFIFO(file.st_mode) || S_ISSOCK(file.st_mode)))
        return false;
    for (const Stream *stream = output->streams; stream < output->streams + STREAMS; stream++)
        if (stream->is_terminal && stream->is_mid_line)
            return false;
    return true;
}

size_t output_held(const Output *output)
{
    return output->streams[0].collected->len + output->streams[1].collected->len;
}

int output_failure(const Output *output)
{
    return output->failure;
}

char *output_take_errors(Output *output)
{
    GString *errors = output->streams[1].collected;
    char *text = g_strdup(errors->str);
    g_string_truncate(errors, 0);
    return text;
}

static GString *printable_lines(const char *text, size_t size)
{
    GString *lines = g_string_sized_new(size);
    for (size_t start = 0, end = 0; end <= size; end++)
        if (end == size || text[end] == '\n' || text[end] == '\t') {
            g_autofree char *piece = text_printable(text + start, end - start);
            g_string_append_len(g_string_append(lines, piece), text + end, end < size);
            start = end + 1;
        }
    return lines;
}

static void show(Output *output, Stream *stream, const char *bytes, size_t size)
{
    g_autoptr(GString) printable = output->is_printable ? printable_lines(bytes, size) : NULL;
    if (printable) {
        bytes = printable->str;
        size = printable->len;
    }
    if (size && stream->is_terminal)
        progress_erase();
    if (size)
        stream->is_mid_line = bytes[size - 1] != '\n';
    while (size && !output->failure && !output->is_hidden) {
        const ssize_t written = write(stream->descriptor, bytes, size);
        if (written < 0 && errno == EAGAIN)
            poll(&(struct pollfd){stream->descriptor, POLLOUT, 0}, 1, -1);
        else if (written < 0 && errno != EINTR)
            output->failure = errno;
        bytes += MAX(written, 0);
        size -= (size_t)MAX(written, 0);
    }
}

static const char *next_line(const char *line, const char *end)
{
    const char *newline = memchr(line, '\n', (size_t)(end - line));
    return newline ? newline + 1 : end;
}

static void show_for_rank(Output *output, Stream *stream, int rank, const char *bytes, size_t size)
{
    if (!output->tags_lines || !size) {
        show(output, stream, bytes, size);
        return;
    }
    const bool continues_line = stream->is_mid_line && stream->last_rank == rank;
    g_autoptr(GString) tagged = g_string_new(stream->is_mid_line && !continues_line ? "\n" : "");
    for (const char *line = bytes, *end = bytes + size, *next; line < end; line = next) {
        next = next_line(line, end);
        if (line > bytes || !continues_line)
            g_string_append_printf(tagged, "[%d] ", rank);
        g_string_append_len(tagged, line, next - line);
    }
    stream->last_rank = rank;
    show(output, stream, tagged->str, tagged->len);
}

static void log_lines(const Output *output, Stream *stream, int rank, SimTime now)
{
    for (const char *line = stream->unlogged->str, *end = line + stream->unlogged->len, *next; line < end;
         line = next) {
        next = next_line(line, end);
        observer_notify(&output->observer, &(Event){EVENT_OUTPUT, rank, now, line, (size_t)(next - line),
                                                    .output = {stream->descriptor}});
    }
    g_string_truncate(stream->unlogged, 0);
}

static void pass_on(Output *output, Stream *stream, int rank, OpenLine *line, size_t length)
{
    if (length > line->shown)
        show_for_rank(output, stream, rank, line->text->str + line->shown, length - line->shown);
    g_string_append_len(stream->unlogged, line->text->str, (gssize)length);
    g_string_erase(line->text, 0, (gssize)length);
    line->shown -= MIN(length, line->shown);
}

static void release_stream(Output *output, Stream *stream, int rank, bool is_settled)
{
    OpenLine *line = g_tree_lookup(stream->open_lines, GINT_TO_POINTER(rank));
    if (!line) {
        line = g_memdup2(&(OpenLine){g_string_new(NULL), 0}, sizeof *line);
        g_tree_insert(stream->open_lines, GINT_TO_POINTER(rank), line);
    }
    GString *text = g_string_append_len(line->text, stream->collected->str, (gssize)stream->collected->len);
    g_string_truncate(stream->collected, 0);

    const char *last_newline = memrchr(text->str, '\n', text->len);
    const size_t whole = last_newline ? (size_t)(last_newline + 1 - text->str) : 0;
    pass_on(output, stream, rank, line, text->len - whole > LONGEST_LINE ? text->len : whole);
    if (!is_settled && stream->is_terminal) { /* it may be a prompt */
        show_for_rank(output, stream, rank, text->str + line->shown, text->len - line->shown);
        line->shown = text->len;
    }
}

void output_release(Output *output, int rank, SimTime now, bool is_settled)
{
    for (Stream *stream = output->streams; stream < output->streams + STREAMS; stream++) {
        if (stream->collected->len)
            release_stream(output, stream, rank, is_settled);
        if (is_settled || stream == output->streams || stream->unlogged->len > LONGEST_LINE)
            log_lines(output, stream, rank, now);
    }
    if (is_settled)
        output->ring->holds_output = false;
}

void output_finish(Output *output, SimTime now)
{
    for (Stream *stream = output->streams; stream < output->streams + STREAMS; stream++) {
        for (GTreeNode *node = g_tree_node_first(stream->open_lines); node; node = g_tree_node_next(node)) {
            OpenLine *line = g_tree_node_value(node);
            const int rank = GPOINTER_TO_INT(g_tree_node_key(node));
            pass_on(output, stream, rank, line, line->text->len);
            log_lines(output, stream, rank, now);
        }
        /* The report starts on a line of its own; but a file gets the program's bytes and no others. */
        if (stream->is_mid_line && stream->carries_report)
            show(output, stream, "\n", 1);
    }
}
