#include "sim/base/rankset.h"

enum { PHRASE_RANGES = 6 };

static unsigned range_count(const RankSet *set)
{
    return set->ranges ? set->ranges->len : 0;
}

static RankRange *range_at(const RankSet *set, unsigned index)
{
    return &g_array_index(set->ranges, RankRange, index);
}

static unsigned first_range_reaching(const RankSet *set, int rank)
{
    unsigned low = 0, high = range_count(set);
    while (low < high) {
        const unsigned middle = (low + high) / 2;
        if (range_at(set, middle)->last < rank)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void rankset_add_range(RankSet *set, RankRange range)
{
    if (!set->ranges)
        set->ranges = g_array_new(FALSE, FALSE, sizeof(RankRange));
    const unsigned index = first_range_reaching(set, range.first - 1);
    while (index < range_count(set) && range_at(set, index)->first - 1 <= range.last) {
        range.first = MIN(range.first, range_at(set, index)->first);
        range.last = MAX(range.last, range_at(set, index)->last);
        g_array_remove_index(set->ranges, index);
    }
    g_array_insert_val(set->ranges, index, range);
}

void rankset_add_all(RankSet *set, const RankSet *other)
{
    for (unsigned i = 0; i < range_count(other); i++)
        rankset_add_range(set, *range_at(other, i));
}

void rankset_add(RankSet *set, int rank)
{
    if (!rankset_contains(set, rank))
        rankset_add_range(set, (RankRange){rank, rank});
}

bool rankset_contains(const RankSet *set, int rank)
{
    const unsigned index = first_range_reaching(set, rank);
    return index < range_count(set) && range_at(set, index)->first <= rank;
}

int rankset_size(const RankSet *set)
{
    int size = 0;
    for (unsigned i = 0; i < range_count(set); i++)
        size += range_at(set, i)->last - range_at(set, i)->first + 1;
    return size;
}

int rankset_first(const RankSet *set)
{
    return range_count(set) ? range_at(set, 0)->first : -1;
}

void rankset_clear(RankSet *set)
{
    g_clear_pointer(&set->ranges, g_array_unref);
}

bool rankset_parse(RankSet *set, const char *text)
{
    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    for (char **item = items; *item; item++) {
        g_auto(GStrv) ends = g_strsplit(*item, "-", 2);
        guint64 first, last;
        if (!ends[0] || !g_ascii_string_to_unsigned(g_strstrip(ends[0]), 10, 0, INT_MAX - 1, &first, NULL) ||
            !g_ascii_string_to_unsigned(g_strstrip(ends[ends[1] != NULL]), 10, first, INT_MAX - 1, &last,
                                        NULL))
            return false;
        rankset_add_range(set, (RankRange){(int)first, (int)last});
    }
    return items[0] != NULL;
}

static void append_ranges(GString *text, const RankSet *set, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        const RankRange *range = range_at(set, i);
        g_string_append_printf(text, "%s%d", i ? "," : "", range->first);
        if (range->last > range->first)
            g_string_append_printf(text, "-%d", range->last);
    }
}

char *rankset_format(const RankSet *set)
{
    GString *text = g_string_new(NULL);
    append_ranges(text, set, range_count(set));
    return g_string_free(text, FALSE);
}

char *rankset_phrase(const RankSet *set)
{
    const int size = rankset_size(set);
    GString *text = g_string_new(size == 1 ? "rank " : "ranks ");
    if (range_count(set) <= PHRASE_RANGES) {
        append_ranges(text, set, range_count(set));
    } else {
        append_ranges(text, set, PHRASE_RANGES / 2);
        g_string_append_printf(text, ",...,%d (%d ranks)", range_at(set, range_count(set) - 1)->last, size);
    }
    return g_string_free(text, FALSE);
}
