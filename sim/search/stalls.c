/* Deadlocks that need some sends buffered and others not.
 *
 * With unlimited buffering a search meets every matching that any buffering allows. Each is then replayed
 * here, on paper, with nothing buffered and all collectives waiting for everyone. Where that stands still
 * although a wildcard could take another message, one send is buffered after all, so that the intended one
 * can come. Where it stands still with no way out, the choices so far become a plan for a real run to
 * confirm. */
#include "sim/search/internal.h"

enum { MOST_STALLS = 4, MOST_STEPS = 50 << 20 };

typedef struct {
    bool is_posted, is_relaxed, is_claimed;
} OpState;

typedef struct {
    const Chronicle *chronicle;
    Account *account;
    GArray **acts;  /* by rank: const TimedAct * */
    unsigned *next; /* by rank */
    OpState *ops;
    bool *is_inquired;
    int *entered; /* by gathering */
    int64_t steps;
} Replay;

static const TimedAct *next_act(const Replay *replay, int rank, unsigned ahead)
{
    const unsigned index = replay->next[rank] + ahead;
    return index < replay->acts[rank]->len ? g_array_index(replay->acts[rank], const TimedAct *, index)
                                           : NULL;
}

static bool can_relax(const Replay *replay, uint32_t index)
{
    const Op *op = op_at(replay->chronicle, index);
    const bool is_free =
        op->kind == OP_COLLECTIVE ? op->needs != NEEDS_ALL : op->kind == OP_SEND && !op->is_rendezvous;
    return is_free && op->ordinal && !replay->ops[index].is_relaxed;
}

static bool is_complete(const Replay *replay, uint32_t index)
{
    const Op *op = op_at(replay->chronicle, index);
    if (!index)
        return true;
    if (op->kind == OP_COLLECTIVE) {
        const CollectiveCall *gathering = gathering_of(replay->chronicle, op);
        return replay->ops[index].is_relaxed
                   ? op->needs == NEEDS_NOBODY || replay->ops[gathering->root].is_posted
                   : replay->entered[op->partner] == gathering->size;
    }
    const bool is_buffered =
        replay->chronicle->setup.fixes_buffering ? !op->is_rendezvous : replay->ops[index].is_relaxed;
    return (op->kind == OP_SEND && is_buffered) || !op->partner || replay->ops[op->partner].is_posted;
}

/* A successful inquiry stands or falls with the act after it, which says what it found. */
static const TimedAct *obstacle_of(const Replay *replay, int rank)
{
    const TimedAct *act = next_act(replay, rank, 0);
    if (act && act->kind == ACT_INQUIRE && inquiry_at(replay->chronicle, act->subject)->event.has_succeeded)
        act = next_act(replay, rank, 1);
    if (!act || act->kind == ACT_POST || act->kind == ACT_INQUIRE)
        return NULL;
    return (act->kind == ACT_LEARN ? is_complete(replay, act->subject) : replay->ops[act->subject].is_posted)
               ? NULL
               : act;
}

static void perform(Replay *replay, const TimedAct *act)
{
    if (act->kind == ACT_INQUIRE)
        replay->is_inquired[act->subject] = true;
    else if (act->kind == ACT_CLAIM)
        replay->ops[act->subject].is_claimed = true;
    else if (act->kind == ACT_POST)
        replay->ops[act->subject].is_posted = true;
    if (act->kind == ACT_POST && op_at(replay->chronicle, act->subject)->kind == OP_COLLECTIVE)
        replay->entered[op_at(replay->chronicle, act->subject)->partner]++;
}

/* Returns a rank that is stuck, or NO_RANK once all are through. */
static int run_on(Replay *replay)
{
    int stuck = NO_RANK;
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        stuck = NO_RANK;
        for (int rank = replay->chronicle->ranks; rank-- > 0; replay->steps++) {
            for (; next_act(replay, rank, 0) && !obstacle_of(replay, rank); replay->next[rank]++) {
                perform(replay, next_act(replay, rank, 0));
                has_moved = true;
            }
            stuck = next_act(replay, rank, 0) ? rank : stuck;
        }
    }
    return stuck;
}

static bool is_matched(const Replay *replay, uint32_t index)
{
    const uint32_t partner = op_at(replay->chronicle, index)->partner;
    return replay->ops[index].is_posted && partner && replay->ops[partner].is_posted;
}

static bool has_message_for(Replay *replay, int rank, CommId comm, int64_t tag)
{
    for (uint32_t index = 1; index < replay->chronicle->ops->len; index++, replay->steps++) {
        const Op *send = op_at(replay->chronicle, index);
        if (send->kind == OP_SEND && send->peer == rank && replay->ops[index].is_posted &&
            !replay->ops[index].is_claimed && !is_matched(replay, index) &&
            envelope_fits(send, comm, ANY_RANK, tag))
            return true;
    }
    return false;
}

static bool inquiry_has_way_out(Replay *replay, const PastInquiry *inquiry)
{
    const InquiryEvent *event = &inquiry->event;
    bool has_request = false;
    for (uint32_t i = 0; event->kind == INQUIRY_ANY && i < inquiry->options; i++)
        has_request |= is_complete(replay, options_of(replay->chronicle, inquiry)[i].op);
    return has_request || (event->kind == INQUIRY_PROBE && event->source == ANY_RANK &&
                           has_message_for(replay, inquiry->rank, event->comm, event->tag));
}

