#include "sim/memory/registry.h"

#include "sim/rank/context.h"

/* A halo exchange has a few dozen regions whose bounds overlap. Beyond that, bounds are not worth trying. */
enum { MOST_FALSE_HITS = 64 };

PER_RANK Span registry_hulls[SHELVES];
PER_RANK uint64_t registry_version;
PER_RANK static Interval *sets[SHELVES];
PER_RANK static Span reserved[SHELVES];
static uint64_t versions;

/* ---- Filing ---- */

static ptrdiff_t interval_count(LentRegion *region)
{
    if (!region->parts)
        return 1;
    const Spans spans = footprint_spans(&region->footprint);
    return spans.end - spans.first;
}

static void file(LentRegion *region, Shelf shelf)
{
    registry_hulls[shelf] = spans_hull(registry_hulls[shelf], region->footprint.bounds);
    registry_version = ++versions;
    region->shelf = shelf;
    Interval *intervals = region->parts ? region->parts : &region->whole;
    for (ptrdiff_t i = interval_count(region); i-- > 0;)
        intervals_add(&sets[shelf], &intervals[i]);
}

static void unfile(LentRegion *region)
{
    registry_version = ++versions;
    const Interval *intervals = region->parts ? region->parts : &region->whole;
    for (ptrdiff_t i = interval_count(region); i-- > 0;)
        intervals_remove(&sets[region->shelf], &intervals[i]);
    if (!sets[region->shelf])
        registry_hulls[region->shelf] = reserved[region->shelf];
}

static void file_by_spans(void *element)
{
    LentRegion *region = element;
    const Spans spans = footprint_spans(&region->footprint);
    unfile(region);
    region->parts = g_new(Interval, spans.end - spans.first);
    for (const Span *span = spans.first; span < spans.end; span++)
        region->parts[span - spans.first] = (Interval){*span, .owner = region};
    file(region, region->shelf);
}

void registry_add(LentRegion *region)
{
    static uint64_t serials;
    region->serial = ++serials;
    region->whole = (Interval){region->footprint.bounds, .owner = region};
    file(region, region->use == USE_RECEIVE ? SHELF_WRITTEN : SHELF_READ);
}

void registry_remove(LentRegion *region)
{
    unfile(region);
    g_clear_pointer(&region->parts, g_free);
}

void registry_excuse(LentRegion *region)
{
    unfile(region);
    file(region, SHELF_EXCUSED);
}

void registry_reserve(Span span)
{
    reserved[SHELF_WRITTEN] = span;
    registry_hulls[SHELF_WRITTEN] =
        sets[SHELF_WRITTEN] ? spans_hull(registry_hulls[SHELF_WRITTEN], span) : span;
    registry_version = ++versions;
}

/* ---- Searching ---- */

typedef struct {
    uint64_t id;
    Footprint *sought;
    unsigned false_hits;
    GPtrArray *found;
    GSList *misleading; /* regions to file by their spans, once the sets may change */
} Search;

static bool consider(const Interval *interval, void *state)
{
    Search *search = state;
    LentRegion *region = interval->owner;
    if (region->found_in == search->id)
        return true;
    const bool is_exact = region->parts || region->footprint.is_solid;
    if (is_exact ? footprint_meets(search->sought, interval->span)
                 : footprints_meet(search->sought, &region->footprint)) {
        region->found_in = search->id;
        if (!search->found)
            search->found = g_ptr_array_new();
        g_ptr_array_add(search->found, region);
        return true;
    }
    if (!is_exact && ++region->false_hits == MOST_FALSE_HITS)
        search->misleading = g_slist_prepend(search->misleading, region);
    return search->sought->is_solid || ++search->false_hits < MOST_FALSE_HITS;
}

/* False if it has given up. */
static bool search_by_bounds(Search *search, Shelf shelf, Footprint *sought)
{
    search->sought = sought;
    const bool is_done = intervals_visit(sets[shelf], sought->bounds, consider, search);
    if (search->misleading)
        g_slist_free_full(g_steal_pointer(&search->misleading), file_by_spans);
    return is_done;
}

static void search_shelf(Search *search, Shelf shelf, Footprint *sought)
{
    if (search_by_bounds(search, shelf, sought))
        return;
    const Spans spans = footprint_spans(sought);
    for (const Span *span = spans.first; span < spans.end; span++) {
        Footprint part = footprint_of_span(*span);
        search_by_bounds(search, shelf, &part);
    }
    search->sought = NULL;
}

static int compare_serials(const void *left, const void *right)
{
    const LentRegion *a = *(LentRegion *const *)left, *b = *(LentRegion *const *)right;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

GPtrArray *registry_find(Footprint *footprint, Shelves shelves)
{
    static uint64_t searches;
    Search search = {.id = ++searches};
    for (Shelf shelf = 0; shelf < SHELVES; shelf++)
        if (shelves & SHELF_BIT(shelf) && spans_meet(registry_hulls[shelf], footprint->bounds))
            search_shelf(&search, shelf, footprint);
    if (search.found)
        g_ptr_array_sort(search.found, compare_serials);
    return search.found;
}
