#include "sim/watch/access.h"

#include "sim/memory/faults.h"
#include "sim/memory/loan.h"
#include "sim/race/exposure.h"
#include "sim/rank/turns.h"
#include "sim/run/checks.h"
#include "sim/run/connection.h"
#include "sim/variable/view.h"

#include <string.h>

enum { WORD_BITS = LINE_BYTES, WORDS_PER_PAGE = PAGE_BYTES / WORD_BITS };

/* A page that pending buffers or windows touch, as every row of a grid with a halo does. A bit stands for a
 * byte. */
typedef struct {
    uint64_t stamp;
    uint64_t forbidden[2][WORDS_PER_PAGE]; /* to loads, and to stores */
    uint64_t exposed_lines;                /* as busy_lines, for windows */
} PageMap;

PageSummary access_pages[1 << STAMP_BITS];
static PageMap *maps[1 << STAMP_BITS];

static Shelves shelves_against(bool is_store)
{
    return SHELF_BIT(SHELF_WRITTEN) | (is_store ? SHELF_BIT(SHELF_READ) : 0);
}

static GPtrArray *regions_in(Span span, bool is_store)
{
    g_auto(Footprint) footprint = footprint_of_span(span);
    return registry_find(&footprint, shelves_against(is_store));
}

/* Programs refill an array of counts with the same numbers, so only a change to one is a fault. */
static bool is_watched(const LentRegion *region)
{
    return region->use == USE_SEND ? run_checks(FINDING_BUFFER_MODIFIED)
                                   : region->use == USE_RECEIVE && run_checks(FINDING_BUFFER_ACCESS);
}

/* ---- Maps ---- */

/* Of the bits from `low` up to `high`, those in the same word as `low`. */
static uint64_t mask_of(size_t low, size_t high)
{
    const size_t length = high - low;
    return (length < WORD_BITS ? (UINT64_C(1) << length) - 1 : UINT64_MAX) << low % WORD_BITS;
}

static size_t next_word(size_t bit)
{
    return bit - bit % WORD_BITS + WORD_BITS;
}

static const Span *first_reaching(Spans spans, uintptr_t address)
{
    while (spans.first < spans.end) {
        const Span *middle = spans.first + (spans.end - spans.first) / 2;
        if (middle->high <= address)
            spans.first = middle + 1;
        else
            spans.end = middle;
    }
    return spans.first;
}

static void mark_region(PageMap *map, Span page, LentRegion *region)
{
    const Spans spans = footprint_spans(&region->footprint);
    for (const Span *span = first_reaching(spans, page.low); span < spans.end && span->low < page.high;
         span++) {
        const size_t high = MIN(span->high, page.high) - page.low;
        for (size_t bit = MAX(span->low, page.low) - page.low; bit < high; bit = next_word(bit)) {
            map->forbidden[true][bit / WORD_BITS] |= mask_of(bit, high);
            map->forbidden[false][bit / WORD_BITS] |= region->use == USE_RECEIVE ? mask_of(bit, high) : 0;
        }
    }
}

/* A scalar that starts late in a line reaches into the next, which after the last is on another page. */
static uint64_t busy_lines_of(const PageMap *map, Span page, const GPtrArray *regions)
{
    uint64_t lines = 0;
    for (unsigned i = 0; i < regions->len; i++)
        if (footprint_meets(&((LentRegion *)regions->pdata[i])->footprint,
                            (Span){page.high, page.high + LARGEST_SCALAR}))
            lines = UINT64_C(1) << (WORDS_PER_PAGE - 1);
    for (unsigned line = 0; line < WORDS_PER_PAGE; line++) {
        const uint64_t bytes = map->forbidden[true][line];
        lines |= (uint64_t)(bytes != 0) << line |
                 (uint64_t)((bytes & mask_of(0, LARGEST_SCALAR)) != 0) << line >> 1;
    }
    return lines;
}

static uint64_t exposed_lines_of(Span page)
{
    uint64_t lines = 0;
    Span rest = {page.low, page.high + LARGEST_SCALAR};
    for (const Exposure *exposure; rest.low < rest.high && (exposure = exposure_in(rest));) {
        const size_t low = MAX(exposure->span.low, page.low + LARGEST_SCALAR) - LARGEST_SCALAR - page.low;
        const size_t high = MIN(exposure->span.high, page.high) - page.low;
        lines |= mask_of(low / LINE_BYTES, (high - 1) / LINE_BYTES + 1);
        rest.low = exposure->span.high;
    }
    return lines;
}

