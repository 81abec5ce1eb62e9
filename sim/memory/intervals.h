/* A set of address ranges that may overlap. Adding, removing and finding one each take logarithmic time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The bytes from `low` up to, but not including, `high`. */
typedef struct {
    uintptr_t low, high;
} Span;

static inline bool spans_meet(Span left, Span right)
{
    return left.low < right.high && right.low < left.high;
}

/* The least span that holds both. One that is all zero holds nothing. */
static inline Span spans_hull(Span left, Span right)
{
    if (!left.high || !right.high)
        return left.high ? left : right;
    return (Span){left.low < right.low ? left.low : right.low,
                  left.high > right.high ? left.high : right.high};
}

/* The caller fills in the public part, and keeps it in place while it is in a set. NULL is the empty set. */
typedef struct Interval {
    Span span;
    void *owner;

    /* private */
    struct Interval *left, *right;
    uintptr_t highest; /* in its subtree */
    uint64_t priority;
} Interval;

void intervals_add(Interval **set, Interval *interval);
void intervals_remove(Interval **set, const Interval *interval);

/* Returns whether to go on. It must not change the set. */
typedef bool IntervalVisitor(const Interval *interval, void *state);

/* Visits those that meet the span. False if the visitor has stopped it. */
bool intervals_visit(const Interval *set, Span span, IntervalVisitor *visit, void *state);
