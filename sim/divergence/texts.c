/* Two texts, line by line. */
#include "sim/base/text.h"
#include "sim/divergence/internal.h"
#include "sim/divergence/lines.h"

#include <string.h>

enum { LONGEST_EXCERPT = 160, LEAD_IN = 40 };

static Lines read_lines(const Pair *pair, int side)
{
    const Product *product = pair->products[side];
    Lines lines = lines_start(pair->masks, pair->hosts[side], pair->subject,
                              pair->products[USUAL]->is_shared || pair->products[OTHER]->is_shared);
    lines_add_text(&lines, product->data, product->size);
    return lines;
}

static void learn(Masks *masks, const Pair *pair)
{
    g_auto(Lines) one = read_lines(pair, USUAL);
    g_auto(Lines) other = read_lines(pair, OTHER);
    lines_learn(masks, &one, &other);
}

/* A new string: the line, or the part of a long one where it first differs from its counterpart. */
static char *excerpt(const Line *line, const Line *counterpart)
{
    size_t same = 0;
    while (counterpart && same < MIN(line->length, counterpart->length) &&
           line->start[same] == counterpart->start[same])
        same++;
    const size_t start = same > LONGEST_EXCERPT - LEAD_IN ? same - LEAD_IN : 0;
    const size_t length = MIN(line->length - start, LONGEST_EXCERPT);
    g_autofree char *part = g_strdelimit(g_strndup(line->start + start, length), "\t", ' ');
    g_autofree char *shown = text_printable(part, strlen(g_strstrip(part)));
    return g_strconcat(start ? "..." : "", shown, start + length < line->length ? "..." : "", NULL);
}

static void add_lines(Differences *differences, const Pair *pair, Likeness likeness, const Line *usual,
                      const Line *other)
{
    const Line *lines[SIDES] = {usual, other};
    Sample *sample = differences_add(differences, pair, likeness, (usual ? usual : other)->shape);
    for (int side = 0; sample && side < SIDES; side++) {
        sample->places[side] = lines[side] ? g_strdup_printf("line %zu", lines[side]->number) : NULL;
        sample->texts[side] = lines[side] ? excerpt(lines[side], lines[!side]) : g_strdup("(no such line)");
    }
}

/* Where one text has more lines left, a line that fits nothing is taken to be one of those. */
static void compare_in_order(Differences *differences, const Pair *pair, const Lines *one, const Lines *other)
{
    for (unsigned i = 0, j = 0; i < one->lines->len || j < other->lines->len;) {
        const Line *left = line_at(one, i), *right = line_at(other, j);
        const Likeness likeness =
            left && right ? lines_likeness(one, left, other, right) : LIKENESS_DIFFERENT;
        const int64_t surplus = ((int64_t)one->lines->len - i) - ((int64_t)other->lines->len - j);
        if (left && right && surplus && likeness == LIKENESS_DIFFERENT &&
            (left->shape != right->shape || one->is_unordered))
            *(surplus > 0 ? &right : &left) = NULL;
        if (likeness != LIKENESS_SAME)
            add_lines(differences, pair, likeness, left, right);
        i += left != NULL;
        j += right != NULL;
    }
}

/* Of sorted lines, so that what is left can be paired. */
static void drop_common(Lines *one, Lines *other)
{
    Line *lefts = (Line *)(void *)one->lines->data, *rights = (Line *)(void *)other->lines->data;
    unsigned left_count = 0, right_count = 0;
    for (unsigned i = 0, j = 0; i < one->lines->len || j < other->lines->len;) {
        const int order = i == one->lines->len     ? 1
                          : j == other->lines->len ? -1
                                                   : lines_order(one, &lefts[i], other, &rights[j]);
        if (order < 0)
            lefts[left_count++] = lefts[i];
        else if (order > 0)
            rights[right_count++] = rights[j];
        i += order <= 0;
        j += order >= 0;
    }
    g_array_set_size(one->lines, left_count);
    g_array_set_size(other->lines, right_count);
}

static void compare(Differences *differences, const Pair *pair)
{
    g_auto(Lines) one = read_lines(pair, USUAL);
    g_auto(Lines) other = read_lines(pair, OTHER);
    if (one.is_unordered) {
        lines_sort(&one);
        lines_sort(&other);
        drop_common(&one, &other);
    }
    compare_in_order(differences, pair, &one, &other);
}

const Form TEXT_FORM = {learn, compare};
