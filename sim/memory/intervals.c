/* A treap ordered by the ranges' starts. GLib's trees cannot keep a subtree's highest address. */
#include "sim/memory/intervals.h"

#include <glib.h>

/* All differ, and look random: the mixing step of SplitMix64 is a bijection. */
static uint64_t next_priority(void)
{
    static uint64_t counter;
    uint64_t bits = counter += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    return (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
}

static bool precedes(const Interval *left, const Interval *right)
{
    return left->span.low != right->span.low ? left->span.low < right->span.low
                                             : (uintptr_t)left < (uintptr_t)right;
}

static Interval *measured(Interval *node)
{
    node->highest = node->span.high;
    if (node->left)
        node->highest = MAX(node->highest, node->left->highest);
    if (node->right)
        node->highest = MAX(node->highest, node->right->highest);
    return node;
}

static void split(Interval *tree, const Interval *key, Interval **before, Interval **after)
{
    if (!tree) {
        *before = *after = NULL;
    } else if (precedes(tree, key)) {
        split(tree->right, key, &tree->right, after);
        *before = measured(tree);
    } else {
        split(tree->left, key, before, &tree->left);
        *after = measured(tree);
    }
}

static Interval *join(Interval *before, Interval *after)
{
    if (!before || !after)
        return before ? before : after;
    if (before->priority > after->priority) {
        before->right = join(before->right, after);
        return measured(before);
    }
    after->left = join(before, after->left);
    return measured(after);
}

void intervals_add(Interval **set, Interval *interval)
{
    interval->priority = next_priority();
    while (*set && (*set)->priority > interval->priority) {
        (*set)->highest = MAX((*set)->highest, interval->span.high);
        set = precedes(interval, *set) ? &(*set)->left : &(*set)->right;
    }
    split(*set, interval, &interval->left, &interval->right);
    *set = measured(interval);
}

void intervals_remove(Interval **set, const Interval *interval)
{
    Interval *node = *set;
    if (node == interval) {
        *set = join(node->left, node->right);
        return;
    }
    intervals_remove(precedes(interval, node) ? &node->left : &node->right, interval);
    measured(node);
}

bool intervals_visit(const Interval *set, Span span, IntervalVisitor *visit, void *state)
{
    for (; set && set->highest > span.low; set = set->right) {
        if (set->left && !intervals_visit(set->left, span, visit, state))
            return false;
        if (set->span.low >= span.high)
            break;
        if (set->span.high > span.low && !visit(set, state))
            return false;
    }
    return true;
}
