#include "ui/models/folds.h"

#include <xxhash.h>

uint64_t likeness_with(uint64_t likeness, uint64_t detail)
{
    return XXH3_64bits_withSeed(&detail, sizeof detail, likeness) | 2;
}

static void clear_fold(void *fold)
{
    rankset_clear(&((Fold *)fold)->ranks);
}

GArray *folds_of(const uint64_t *likenesses, int ranks)
{
    GArray *folds = g_array_new(FALSE, TRUE, sizeof(Fold));
    g_array_set_clear_func(folds, clear_fold);
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_int64_hash, g_int64_equal); /* of folds, from 1 */
    for (int rank = 0; rank < ranks; rank++) {
        if (likenesses[rank] == LEFT_OUT)
            continue;
        unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, &likenesses[rank]));
        if (!number || likenesses[rank] == LIKE_NO_OTHER) {
            number = g_array_append_vals(folds, &(Fold){.first = rank}, 1)->len;
            g_hash_table_insert(numbers, (void *)&likenesses[rank], GUINT_TO_POINTER(number));
        }
        rankset_add(&g_array_index(folds, Fold, number - 1).ranks, rank);
    }
    return folds;
}
