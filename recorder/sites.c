/* Unwinding costs more than a message. So, as in sim/rank/sites.c, a stack is known again by the places where
 * its return addresses lay. */
#include "recorder/sites.h"

#include "recorder/chains.h"
#include "recorder/modules.h"
#include "recorder/python.h"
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
    unsigned id, item_count;
    int64_t items[]; /* a module and an offset for each frame */
} Site;

typedef struct {
    Link link;
    Caller caller;
    const Site *site;
    bool is_from_python;
    unsigned mark_count;
    Mark marks[];
} KnownStack;

typedef struct {
    const void *floor;   /* frames below this are our own */
    bool is_from_python; /* the walk has ended at its interpreter */
    bool can_be_marked;
    unsigned mark_count, item_count;
    Mark marks[DEEPEST_STACK];
    int64_t items[2 * DEEPEST_STACK];
} Walk;

static void add_frame(Walk *walk, uintptr_t within_call)
{
    const CodePlace place = module_locate((const void *)within_call);
    walk->is_from_python = place.is_python;
    if (!place.module || within_call - getauxval(AT_ENTRY) < SIZE_OF_START)
        return;
    int64_t *frame = walk->items + walk->item_count;
    frame[0] = place.module;
    frame[1] = (int64_t)place.offset;
    const bool is_recursion = walk->item_count && frame[-2] == frame[0] && frame[-1] == frame[1];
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
    return walk->item_count < LENGTH_OF(walk->items) && !walk->is_from_python ? _URC_NO_REASON
                                                                              : _URC_END_OF_STACK;
}

static unsigned define_site(const int64_t *items, size_t count)
{
    static unsigned last_id;
    if (count == 0)
        return 0;
    writer_begin(RECORD_SITE);
    writer_items(items, count);
    writer_commit();
    return ++last_id;
}

static const Site *intern_site(const int64_t *items, size_t count)
{
    static Chains sites;
    const size_t size = count * sizeof *items;
    uint64_t key = 0;
    for (size_t i = 0; i < count; i++)
        key = key * 1000003 + items[i];
    Site *site = NULL;
    while ((site = chains_find(&sites, key, site)))
        if (site->item_count == count && memcmp(site->items, items, size) == 0)
            return site;

    site = resized(NULL, sizeof *site + size);
    *site = (Site){.id = define_site(items, count), .item_count = count};
    memcpy(site->items, items, size);
    chains_add(&sites, key, &site->link);
    return site;
}

static bool is_current(const KnownStack *known, Caller caller)
{
    bool is_same = known->caller.frame == caller.frame;
    for (unsigned i = 0; is_same && i < known->mark_count; i++)
        is_same = *known->marks[i].slot == known->marks[i].return_address;
    return is_same;
}

static const Site *compiled_site(Caller caller, bool *is_from_python)
{
    static Chains stacks;
    const uint64_t key = (uintptr_t)caller.return_address + (uintptr_t)caller.frame;
    unsigned searched = 0;
    for (const KnownStack *known = NULL; (known = chains_find(&stacks, key, known)); searched++) {
        if (is_current(known, caller)) {
            *is_from_python = known->is_from_python;
            return known->site;
        }
    }

    Walk walk = {.floor = caller.frame, .can_be_marked = searched < LONGEST_CHAIN};
    _Unwind_Backtrace(visit_frame, &walk);
    const Site *site = intern_site(walk.items, walk.item_count);
    if (walk.can_be_marked) {
        KnownStack *known = resized(NULL, sizeof *known + walk.mark_count * sizeof(Mark));
        *known = (KnownStack){{0}, caller, site, walk.is_from_python, walk.mark_count};
        memcpy(known->marks, walk.marks, walk.mark_count * sizeof(Mark));
        chains_add(&stacks, key, &known->link);
    }
    *is_from_python = walk.is_from_python;
    return site;
}

unsigned site_of_caller(Caller caller)
{
    bool is_from_python;
    writer_lock();
    const Site *site = compiled_site(caller, &is_from_python);
    writer_unlock();
    if (!is_from_python)
        return site->id;

    int64_t items[2 * DEEPEST_STACK];
    memcpy(items, site->items, site->item_count * sizeof *items);
    const size_t count =
        site->item_count + python_frames(items + site->item_count, LENGTH_OF(items) - site->item_count);
    writer_lock();
    site = intern_site(items, count);
    writer_unlock();
    return site->id;
}

unsigned site_of_ending(void)
{
    Walk walk = {0};
    _Unwind_Backtrace(visit_frame, &walk);
    return define_site(walk.items, walk.item_count);
}
