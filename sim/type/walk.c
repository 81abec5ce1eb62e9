#include "sim/type/walk.h"

#include "sim/type/layout_internal.h"

#include <string.h>

/* How far a walk has come in the copies of a layout that is not dense. */
typedef struct {
    const Layout *layout;
    uintptr_t address; /* of the current copy */
    int64_t stride, copies_left;
    size_t next_piece;
} Frame;

/* Nearly every layout is this shallow, and is walked without allocating. */
enum { LOCAL_FRAMES = 16 };

/* For copies of a dense layout. */
static Runs runs_of(const Layout *layout, uintptr_t address, int64_t count, int64_t stride)
{
    address += layout->ranges[ENTRY_DATA].low;
    if (stride == layout->size)
        return (Runs){address, count * layout->size, 1, 0};
    return (Runs){address, layout->size, count, stride};
}

static void walk_frames(Frame *frames, RunVisitor *visit, void *state)
{
    for (size_t depth = 1; depth > 0;) {
        Frame *frame = &frames[depth - 1];
        if (frame->next_piece == frame->layout->piece_count) {
            frame->next_piece = 0;
            frame->address += frame->stride;
            if (--frame->copies_left == 0)
                depth--;
            continue;
        }
        const Piece *piece = &frame->layout->pieces[frame->next_piece++];
        const uintptr_t address = frame->address + piece->offset;
        if (!layout_is_dense(piece->layout)) {
            frames[depth++] = (Frame){piece->layout, address, piece->stride, piece->count, 0};
            continue;
        }
        const Runs runs = runs_of(piece->layout, address, piece->count, piece->stride);
        if (!visit(&runs, state))
            return;
    }
}

void layout_walk(const Layout *layout, uintptr_t address, int64_t count, RunVisitor *visit, void *state)
{
    if (count == 0 || layout->size == 0)
        return;
    if (layout_is_dense(layout)) {
        const Runs runs = runs_of(layout, address, count, layout->bounds.extent);
        visit(&runs, state);
        return;
    }
    Frame local[LOCAL_FRAMES];
    g_autofree Frame *allocated = layout->depth > LOCAL_FRAMES ? g_new(Frame, layout->depth) : NULL;
    Frame *frames = allocated ? allocated : local;
    frames[0] = (Frame){layout, address, layout->bounds.extent, count, 0};
    walk_frames(frames, visit, state);
}

/* ---- Packing ---- */

typedef struct {
    bool packing;
    char *packed;
    int64_t bytes_left;
} Copy;

/* Short runs are mostly single numbers, and a copy of a constant length is one instruction. */
static inline void copy_bytes(void *to, const void *from, int64_t length)
{
    if (length == 8)
        memcpy(to, from, 8);
    else if (length == 4)
        memcpy(to, from, 4);
    else
        memcpy(to, from, length);
}

static bool copy_runs(const Runs *runs, void *state)
{
    Copy *progress = state;
    Copy copy = *progress; /* in registers, where the bytes that we write cannot alias it */
    Runs rest = *runs;
    for (; rest.count > 0 && copy.bytes_left > 0; rest.count--, rest.address += rest.stride) {
        const int64_t length = MIN(rest.length, copy.bytes_left);
        if (copy.packing)
            copy_bytes(copy.packed, (const void *)rest.address, length);
        else
            copy_bytes((void *)rest.address, copy.packed, length);
        copy.packed += length;
        copy.bytes_left -= length;
    }
    *progress = copy;
    return copy.bytes_left > 0;
}

static void copy_array(const Layout *layout, uintptr_t address, Copy copy)
{
    if (copy.bytes_left > 0)
        layout_walk(layout, address, (copy.bytes_left - 1) / layout->size + 1, copy_runs, &copy);
}

void layout_pack(const Layout *layout, uintptr_t address, void *packed, int64_t bytes)
{
    copy_array(layout, address, (Copy){true, packed, bytes});
}

void layout_unpack(const Layout *layout, uintptr_t address, const void *packed, int64_t bytes)
{
    copy_array(layout, address, (Copy){false, (char *)packed, bytes});
}
