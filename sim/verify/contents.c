#include "sim/verify/contents.h"

#include <string.h>

static GArray *new_extents(void)
{
    return g_array_sized_new(FALSE, FALSE, sizeof(Extent), 1);
}

static bool are_alike(Extent one, Extent other)
{
    return one.term == other.term && one.shift == other.shift;
}

static Extent moved(Extent extent, int64_t distance)
{
    return (Extent){extent.start + distance, extent.term < FIRST_SOUND_TERM ? 0 : extent.shift - distance,
                    extent.term};
}

static void append(GArray *contents, Extent extent)
{
    if (!contents->len || !are_alike(contents_extent(contents, contents->len - 1), extent))
        g_array_append_val(contents, extent);
}

GArray *contents_new(TermId term)
{
    GArray *contents = new_extents();
    append(contents, (Extent){.term = term});
    return contents;
}

unsigned contents_find(const GArray *contents, int64_t offset)
{
    unsigned first = 0;
    for (unsigned end = contents->len; end - first > 1;) {
        const unsigned middle = first + (end - first) / 2;
        *(contents_extent(contents, middle).start <= offset ? &first : &end) = middle;
    }
    return first;
}

GArray *contents_read(const GArray *contents, int64_t offset, int64_t length)
{
    GArray *copy = new_extents();
    unsigned index = contents_find(contents, offset);
    do {
        Extent extent = contents_extent(contents, index);
        extent.start = MAX(extent.start, offset);
        if (extent.term == TERM_UNTOUCHED)
            extent.term = TERM_NOTHING;
        append(copy, moved(extent, -offset));
    } while (contents_extent_end(contents, index++) < offset + length);
    return copy;
}

static void join_if_alike(GArray *contents, unsigned index)
{
    if (index && are_alike(contents_extent(contents, index - 1), contents_extent(contents, index)))
        g_array_remove_index(contents, index);
}

void contents_write(GArray *contents, int64_t offset, int64_t length, const GArray *source)
{
    if (!length)
        return;
    const unsigned count = contents_find(source, length - 1) + 1, old_count = contents->len;
    const unsigned first = offset ? contents_find(contents, offset - 1) + 1 : 0;
    const unsigned tail = contents_find(contents, offset + length), new_tail = first + count;

    g_array_set_size(contents, MAX(old_count, old_count - tail + new_tail));
    Extent *extents = (Extent *)contents->data;
    if (new_tail != tail)
        memmove(extents + new_tail, extents + tail, (old_count - tail) * sizeof *extents);
    extents[new_tail].start = offset + length;
    for (unsigned i = 0; i < count; i++)
        extents[first + i] = moved(contents_extent(source, i), offset);
    g_array_set_size(contents, old_count - tail + new_tail);
    join_if_alike(contents, new_tail);
    join_if_alike(contents, first);
}

static Extent reduce_extents(Terms *terms, Extent left, Extent right, int64_t end, int64_t element)
{
    const int64_t start = MAX(left.start, right.start);
    TermId term = terms_reduce(terms, left.term, right.term);
    if (term >= FIRST_SOUND_TERM && (start % element || end % element || left.shift % element))
        term = TERM_SPLIT;
    else if (term >= FIRST_SOUND_TERM && left.shift != right.shift)
        term = TERM_MISALIGNED;
    return (Extent){start, term < FIRST_SOUND_TERM ? 0 : left.shift, term};
}

GArray *contents_reduce(Terms *terms, const GArray *left, const GArray *right, int64_t length,
                        int64_t element)
{
    GArray *result = new_extents();
    unsigned i = 0, j = 0;
    int64_t end;
    do {
        const int64_t left_end = contents_extent_end(left, i), right_end = contents_extent_end(right, j);
        end = MIN(length, MIN(left_end, right_end));
        append(result,
               reduce_extents(terms, contents_extent(left, i), contents_extent(right, j), end, element));
        i += left_end == end;
        j += right_end == end;
    } while (end < length);
    return result;
}
