/* MPI_Dims_create. The most balanced factors are those whose largest and smallest differ least; among
 * equals, as in MPICH, those that are larger when compared from the smallest upwards. */
#include "generated/implementations.h"

#include <string.h>

/* An int has fewer prime factors than this, so any further dimensions are 1 and change no comparison. */
enum { MAX_FACTORS = 31 };

typedef struct {
    const GArray *divisors; /* ascending */
    int count;
    int trial[MAX_FACTORS], best[MAX_FACTORS]; /* non-increasing */
    int best_spread;
} Search;

static GArray *divisors_of(int number)
{
    GArray *divisors = g_array_new(FALSE, FALSE, sizeof(int));
    for (int small = 1; small <= number / small; small++)
        if (number % small == 0)
            g_array_append_val(divisors, small);
    for (int i = (int)divisors->len - 1; i >= 0; i--) {
        const int small = g_array_index(divisors, int, i), large = number / small;
        if (large != small)
            g_array_append_val(divisors, large);
    }
    return divisors;
}

/* Exact up to INT_MAX; beyond that, only some larger number. */
static int64_t power(int base, int exponent)
{
    int64_t result = 1;
    while (exponent-- > 0 && result <= INT_MAX)
        result *= base;
    return result;
}

/* Whether `left` more factors with the product `rest` can all be close enough to the first to compete. */
static bool may_compete(const Search *search, int left, int rest)
{
    const int smallest_allowed = search->trial[0] - search->best_spread;
    return smallest_allowed <= 1 || power(smallest_allowed, left) <= rest;
}

/* The trial is complete, and its spread is no worse than the best. */
static void keep_if_better(Search *search)
{
    const int last = search->count - 1, spread = search->trial[0] - search->trial[last];
    int deciding = last;
    while (deciding > 0 && search->trial[deciding] == search->best[deciding])
        deciding--;
    if (spread < search->best_spread || search->trial[deciding] > search->best[deciding]) {
        search->best_spread = spread;
        memcpy(search->best, search->trial, sizeof search->best);
    }
}

/* Tries the ways to write `rest` as the factors from `position` on, none of them above `limit`. */
static void try_factors(Search *search, int position, int rest, int limit)
{
    const int left = search->count - position;
    if (left == 0) {
        keep_if_better(search);
        return;
    }
    for (guint i = 0; i < search->divisors->len; i++) {
        const int factor = g_array_index(search->divisors, int, i);
        if (factor > MIN(limit, rest))
            break;
        if (rest % factor != 0 || power(factor, left) < rest)
            continue;
        search->trial[position] = factor;
        if (may_compete(search, left, rest))
            try_factors(search, position + 1, rest / factor, factor);
    }
}

/* Replaces the `unset` zeros among the dimensions with factors of `product`. */
static void fill_dimensions(int *dims, int ndims, int unset, int product)
{
    g_autoptr(GArray) divisors = divisors_of(product);
    Search search = {.divisors = divisors, .count = MIN(unset, MAX_FACTORS), .best_spread = INT_MAX};
    try_factors(&search, 0, product, product);
    for (int i = 0, next = 0; i < ndims; i++)
        if (dims[i] == 0)
            dims[i] = next < search.count ? search.best[next++] : 1;
}

/* Counts the dimensions left to us, and divides the others out of `rest`. */
static bool take_given_dimensions(Call *call, const int *dims, int ndims, int *unset, int *rest)
{
    const int nnodes = *rest;
    for (int i = 0; i < ndims; i++) {
        if (dims[i] < 0)
            return call_reject(call, MPI_ERR_DIMS, "dims[%d] is %d; it must be positive, or 0 to be chosen",
                               i, dims[i]);
        if (dims[i] == 0)
            ++*unset;
        else if (*rest % dims[i] == 0)
            *rest /= dims[i];
        else
            return call_reject(call, MPI_ERR_DIMS,
                               "dims[%d] is %d, but the product of the nonzero dims must divide nnodes, %d",
                               i, dims[i], nnodes);
    }
    return true;
}

void mpi_dims_create(Call *call, int nnodes, int ndims, int *dims)
{
    if (nnodes <= 0) {
        call_reject(call, MPI_ERR_ARG, "nnodes is %d; it must be positive", nnodes);
        return;
    }
    int unset = 0, rest = nnodes;
    if (!arg_array(call, "dims", dims, ndims) || !take_given_dimensions(call, dims, ndims, &unset, &rest))
        return;
    if (unset > 0)
        fill_dimensions(dims, ndims, unset, rest);
    else if (rest != 1)
        call_reject(call, MPI_ERR_DIMS,
                    "the product of dims is %d and none is 0 to be chosen, but nnodes is %d", nnodes / rest,
                    nnodes);
}