/* The rank that must get on for a choice to go as intended, where it could now go otherwise; else NO_RANK. */
static int find_way_out(Replay *replay)
{
    const Chronicle *chronicle = replay->chronicle;
    for (int rank = 0; rank < chronicle->ranks; rank++) {
        const TimedAct *act = next_act(replay, rank, 0);
        if (act && act->kind == ACT_INQUIRE &&
            inquiry_has_way_out(replay, inquiry_at(chronicle, act->subject)))
            return rank;
    }
    for (uint32_t index = 1; index < chronicle->ops->len; index++, replay->steps++) {
        const Op *op = op_at(chronicle, index);
        if (op->kind == OP_RECEIVE && op->peer == ANY_RANK && op->partner && replay->ops[index].is_posted &&
            !is_matched(replay, index) && has_message_for(replay, op->rank, op->comm, op->tag))
            return op_at(chronicle, op->partner)->rank;
    }
    return NO_RANK;
}

static int awaited_rank(const Replay *replay, const TimedAct *obstacle)
{
    const Chronicle *chronicle = replay->chronicle;
    const Op *op = op_at(chronicle, obstacle->subject);
    if (obstacle->kind != ACT_LEARN)
        return op->rank;
    if (op->kind != OP_COLLECTIVE)
        return op_at(chronicle, op->partner)->rank;
    for (uint32_t index = 1; index < chronicle->ops->len; index++)
        if (op_at(chronicle, index)->kind == OP_COLLECTIVE &&
            op_at(chronicle, index)->partner == op->partner && !replay->ops[index].is_posted &&
            (op->needs != NEEDS_ROOT || index == gathering_of(chronicle, op)->root))
            return op_at(chronicle, index)->rank;
    return NO_RANK;
}

/* Follows who waits for whom, to the first operation that need not wait. */
static bool relax_from(Replay *replay, int rank)
{
    for (int hops = 0; rank != NO_RANK && hops < replay->chronicle->ranks; hops++) {
        const TimedAct *obstacle = obstacle_of(replay, rank);
        if (!obstacle)
            break;
        if (obstacle->kind == ACT_LEARN && can_relax(replay, obstacle->subject))
            return replay->ops[obstacle->subject].is_relaxed = true;
        rank = awaited_rank(replay, obstacle);
    }
    return false;
}

static void write_plan(const Replay *replay)
{
    const Chronicle *chronicle = replay->chronicle;
    GArray *pins = replay->account->stalls;
    for (unsigned i = 0; i < chronicle->decisions->len; i++) {
        const Grounds *grounds = &g_array_index(chronicle->grounds, Grounds, i);
        if (grounds->receive ? is_matched(replay, grounds->receive) : replay->is_inquired[grounds->inquiry])
            g_array_append_val(pins, g_array_index(chronicle->decisions, Decision, i).pin);
    }
    for (uint32_t index = 1; index < chronicle->ops->len; index++) {
        const Op *op = op_at(chronicle, index);
        if (replay->ops[index].is_relaxed)
            g_array_append_val(pins,
                               ((Pin){op->rank, op->kind == OP_SEND ? CHOICE_BUFFERING : CHOICE_SYNCHRONY,
                                      op->ordinal, op->kind == OP_SEND}));
    }
    g_array_append_val(pins, ((Pin){.rank = NO_RANK}));
}

/* A stall at a test may be none, if the program does not loop there; so the replay goes on after it. */
static void replay_all(Replay *replay)
{
    int stalls = 0;
    for (int stuck; (stuck = run_on(replay)) != NO_RANK;) {
        const int wanted = find_way_out(replay);
        if (wanted == NO_RANK)
            write_plan(replay);
        if ((stalls += wanted == NO_RANK) > MOST_STALLS || replay->steps > MOST_STEPS) {
            replay->account->summary.gaps |= GAP_TOO_LONG;
            return;
        }
        if (!relax_from(replay, wanted == NO_RANK ? stuck : wanted))
            return;
    }
}

void stalls_find(const Chronicle *chronicle, Account *account)
{
    g_autofree GArray **acts = g_new(GArray *, chronicle->ranks);
    g_autofree unsigned *next = g_new0(unsigned, chronicle->ranks);
    g_autofree OpState *ops = g_new0(OpState, chronicle->ops->len);
    g_autofree bool *is_inquired = g_new0(bool, chronicle->inquiries->len);
    g_autofree int *entered = g_new0(int, chronicle->gatherings->len);
    for (int rank = 0; rank < chronicle->ranks; rank++)
        acts[rank] = g_array_new(FALSE, FALSE, sizeof(const TimedAct *));
    for (const TimedAct *act = (const void *)chronicle->acts->data, *end = act + chronicle->acts->len;
         act < end; act++)
        g_array_append_val(acts[act->rank], act);
    replay_all(&(Replay){chronicle, account, acts, next, ops, is_inquired, entered, 0});
    for (int rank = 0; rank < chronicle->ranks; rank++)
        g_array_unref(acts[rank]);
}
