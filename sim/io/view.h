/* File views: which bytes of a file a rank sees, and in what order.
 *
 * Copies of a layout tile the file from a displacement on. A *position* counts the bytes that are seen, and
 * an *offset* all bytes of the file. Finding a position takes time logarithmic in the layout's runs. */
#pragma once

#include "sim/type/layout.h"

/* What MPI forbids in the types of a view; the last only where the file may be written. The worst is first.
 */
typedef enum { FLAW_NEGATIVE, FLAW_DECREASING, FLAW_OVERLAPPING, FLAW_NONE } ViewFlaw;

typedef struct FileView FileView;

/* Of a view with a flaw other than overlap, nothing but the flaw may be asked. */
FileView *file_view_new(int64_t displacement, const Layout *tile);
void file_view_free(FileView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileView, file_view_free)

ViewFlaw file_view_flaw(const FileView *view);

/* Whether the bytes before this position all have offsets that fit in 64 bits. An empty view has none. The
 * other functions take only such positions. */
bool file_view_reaches(const FileView *view, Wide position);

int64_t file_view_offset(const FileView *view, int64_t position);

/* The first position that lies beyond a file of this size. */
int64_t file_view_end(const FileView *view, int64_t file_size);

/* Bytes that are next to each other both in the view and in the file. */
typedef struct {
    int64_t offset, length;
} FileSpan;

/* A place in a walk over some of a view's bytes. It may be copied. */
typedef struct {
    const FileView *view;
    int64_t bytes_left;
    uint64_t tile_offset;
    size_t stripe;
    int64_t run, byte;
} ViewCursor;

ViewCursor file_view_cursor(const FileView *view, int64_t position, int64_t bytes);

/* Its length is 0 at the end. */
FileSpan view_cursor_next(ViewCursor *cursor);
