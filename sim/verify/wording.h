/* Words for the things in a verdict. Each function returns a new string. */
#pragma once

#include "sim/verify/ensemble.h"
#include "sim/verify/terms.h"

/* "rank 1's input block 0", "the reduction over ranks 0-3 of input". The offset is in the input areas. */
char *word_term(const Ensemble *ensemble, const Terms *terms, TermId term, int64_t offset);
char *word_span(const Ensemble *ensemble, MemberSpan span, int64_t offset);

/* "output block 2", "input bytes 0-1023". */
char *word_region(const Problem *problem, Region region);

/* "rank 1", or with several calls in flight "rank 1 in call 2". */
char *word_part(const Ensemble *ensemble, int part);

/* "rank 1 sends input block 0 (8 bytes) to rank 0, tag 3, in phase 1, 'exchange'". */
char *word_step(const Ensemble *ensemble, StepId id);
