#include "ui/export/squeeze.h"

enum { WIDEST = 1500, WIDEST_WORDS = 1250 };

/* A stretch of x that has words, and the length of those before it. */
typedef struct {
    double left, right, before;
} Span;

typedef struct {
    GArray *spans; /* apart, and in order */
    double word_scale, blank_scale;
} Axis;

static int span_order(const void *left, const void *right)
{
    const double one = ((const Span *)left)->left, other = ((const Span *)right)->left;
    return (one > other) - (one < other);
}

/* It starts with an empty one at 0. */
static GArray *find_spans(const Picture *picture)
{
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(Span));
    for (unsigned i = 0; i < picture->boxes->len; i++) {
        const Box *box = &g_array_index(picture->boxes, Box, i);
        if (picture->lanes[box->rank].is_roomy)
            g_array_append_vals(words, &(Span){box->left, .right = box->left + box->words}, 1);
    }
    g_array_sort(words, span_order);
    GArray *spans = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Span)), &(Span){0}, 1);
    for (unsigned i = 0; i < words->len; i++) {
        Span *last = &g_array_index(spans, Span, spans->len - 1), next = g_array_index(words, Span, i);
        next.before = last->before + last->right - last->left;
        if (next.left <= last->right)
            last->right = MAX(last->right, next.right);
        else
            g_array_append_val(spans, next);
    }
    return spans;
}

/* How much of the way up to x has words. */
static double words_before(const GArray *spans, double x)
{
    unsigned low = 0, high = spans->len;
    while (high - low > 1) {
        const unsigned middle = low + (high - low) / 2;
        *(g_array_index(spans, Span, middle).left <= x ? &low : &high) = middle;
    }
    const Span *span = &g_array_index(spans, Span, low);
    return span->before + MIN(x, span->right) - span->left;
}

static void move(const Axis *axis, double *x)
{
    if (*x == NOT_SHOWN)
        return;
    const double words = words_before(axis->spans, *x);
    *x = words * axis->word_scale + (*x - words) * axis->blank_scale;
}

void squeeze_picture(Picture *picture)
{
    if (picture->width <= WIDEST)
        return;
    g_autoptr(GArray) spans = find_spans(picture);
    const double words = words_before(spans, picture->width), blanks = picture->width - words;
    const double room = MIN(words, MAX(WIDEST_WORDS, WIDEST - blanks));
    const Axis axis = {spans, words ? room / words : 1, (WIDEST - room) / blanks};
    for (unsigned i = 0; i < picture->boxes->len; i++) {
        move(&axis, &g_array_index(picture->boxes, Box, i).left);
        move(&axis, &g_array_index(picture->boxes, Box, i).right);
    }
    for (unsigned i = 0; i < picture->arrows->len; i++) {
        move(&axis, &g_array_index(picture->arrows, Arrow, i).start);
        move(&axis, &g_array_index(picture->arrows, Arrow, i).end);
    }
    for (unsigned i = 0; i < picture->signs->len; i++)
        move(&axis, &g_array_index(picture->signs, Sign, i).x);
    picture->width = WIDEST;
}
