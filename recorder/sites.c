/* Unwinding costs more than a message. So, as in sim/run/sites.c, a stack is known again by the places where
 * its return addresses lay. */
#include "recorder/sites.h"

#include "recorder/chains.h"
#include "recorder/modules.h"
#include "recorder/support.h"
#include "recorder/writer.h"

#include <string.h>
#include <sys/auxv.h>
#include <unwind.h>

enum {
    DEEPEST_STACK = 96,
    LONGEST_CHAIN = 256, /* recursion can reach one place and depth by very many paths */
    SIZE_OF_START = 64,  /* of the code that calls main() */
};

typedef struct {
    const uintptr_t *slot;
    uintptr_t return_address;
} Mark;

typedef struct {
    Link link;
    Caller caller;
    unsigned site, mark_count;
    Mark marks[];
} KnownStack;

typedef struct {
    Link link;
    unsigned id, item_count;
    int64_t items[]; /* a module and an offset for each frame */
} Site;

typedef struct {
    const void *floor; /* frames below this are our own */
    bool can_be_marked;
    unsigned mark_count, item_count;
    Mark marks[DEEPEST_STACK];
    int64_t items[2 * DEEPEST_STACK];
} Walk;

static void add_frame(Walk *walk, uintptr_t within_call)
{
    uintptr_t offset;
    const unsigned module = module_identify((const void *)within_call, &offset);
    if (!module || within_call - getauxval(AT_ENTRY) < SIZE_OF_START)
        return;
    int64_t *frame = walk->items + walk->item_count;
    const bool is_recursion = walk->item_count && frame[-2] == module && frame[-1] == (int64_t)offset;
    frame[0] = module;
    frame[1] = (int64_t)offset;
    walk->item_count += is_recursion ? 0 : 2;
}

static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *context, void *state)
{
    Walk *walk = state;
    int is_exact;
    const uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    const uintptr_t *stack_pointer = (const uintptr_t *)_Unwind_GetCFA(context);
    if (!address || (const void *)stack_pointer <= walk->floor)
        return _URC_NO_REASON;

    /* Where the call instruction pushes it, as on x86, it lies just below the caller's stack pointer. */
    walk->can_be_marked =
        walk->can_be_marked && walk->mark_count < DEEPEST_STACK && stack_pointer[-1] == address;
    if (walk->can_be_marked)
        walk->marks[walk->mark_count++] = (Mark){stack_pointer - 1, address};
    add_frame(walk, is_exact ? address : address - 1);
    return walk->item_count < LENGTH_OF(walk->items) ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static unsigned define_site(const Walk *walk)
{
    static unsigned last_id;
    if (walk->item_count == 0)
        return 0;
    writer_begin(RECORD_SITE);
    writer_items(walk->items, walk->item_count);
    writer_commit();
    return ++last_id;
}

static unsigned intern_site(const Walk *walk)
{
    static Chains sites;
    const size_t size = walk->item_count * sizeof *walk->items;
    uint64_t key = 0;
    for (unsigned i = 0; i < walk->item_count; i++)
        key = key * 1000003 + walk->items[i];
    Site *site = NULL;
    while ((site = chains_find(&sites, key, site)))
        if (site->item_count == walk->item_count && memcmp(site->items, walk->items, size) == 0)
            return site->id;

    site = resized(NULL, sizeof *site + size);
    *site = (Site){.id = define_site(walk), .item_count = walk->item_count};
    memcpy(site->items, walk->items, size);
    chains_add(&sites, key, &site->link);
    return site->id;
}

static bool is_current(const KnownStack *known, Caller caller)
{
    bool is_same = known->caller.frame == caller.frame;
    for (unsigned i = 0; is_same && i < known->mark_count; i++)
        is_same = *known->marks[i].slot == known->marks[i].return_address;
    return is_same;
}

unsigned site_of_caller(Caller caller)
{
    static Chains stacks;
    const uint64_t key = (uintptr_t)caller.return_address + (uintptr_t)caller.frame;
    unsigned searched = 0;
    for (const KnownStack *known = NULL; (known = chains_find(&stacks, key, known)); searched++)
        if (is_current(known, caller))
            return known->site;

    Walk walk = {.floor = caller.frame, .can_be_marked = searched < LONGEST_CHAIN};
    _Unwind_Backtrace(visit_frame, &walk);
    const unsigned site = intern_site(&walk);
    if (walk.can_be_marked) {
        KnownStack *known = resized(NULL, sizeof *known + walk.mark_count * sizeof(Mark));
        *known = (KnownStack){.caller = caller, .site = site, .mark_count = walk.mark_count};
        memcpy(known->marks, walk.marks, walk.mark_count * sizeof(Mark));
        chains_add(&stacks, key, &known->link);
    }
    return site;
}

unsigned site_of_ending(void)
{
    Walk walk = {0};
    _Unwind_Backtrace(visit_frame, &walk);
    return define_site(&walk);
}
