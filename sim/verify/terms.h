/* What a byte stands for: one member's contribution to a call, or a reduction of two terms.
 *
 * Terms are interned, so equal ones have one id. A term says whose bytes went in; which of their bytes, the
 * same for all of them, is kept beside it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint32_t TermId;

/* Whatever is reduced with one of these is spoilt in the same way. */
enum {
    TERM_NOTHING,     /* no data was ever put there */
    TERM_UNTOUCHED,   /* the same, in a receive buffer that has not been written to */
    TERM_OF_NOTHING,  /* a reduction with an operand that holds no data */
    TERM_MISALIGNED,  /* of different elements of the members' buffers */
    TERM_SPLIT,       /* of a part of an element */
    TERM_MIXED_CALLS, /* of contributions to different calls */
    FIRST_SOUND_TERM
};

/* The reduction of members `first` to `last`, which for one member is just its contribution. */
typedef struct {
    int call, first, last;
} MemberSpan;

typedef struct Terms Terms;

Terms *terms_new(int calls, int size);
void terms_free(Terms *terms);

TermId terms_contribution(const Terms *terms, int call, int member);
TermId terms_reduce(Terms *terms, TermId left, TermId right);

/* Whether it holds each contribution exactly once, and in order unless the operation commutes. */
bool terms_equal_span(Terms *terms, TermId id, MemberSpan span, bool commutes);

/* These take a sound term. The members come as a new array of int, from left to right, at most `most`. */
int terms_call(const Terms *terms, TermId term);
GArray *terms_members(const Terms *terms, TermId term, unsigned most);
