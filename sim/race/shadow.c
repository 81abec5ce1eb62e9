/* A page is divided into equal cells, as large as the touches so far allow. */
#include "sim/race/shadow.h"

enum { SHADOW_BITS = 12, SHADOW_BYTES = 1 << SHADOW_BITS, RECENT_PAGES = 64 };

typedef struct {
    uintptr_t number;
    unsigned cell_bits;
    Past **cells;
} Page;

static GHashTable *pages;
static Page *recent[RECENT_PAGES];

static Page *find_page(uintptr_t number)
{
    return pages ? g_hash_table_lookup(pages, (void *)number) : NULL;
}

static G_GNUC_NO_INLINE Page *find_or_add_page(uintptr_t number)
{
    Page *page = find_page(number);
    if (page)
        return page;
    if (!pages)
        pages = g_hash_table_new(NULL, NULL);
    page = g_memdup2(&(Page){number, SHADOW_BITS, g_new0(Past *, 1)}, sizeof *page);
    g_hash_table_insert(pages, (void *)number, page);
    return page;
}

static G_GNUC_NO_INLINE void divide(Page *page, unsigned cell_bits)
{
    const size_t count = SHADOW_BYTES >> cell_bits;
    Past **cells = g_new0(Past *, count);
    for (size_t i = 0; i < count; i++)
        cells[i] = past_hold(page->cells[i >> (page->cell_bits - cell_bits)], 1);
    for (size_t i = 0; i < (size_t)SHADOW_BYTES >> page->cell_bits; i++)
        past_release(page->cells[i], 1);
    g_free(page->cells);
    *page = (Page){page->number, cell_bits, cells};
}

/* For a span within the page. Without a visit, its bytes get an empty past. */
static inline void rewrite(Page *page, Span span, TouchVisit *visit)
{
    const unsigned alignment = (unsigned)__builtin_ctzl(span.low | span.high);
    if (alignment < page->cell_bits)
        divide(page, alignment);
    Past **cell = &page->cells[span.low % SHADOW_BYTES >> page->cell_bits];
    Past *const *const end = cell + ((span.high - span.low) >> page->cell_bits);
    for (uintptr_t address = span.low; cell < end;) {
        Past *before = *cell, *after = visit ? visit_extend(visit, before, address) : NULL;
        size_t alike = 0;
        for (; cell < end && *cell == before; alike++)
            *cell++ = after;
        past_hold(after, alike);
        past_release(before, alike);
        address += alike << page->cell_bits;
    }
}

static Span first_part(Span span)
{
    return (Span){span.low, MIN(span.high, (span.low | (SHADOW_BYTES - 1)) + 1)};
}

void shadow_visit(Span span, TouchVisit *visit)
{
    for (; span.low < span.high; span.low = first_part(span).high) {
        const uintptr_t number = span.low >> SHADOW_BITS;
        Page **page = &recent[number % RECENT_PAGES];
        if (!*page || (*page)->number != number)
            *page = find_or_add_page(number);
        rewrite(*page, first_part(span), visit);
    }
}

static void remove_if_empty(Page *page)
{
    for (size_t i = 0; i < (size_t)SHADOW_BYTES >> page->cell_bits; i++)
        if (page->cells[i])
            return;
    recent[page->number % RECENT_PAGES] = NULL;
    g_hash_table_remove(pages, (void *)page->number);
    g_free(page->cells);
    g_free(page);
}

void shadow_forget(Span span)
{
    for (; span.low < span.high; span.low = first_part(span).high) {
        Page *page = find_page(span.low >> SHADOW_BITS);
        if (page) {
            rewrite(page, first_part(span), NULL);
            remove_if_empty(page);
        }
    }
}