static const PageMap *draw_map(Span page, const GPtrArray *regions, uint64_t exposed_lines)
{
    PageMap **map = &maps[access_slot(page.low)];
    if (!*map)
        *map = g_new(PageMap, 1);
    **map = (PageMap){.stamp = access_stamp(page.low), .exposed_lines = exposed_lines};
    for (unsigned i = 0; regions && i < regions->len; i++)
        if (is_watched(regions->pdata[i]))
            mark_region(*map, page, regions->pdata[i]);
    return *map;
}

static G_GNUC_NO_INLINE void survey_page(uintptr_t start)
{
    const Span page = {start, start + PAGE_BYTES};
    g_autoptr(GPtrArray) regions = regions_in((Span){page.low, page.high + LARGEST_SCALAR}, true);
    const uint64_t exposed_lines = run_checks(FINDING_RMA_RACE) ? exposed_lines_of(page) : 0;
    const PageMap *map = regions || exposed_lines ? draw_map(page, regions, exposed_lines) : NULL;
    const uint64_t busy_lines = exposed_lines | (regions ? busy_lines_of(map, page, regions) : 0);
    access_pages[access_slot(start)] = (PageSummary){access_stamp(start), busy_lines};
}

/* NULL if there is nothing on the page. */
static const PageMap *map_at(uintptr_t address)
{
    if (access_pages[access_slot(address)].stamp != access_stamp(address))
        survey_page(address - address % PAGE_BYTES);
    const PageMap *map = maps[access_slot(address)];
    return map && map->stamp == access_stamp(address) ? map : NULL;
}

/* For an access that stays on one page. */
static bool is_forbidden(const PageMap *map, uintptr_t address, size_t size, bool is_store)
{
    const size_t high = address % PAGE_BYTES + size;
    for (size_t bit = address % PAGE_BYTES; bit < high; bit = next_word(bit))
        if (map->forbidden[is_store][bit / WORD_BITS] & mask_of(bit, high))
            return true;
    return false;
}

/* ---- Faults ---- */

static void report(LentRegion *region, uintptr_t address, bool is_store, SiteId site)
{
    g_autofree char *name = variable_name_at(footprint_first_from(&region->footprint, address));
    const MisuseEvent fault = {region->use == USE_RECEIVE ? MISUSE_ACCESS : MISUSE_MODIFIED,
                               .memory = {.deed = is_store ? DEED_STORE : DEED_LOAD, .site = site}};
    fault_report(region, fault, "%s", name ? name : "");
    region->was_stored_into = is_store;
    registry_excuse(region);
}

static G_GNUC_NO_INLINE void report_all(uintptr_t address, size_t size, bool is_store)
{
    g_autoptr(GPtrArray) regions = regions_in((Span){address, address + size}, is_store);
    for (unsigned i = 0; regions && i < regions->len; i++)
        if (is_watched(regions->pdata[i]) && connection_is_ours() &&
            loan_settle_region(regions->pdata[i], CALLER))
            report(regions->pdata[i], address, is_store, site_of_caller(CALLER));
}

static bool may_be_exposed(const PageMap *map, Span span)
{
    if (span.high - span.low <= LARGEST_SCALAR)
        return map && map->exposed_lines >> (span.low / LINE_BYTES % WORDS_PER_PAGE) & 1;
    return run_checks(FINDING_RMA_RACE) && exposure_in(span);
}

void access_examine(uintptr_t address, size_t size, Manner manner, void *code)
{
    if (!size || turn_self() == NO_RANK)
        return;
    const Span span = {address, address + size};
    const PageMap *map = map_at(address);
    if (may_be_exposed(map, span))
        race_note_access(span, manner, (Caller){code, __builtin_frame_address(0)});
    if (address % PAGE_BYTES + size > PAGE_BYTES ||
        (map && is_forbidden(map, address, size, manner_stores(manner))))
        report_all(address, size, manner_stores(manner));
}
