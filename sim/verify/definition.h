/* What MPI requires of each collective: the contents of every block of every member's result. */
#pragma once

#include "sim/verify/ensemble.h"
#include "sim/verify/terms.h"

typedef struct {
    bool is_untouched; /* it faces the border of a grid, and the rest does not apply */
    MemberSpan span;
    int64_t offset; /* in those members' input areas */
} Requirement;

typedef struct Definition Definition;

Definition *definition_new(const Ensemble *ensemble);
void definition_free(Definition *definition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Definition, definition_free)

Requirement definition_of_block(const Definition *definition, int part, int block);
