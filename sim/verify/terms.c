#include "sim/verify/terms.h"

typedef struct {
    TermId left, right; /* 0 for a contribution */
    MemberSpan span;    /* from its lowest member to its highest */
    int count;          /* of contributions, or one more than there are members if it is more */
    bool is_in_order;   /* each member of the span once, ascending */
    bool is_distinct;   /* known to hold no member twice */
} Term;

struct Terms {
    int size;
    GArray *terms;
    GHashTable *reductions; /* the two operands' ids to the result's */
};

static Term *term_of(const Terms *terms, TermId id)
{
    return &g_array_index(terms->terms, Term, id);
}

static guint operands_hash(const void *key)
{
    return (guint)((GPOINTER_TO_SIZE(key) * UINT64_C(0x9e3779b97f4a7c15)) >> 32);
}

Terms *terms_new(int calls, int size)
{
    Terms *terms = g_new(Terms, 1);
    *terms = (Terms){size, g_array_new(FALSE, TRUE, sizeof(Term)), g_hash_table_new(operands_hash, NULL)};
    g_array_set_size(terms->terms, FIRST_SOUND_TERM + calls * size);
    for (int call = 0; call < calls; call++)
        for (int member = 0; member < size; member++)
            *term_of(terms, terms_contribution(terms, call, member)) =
                (Term){.span = {call, member, member}, .count = 1, .is_in_order = true};
    return terms;
}

void terms_free(Terms *terms)
{
    g_array_unref(terms->terms);
    g_hash_table_unref(terms->reductions);
    g_free(terms);
}

TermId terms_contribution(const Terms *terms, int call, int member)
{
    return FIRST_SOUND_TERM + call * terms->size + member;
}

int terms_call(const Terms *terms, TermId term)
{
    return term_of(terms, term)->span.call;
}

static TermId add_reduction(Terms *terms, TermId left_id, TermId right_id)
{
    const Term *left = term_of(terms, left_id), *right = term_of(terms, right_id);
    const Term term = {
        left_id,
        right_id,
        {left->span.call, MIN(left->span.first, right->span.first), MAX(left->span.last, right->span.last)},
        MIN(left->count + right->count, terms->size + 1),
        .is_in_order = left->is_in_order && right->is_in_order && left->span.last + 1 == right->span.first};
    g_array_append_val(terms->terms, term);
    return terms->terms->len - 1;
}

TermId terms_reduce(Terms *terms, TermId left, TermId right)
{
    if (MIN(left, right) < FIRST_SOUND_TERM)
        return MAX(MIN(left, right), TERM_OF_NOTHING);
    if (terms_call(terms, left) != terms_call(terms, right))
        return TERM_MIXED_CALLS;
    void *operands = GSIZE_TO_POINTER((gsize)left << 32 | right);
    TermId result = GPOINTER_TO_UINT(g_hash_table_lookup(terms->reductions, operands));
    if (!result) {
        result = add_reduction(terms, left, right);
        g_hash_table_insert(terms->reductions, operands, GUINT_TO_POINTER(result));
    }
    return result;
}

GArray *terms_members(const Terms *terms, TermId term, unsigned most)
{
    GArray *members = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) rights = g_array_new(FALSE, FALSE, sizeof(TermId));
    for (g_array_append_val(rights, term); rights->len && members->len < most;) {
        const Term *node = term_of(terms, g_array_index(rights, TermId, rights->len - 1));
        g_array_set_size(rights, rights->len - 1);
        for (; node->left; node = term_of(terms, node->left))
            g_array_append_val(rights, node->right);
        g_array_append_val(members, node->span.first);
    }
    return members;
}

static bool has_distinct_members(const Terms *terms, TermId term)
{
    g_autoptr(GArray) members = terms_members(terms, term, (unsigned)terms->size);
    g_autofree bool *is_seen = g_new0(bool, terms->size);
    for (unsigned i = 0; i < members->len; i++) {
        const int member = g_array_index(members, int, i);
        if (is_seen[member])
            return false;
        is_seen[member] = true;
    }
    return true;
}

bool terms_equal_span(Terms *terms, TermId id, MemberSpan span, bool commutes)
{
    Term *term = term_of(terms, id);
    if (id < FIRST_SOUND_TERM || term->span.call != span.call || term->span.first != span.first ||
        term->span.last != span.last || term->count != span.last - span.first + 1)
        return false;
    if (term->is_in_order || !commutes)
        return term->is_in_order;
    term->is_distinct = term->is_distinct || has_distinct_members(terms, id);
    return term->is_distinct;
}
