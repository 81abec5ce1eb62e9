#include "sim/memory/lapses.h"

#include "sim/base/chains.h"
#include "sim/base/spares.h"
#include "sim/run/run.h"

/* The lowest address of the frame that made the call, and the canonical address of the frame that it made. */
static uintptr_t above(StackMark mark)
{
    return (uintptr_t)(mark.slot + 1);
}

void lapse_prepare(LentRegion *region)
{
    const CallStack stack = region->loan->stack;
    if (!stack.depth)
        return;
    const Span whole = {above(stack.marks[0]), above(stack.marks[stack.depth - 1])};
    if (!spans_meet(whole, region->footprint.bounds))
        return;
    const uintptr_t address = footprint_first_from(&region->footprint, whole.low);
    if (!address || address >= whole.high)
        return;
    region->stack_address = address;
    while (address >= above(stack.marks[region->frame + 1]))
        region->frame++;
}

static bool marks_equal(StackMark left, StackMark right)
{
    return left.slot == right.slot && left.return_address == right.return_address;
}

/* A program that switches between stacks of its own may have left this one only for a while. */
static bool can_compare(const LentRegion *region, CallStack now)
{
    const CallStack then = region->loan->stack;
    return region->stack_address && now.depth && now.marks != then.marks &&
           marks_equal(then.marks[then.depth - 1], now.marks[now.depth - 1]);
}

/* The call that the region's frame is making now; NULL if it has returned. */
static const StackMark *call_from_frame(const LentRegion *region, CallStack now)
{
    const CallStack then = region->loan->stack;
    const unsigned outer = then.depth - region->frame - 1;
    if (now.depth <= outer)
        return NULL;
    const StackMark *call = &now.marks[now.depth - outer - 1];
    for (unsigned i = 1; i <= outer; i++)
        if (!marks_equal(then.marks[region->frame + i], call[i]))
            return NULL;
    return call;
}

bool lapse_of_frame(const LentRegion *region, CallStack now)
{
    if (!can_compare(region, now))
        return false;
    const StackMark *call = call_from_frame(region, now);
    return !call || region->stack_address < above(*call); /* an array of variable length is popped alone */
}

/* ---- Scopes within a frame ---- */

typedef struct {
    Chained chained;
    const void *then, *now; /* return addresses */
    const Lapsed *lapsed;   /* NULL for none */
} Move;

/* Each rank has its own copy of the code, but one answer serves them all. */
static const Lapsed *ask_supervisor(StackMark then, StackMark now)
{
    static GHashTable *answers;
    CodeAddress codes[2];
    if (!code_of_mark(then, &codes[0]) || !code_of_mark(now, &codes[1]))
        return NULL;
    if (!answers)
        answers = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autoptr(GBytes) key = g_bytes_new(codes, sizeof codes);
    Lapsed *lapsed = g_hash_table_lookup(answers, key);
    if (!lapsed) {
        const Answer answer = run_ask((QuestionEvent){.kind = QUESTION_SCOPES}, codes, sizeof codes);
        g_hash_table_insert(answers, g_bytes_ref(key), lapsed = g_memdup2(&answer.lapsed, sizeof *lapsed));
    }
    return lapsed;
}

static const Lapsed *lapsed_between(StackMark then, StackMark now)
{
    static Chains moves;
    const uint32_t hash =
        chains_hash(chains_hash(0, (uintptr_t)then.return_address), (uintptr_t)now.return_address);
    FOR_EACH_CHAINED(const Move, move, &moves, hash)
        if (move->then == then.return_address && move->now == now.return_address)
            return move->lapsed;
    Move *move = spare_take(sizeof *move);
    *move = (Move){.then = then.return_address, now.return_address, ask_supervisor(then, now)};
    chains_add(&moves, &move->chained, hash);
    return move->lapsed;
}

static int64_t frame_offset(const LentRegion *region)
{
    return (int64_t)(region->stack_address - above(region->loan->stack.marks[region->frame + 1]));
}

static bool has_left_scope(const LentRegion *region, StackMark call)
{
    const StackMark then = region->loan->stack.marks[region->frame];
    const Lapsed *lapsed = then.return_address == call.return_address ? NULL : lapsed_between(then, call);
    for (uint32_t i = 0; lapsed && i < MIN(lapsed->count, MOST_LAPSED_VARIABLES); i++) {
        const int64_t within = frame_offset(region) - lapsed->variables[i].offset;
        if (within >= 0 && within < lapsed->variables[i].size)
            return true;
    }
    return false;
}

bool lapse_find(const LentRegion *region, CallStack now, MemoryFault *fault)
{
    if (!can_compare(region, now))
        return false;
    const StackMark *call = call_from_frame(region, now);
    if (call && region->stack_address >= above(*call) && !has_left_scope(region, *call))
        return false;
    const CallStack then = region->loan->stack;
    const CallStack outer = {then.marks + region->frame, then.depth - region->frame};
    *fault = (MemoryFault){.deed = DEED_LEAVE,
                           .has_returned = !call,
                           .site = site_of_stack(outer),
                           .slot.offset = frame_offset(region)};
    code_of_mark(outer.marks[0], &fault->slot.code);
    return true;
}
