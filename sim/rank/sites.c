/* Unwinding takes microseconds, and a call must take less. So each rank remembers, for each place that it has
 * called from, where on its stack the return addresses lay. If they all lie there still, the stack is the
 * same. */
#include "sim/rank/sites.h"

#include "sim/base/chains.h"
#include "sim/base/spares.h"
#include "sim/rank/context.h"
#include "sim/rank/images.h"
#include "sim/rank/turns.h"
#include "sim/run/run.h"

#include <dlfcn.h>
#include <string.h>
#include <unwind.h>

enum {
    DEEPEST_STACK = 96,
    MOST_MODULES = 512,
    LONGEST_CHAIN = 256, /* recursion can reach one place and depth by very many paths */
};

typedef struct {
    unsigned depth;
    CodeAddress frames[DEEPEST_STACK];
    unsigned mark_count;
    StackMark marks[DEEPEST_STACK];
    bool can_be_marked;
    const void *floor; /* frames below this are our own */
} Walk;

typedef struct {
    Chained chained;
    Caller caller;
    SiteId site;
    unsigned mark_count;
    StackMark marks[];
} KnownStack;

static SiteId last_site;
static SiteId *dictated; /* by rank */

/* ---- Modules ---- */

static const char *file_name_of(const struct link_map *module)
{
    return basename(module->l_name);
}

static bool is_simgrid(const struct link_map *module)
{
    return g_str_has_prefix(file_name_of(module), "libsimgrid.so");
}

static bool is_system_library(const struct link_map *module)
{
    static const char *const PREFIXES[] = {"libmpistep.so",  "libc.so",     "libquadmath.so", "libc++",
                                           "libomp.so",      "libm.so",     "libgcc_s.so",    "libstdc++.so",
                                           "libgfortran.so", "libglib-2.0", "libxxhash.so",   "libasan.so",
                                           "libgomp.so",     "libubsan.so", "ld-linux",       "linux-vdso"};
    for (size_t i = 0; i < G_N_ELEMENTS(PREFIXES); i++)
        if (g_str_has_prefix(file_name_of(module), PREFIXES[i]))
            return true;
    return false;
}

/* Every rank's copy of the program is module 0. A thread of the program's counts as the running rank's. */
static uint32_t module_id(const struct link_map *module)
{
    static const char *paths[MOST_MODULES];
    if (module == images_program())
        return 0;
    const char *path = module->l_name; /* the same pointer in all ranks' copies */
    uint32_t id = 1;
    while (id < MOST_MODULES && paths[id] && paths[id] != path)
        id++;
    if (id < MOST_MODULES && !paths[id]) {
        paths[id] = path;
        run_emit(&(Event){EVENT_MODULE, .data = path, .data_size = strlen(path),
                          .module = {id, !images_original(module)}});
    }
    return id;
}

static const struct link_map *module_at(uintptr_t address)
{
    struct dl_find_object found;
    return _dl_find_object((void *)address, &found) == 0 ? found.dlfo_link_map : NULL;
}

static CodeAddress code_address(const struct link_map *module, uintptr_t address)
{
    return (CodeAddress){address - module->l_addr, module_id(module)};
}

/* ---- Unwinding ---- */

__attribute__((no_sanitize_address)) static void add_mark(Walk *walk, void *const *stack_pointer,
                                                          uintptr_t return_address)
{
#ifdef __x86_64__
    /* The call instruction pushed it just below the caller's stack pointer. */
    walk->can_be_marked &= walk->mark_count < DEEPEST_STACK && (uintptr_t)stack_pointer[-1] == return_address;
#else
    walk->can_be_marked = false;
#endif
    if (walk->can_be_marked)
        walk->marks[walk->mark_count++] = (StackMark){stack_pointer - 1, (void *)return_address};
}

static void add_frame(Walk *walk, CodeAddress frame)
{
    const bool is_recursion =
        walk->depth && memcmp(&frame, &walk->frames[walk->depth - 1], sizeof frame) == 0;
    if (!is_recursion)
        walk->frames[walk->depth++] = frame;
}

