/* Vector clocks. A rank hears of another when it learns that an operation has completed, and not before. */
#include "sim/search/internal.h"

#include <string.h>

enum { MOST_CLOCK_ENTRIES = 64 << 20 };

/* A rank's clock is copied only when it changes after something has been stamped with it. */
typedef struct {
    Stamp now;
    bool is_shared;
} Knowledge;

static uint32_t *clock_at(const Chronicle *chronicle, uint32_t index)
{
    return &g_array_index(chronicle->clocks, uint32_t, (size_t)index * (size_t)chronicle->ranks);
}

static uint32_t copy_clock(Chronicle *chronicle, uint32_t original)
{
    const uint32_t copy = chronicle->clocks->len / (unsigned)chronicle->ranks;
    g_array_set_size(chronicle->clocks, chronicle->clocks->len + (unsigned)chronicle->ranks);
    memcpy(clock_at(chronicle, copy), clock_at(chronicle, original),
           (size_t)chronicle->ranks * sizeof(uint32_t));
    return copy;
}

static void join(const Chronicle *chronicle, uint32_t into, uint32_t other)
{
    uint32_t *entries = clock_at(chronicle, into);
    const uint32_t *others = clock_at(chronicle, other);
    for (int rank = 0; rank < chronicle->ranks; rank++)
        entries[rank] = MAX(entries[rank], others[rank]);
}

static void join_posting(const Chronicle *chronicle, uint32_t into, const Op *op)
{
    join(chronicle, into, op->posted.clock);
    clock_at(chronicle, into)[op->rank] = MAX(clock_at(chronicle, into)[op->rank], op->posted.time);
}

static uint32_t own_clock(Chronicle *chronicle, Knowledge *knowledge)
{
    if (knowledge->is_shared)
        *knowledge = (Knowledge){{copy_clock(chronicle, knowledge->now.clock), knowledge->now.time}, false};
    return knowledge->now.clock;
}

/* The one posting that an operation waits for; 0 if there is none, or if it waits for a whole gathering. */
static uint32_t counterpart_of(const Chronicle *chronicle, const Op *op)
{
    if (op->kind == OP_COLLECTIVE)
        return op->needs == NEEDS_ROOT ? gathering_of(chronicle, op)->root : 0;
    return op->kind == OP_RECEIVE || op->is_rendezvous ? op->partner : 0;
}

static void post(Chronicle *chronicle, Knowledge *knowledge, Op *op)
{
    op->posted = knowledge->now;
    knowledge->is_shared = true;
    if (op->kind == OP_RECEIVE && op->partner)
        op_at(chronicle, op->partner)->taken = MIN(op_at(chronicle, op->partner)->taken, op->posted.time);
    if (op->kind != OP_COLLECTIVE)
        return;
    CollectiveCall *gathering = gathering_of(chronicle, op);
    if (!gathering->entered++)
        gathering->clock = copy_clock(chronicle, 0);
    join_posting(chronicle, gathering->clock, op);
}

static void learn(Chronicle *chronicle, Knowledge *knowledge, Op *op)
{
    const uint32_t counterpart = counterpart_of(chronicle, op);
    op->learnt = MIN(op->learnt, knowledge->now.time);
    if (counterpart)
        join_posting(chronicle, own_clock(chronicle, knowledge), op_at(chronicle, counterpart));
    else if (op->kind == OP_COLLECTIVE && op->needs == NEEDS_ALL)
        join(chronicle, own_clock(chronicle, knowledge), gathering_of(chronicle, op)->clock);
}

static void follow(Chronicle *chronicle, Knowledge *knowledge, const TimedAct *act)
{
    knowledge->now.time++;
    if (act->kind == ACT_INQUIRE)
        inquiry_at(chronicle, act->subject)->time = knowledge->now.time;
    else if (act->kind == ACT_POST)
        post(chronicle, knowledge, op_at(chronicle, act->subject));
    else if (act->kind == ACT_LEARN)
        learn(chronicle, knowledge, op_at(chronicle, act->subject));
    else
        join_posting(chronicle, own_clock(chronicle, knowledge), op_at(chronicle, act->subject));
    if (act->kind == ACT_CLAIM)
        op_at(chronicle, act->subject)->taken = knowledge->now.time;
}

bool causality_trace(Chronicle *chronicle)
{
    g_autofree Knowledge *knowledge = g_new0(Knowledge, chronicle->ranks);
    for (int rank = 0; rank < chronicle->ranks; rank++)
        knowledge[rank] = (Knowledge){.is_shared = true};
    g_array_set_size(chronicle->clocks, (unsigned)chronicle->ranks);
    for (unsigned i = 0; i < chronicle->acts->len && chronicle->clocks->len <= MOST_CLOCK_ENTRIES; i++) {
        const TimedAct *act = &g_array_index(chronicle->acts, TimedAct, i);
        follow(chronicle, &knowledge[act->rank], act);
    }
    return chronicle->clocks->len <= MOST_CLOCK_ENTRIES;
}

bool causality_follows(const Chronicle *chronicle, const Op *op, int rank, uint32_t time)
{
    return (op->rank == rank ? op->posted.time : clock_at(chronicle, op->posted.clock)[rank]) >= time;
}

bool causality_allows(const Chronicle *chronicle, const Op *op, uint32_t time)
{
    if (op->kind == OP_COLLECTIVE && op->needs == NEEDS_ALL) {
        const CollectiveCall *gathering = gathering_of(chronicle, op);
        return gathering->entered == gathering->size &&
               clock_at(chronicle, gathering->clock)[op->rank] < time;
    }
    if (op->kind == OP_COLLECTIVE ? op->needs == NEEDS_NOBODY : op->kind == OP_SEND && !op->is_rendezvous)
        return true;
    const uint32_t counterpart = counterpart_of(chronicle, op);
    return counterpart && !causality_follows(chronicle, op_at(chronicle, counterpart), op->rank, time);
}