static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *context, void *state)
{
    Walk *walk = state;
    int is_exact;
    const uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    void *const *stack_pointer = (void *const *)_Unwind_GetCFA(context);
    if ((const void *)stack_pointer <= walk->floor)
        return _URC_NO_REASON;

    const uintptr_t within_call = is_exact ? address : address - 1;
    const struct link_map *module = module_at(within_call);
    const bool is_in_simgrid = module && is_simgrid(module);
    if (is_in_simgrid && walk->depth) /* it started this rank */
        return _URC_END_OF_STACK;
    if (walk->can_be_marked)
        add_mark(walk, stack_pointer, address);
    if (module && !is_in_simgrid && !is_system_library(module))
        add_frame(walk, code_address(module, within_call));
    return walk->depth < DEEPEST_STACK ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static SiteId define_site(const CodeAddress *frames, unsigned depth)
{
    run_emit(
        &(Event){EVENT_SITE, .data = frames, .data_size = depth * sizeof *frames, .site = {++last_site}});
    return last_site;
}

SiteId site_of_frames(const CodeAddress *frames, unsigned depth)
{
    static GHashTable *sites;
    if (!sites)
        sites = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autoptr(GBytes) key = g_bytes_new(frames, depth * sizeof *frames);
    SiteId site = GPOINTER_TO_UINT(g_hash_table_lookup(sites, key));
    if (!site) {
        site = define_site(frames, depth);
        g_hash_table_insert(sites, g_bytes_ref(key), GUINT_TO_POINTER(site));
    }
    return site;
}

/* ---- The cache ---- */

/* It reads words of the stack that may now lie between other frames' variables. */
__attribute__((no_sanitize_address)) static bool is_current(const KnownStack *known, Caller caller)
{
    if (known->caller.frame != caller.frame || known->caller.return_address != caller.return_address)
        return false;
    for (const StackMark *mark = known->marks; mark < known->marks + known->mark_count; mark++)
        if (*mark->slot != mark->return_address)
            return false;
    return true;
}

/* What cannot be remembered has no marks, and is valid until the next call. */
static G_GNUC_NO_INLINE const KnownStack *unwind_and_remember(Chains *cache, uint32_t hash, Caller caller)
{
    static KnownStack unmarked;
    if (dictated) {
        unmarked.site = dictated[turn_self()];
        return &unmarked;
    }
    Walk walk = {.can_be_marked = cache != NULL, .floor = caller.frame};
    _Unwind_Backtrace(visit_frame, &walk);
    const SiteId site = site_of_frames(walk.frames, walk.depth);
    if (!walk.can_be_marked) {
        unmarked.site = site;
        return &unmarked;
    }
    KnownStack *known = spare_take(sizeof *known + walk.mark_count * sizeof *walk.marks);
    *known = (KnownStack){.caller = caller, site, walk.mark_count};
    memcpy(known->marks, walk.marks, walk.mark_count * sizeof *walk.marks);
    chains_add(cache, &known->chained, hash);
    return known;
}

static const KnownStack *find_stack(Caller caller)
{
    PER_RANK static Chains cache;
    const uint32_t hash = chains_hash(0, (uintptr_t)caller.return_address + (uintptr_t)caller.frame);
    unsigned searched = 0;
    FOR_EACH_CHAINED(const KnownStack, known, &cache, hash) {
        if (is_current(known, caller))
            return known;
        searched += known->chained.hash == hash;
    }
    return unwind_and_remember(searched < LONGEST_CHAIN ? &cache : NULL, hash, caller);
}

SiteId site_of_caller(Caller caller)
{
    return find_stack(caller)->site;
}

CallStack stack_of_caller(Caller caller)
{
    const KnownStack *known = find_stack(caller);
    return (CallStack){known->marks, known->mark_count};
}

bool site_code_address(uintptr_t address, CodeAddress *code)
{
    const struct link_map *module = module_at(address);
    if (!module || is_simgrid(module) || is_system_library(module))
        return false;
    *code = code_address(module, address);
    return true;
}

bool code_of_mark(StackMark mark, CodeAddress *code)
{
    return site_code_address((uintptr_t)mark.return_address - 1, code);
}

SiteId site_of_stack(CallStack stack)
{
    Walk walk = {0};
    CodeAddress code;
    for (unsigned i = 0; i < stack.depth; i++)
        if (code_of_mark(stack.marks[i], &code))
            add_frame(&walk, code);
    return site_of_frames(walk.frames, walk.depth);
}

SiteId site_of_signal(void)
{
    static Walk walk; /* static, so that a second attempt keeps what a failed first one had found */
    static bool has_tried;
    if (!has_tried) {
        has_tried = true;
        _Unwind_Backtrace(visit_frame, &walk);
    }
    return walk.depth ? define_site(walk.frames, walk.depth) : 0;
}

void site_dictate(SiteId site)
{
    if (!dictated)
        dictated = g_new0(SiteId, run_ranks());
    dictated[turn_self()] = site;
}

SiteId site_of_function(const void *function)
{
    const struct link_map *module = dictated ? NULL : module_at((uintptr_t)function);
    if (!module)
        return 0;
    const CodeAddress frame = code_address(module, (uintptr_t)function);
    return site_of_frames(&frame, 1);
}
