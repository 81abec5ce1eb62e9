/* Locks and atomic operations. Each takes a turn at its target, and the order of the turns is a decision.
 *
 * Two turns race if they conflict and the later was asked for before the earlier was known to be over. Only a
 * turn that has such a race has rivals: all origins whose next turn could have come instead, since the later
 * one may depend on any of them. Where MPI allows more than these orders show, the search has a gap. */
#include "generated/mpi.h"
#include "sim/search/internal.h"

/* Turns of one origin to look through for a conflict, before one is assumed. */
enum { LONGEST_LOOK = 256 };

enum { STYLE_ALONE, STYLE_SHARING };

/* ---- Following a run ---- */

static uint64_t lock_key(WindowId window, int origin, int target)
{
    return mix(mix(mix(CHOICE_LOCK, window), (uint64_t)origin), (uint64_t)target);
}

static Turn *request_at(const Chronicle *chronicle, uint64_t key)
{
    return g_hash_table_lookup(chronicle->requests, GSIZE_TO_POINTER(key));
}

static void ask(Chronicle *chronicle, uint64_t key, Turn turn, SiteId site)
{
    turn.op = chronicle_post(chronicle, key, (Op){OP_TURN, turn.origin, turn.target, .site = site});
    g_hash_table_insert(chronicle->requests, GSIZE_TO_POINTER(key), g_memdup2(&turn, sizeof turn));
}

static void finish(Chronicle *chronicle, uint64_t key, const Turn *request)
{
    g_array_append_val(chronicle->acts, ((TimedAct){ACT_LEARN, request->origin, request->op}));
    g_hash_table_remove(chronicle->requests, GSIZE_TO_POINTER(key));
}

/* Its choice, if it had one, has come just before. */
static void take(Chronicle *chronicle, Turn turn, int target)
{
    const unsigned last = chronicle->decisions->len - 1;
    const Pin *pin =
        chronicle->decisions->len ? &g_array_index(chronicle->decisions, Decision, last).pin : NULL;
    Grounds *grounds = pin ? &g_array_index(chronicle->grounds, Grounds, last) : NULL;
    if (pin && pin->kind == turn.kind && pin->rank == target && !grounds->turn)
        grounds->turn = chronicle->turns->len;
    turn.target = target;
    g_array_append_val(chronicle->turns, turn);
}

/* A library may take a lock as late as the unlock. That shows if the rank deals with others meanwhile. */
static void note_lock(Chronicle *chronicle, int rank, const EpochEvent *epoch)
{
    RankLog *log = &chronicle->logs[rank];
    const uint64_t key =
        lock_key(epoch->window, rank, epoch->kind == EPOCH_LOCK_ALL ? NO_RANK : epoch->target);
    const Turn *request = request_at(chronicle, key);
    if (epoch->step == EPOCH_OPENED) {
        const Turn turn = {CHOICE_LOCK,
                           rank,
                           epoch->target,
                           epoch->window,
                           .high = 1,
                           .style = epoch->kind == EPOCH_EXCLUSIVE ? STYLE_ALONE : STYLE_SHARING,
                           .dealings = ++log->dealings};
        ask(chronicle, key, turn, epoch->site);
        op_at(chronicle, chronicle->ops->len - 1)->is_loose =
            log->locks++ || epoch->kind == EPOCH_LOCK_ALL || epoch->assertions & MPI_MODE_NOCHECK;
    } else if (request && epoch->step == EPOCH_ADMITTED) {
        take(chronicle, *request, epoch->target);
    } else if (request) {
        log->locks--;
        op_at(chronicle, request->op)->is_loose |= log->dealings != request->dealings;
        finish(chronicle, key, request);
    }
}

static void note_active_epoch(Chronicle *chronicle, WindowId window)
{
    chronicle->has_active_windows |= chronicle->active_window && chronicle->active_window != window;
    chronicle->active_window = window;
}

/* By origin and target: how many atomics are not known to be complete. */
static size_t count_open(Chronicle *chronicle, const Turn *turn, int change)
{
    void *key = GSIZE_TO_POINTER((size_t)turn->origin << 32 | (uint32_t)turn->target);
    const size_t count = GPOINTER_TO_SIZE(g_hash_table_lookup(chronicle->open_atomics, key)) + (size_t)change;
    g_hash_table_insert(chronicle->open_atomics, key, GSIZE_TO_POINTER(count));
    return count;
}

static uint64_t style_of(const AccessEvent *access)
{
    g_autofree char *op = g_strndup(access->op, sizeof access->op);
    return !access->writes    ? STYLE_SHARING
           : access->commutes ? mix(g_str_hash(op), access->info.amount.type)
                              : STYLE_ALONE;
}

/* The simulator keeps an origin's atomics on one target in order, where MPI does so only if they overlap. */
static void note_atomic(Chronicle *chronicle, int rank, const AccessEvent *access)
{
    const TransferInfo *info = &access->info;
    const Turn *lock = request_at(chronicle, lock_key(info->comm, rank, info->peer));
    const Turn turn = {CHOICE_ATOMIC,
                       rank,
                       info->peer,
                       info->comm,
                       access->attachment,
                       access->low,
                       access->high,
                       style_of(access),
                       .is_guarded = lock && lock->style == STYLE_ALONE};
    ask(chronicle, info->id, turn, info->site);
    op_at(chronicle, chronicle->ops->len - 1)->is_loose = count_open(chronicle, &turn, 1) > 1;
    chronicle->summary.gaps |= access->may_pass ? GAP_UNSTEERED : 0;
}

static void note_effect(Chronicle *chronicle, const EffectEvent *effect)
{
    const Turn *request = request_at(chronicle, effect->access);
    if (effect->is_futile) {
        chronicle->summary.gaps |= GAP_WINDOW_POLLING;
    } else if (request && effect->step == EFFECT_TAKEN) {
        take(chronicle, *request, request->target);
    } else if (request && effect->step == EFFECT_REMOTE) {
        count_open(chronicle, request, -1);
        finish(chronicle, effect->access, request);
    }
}

void turns_observe(Chronicle *chronicle, const Event *event)
{
    if (event->kind == EVENT_EPOCH && event->epoch.kind >= EPOCH_SHARED)
        note_lock(chronicle, event->rank, &event->epoch);
    else if (event->kind == EVENT_EPOCH)
        note_active_epoch(chronicle, event->epoch.window);
    else if (event->kind == EVENT_ACCESS && event->access.kind >= ACCESS_ACCUMULATE)
        note_atomic(chronicle, event->rank, &event->access);
    else if (event->kind == EVENT_EFFECT)
        note_effect(chronicle, &event->effect);
}

/* ---- Rivals ---- */

/* The turns of one kind at one target. */
typedef struct {
    GArray *next;   /* of uint32_t: for each origin, its first turn that the survey has not passed */
    uint64_t style; /* that all have, or STYLE_ALONE */
    bool has_race, has_loose_turn;
} Contest;

static Turn *turn_at(const Chronicle *chronicle, uint32_t index)
{
    return &g_array_index(chronicle->turns, Turn, index);
}

static void contest_free(void *value)
{
    g_array_unref(((Contest *)value)->next);
    g_free(value);
}

static Contest *contest_of(GHashTable *contests, const Turn *turn)
{
    void *key = GSIZE_TO_POINTER((size_t)turn->target * CHOICE_KINDS + turn->kind);
    if (!g_hash_table_contains(contests, key)) {
        const Contest contest = {g_array_new(FALSE, FALSE, sizeof(uint32_t)), .style = turn->style};
        g_hash_table_insert(contests, key, g_memdup2(&contest, sizeof contest));
    }
    return g_hash_table_lookup(contests, key);
}

/* Links each origin's turns in a contest, and gives that origin its place there. */
static void line_up(const Chronicle *chronicle, GHashTable *contests)
{
    g_autoptr(GHashTable) latest = g_hash_table_new(NULL, NULL);
    for (uint32_t index = 1; index < chronicle->turns->len; index++) {
        Turn *turn = turn_at(chronicle, index);
        Contest *contest = contest_of(contests, turn);
        void *key = GSIZE_TO_POINTER(
            ((size_t)turn->origin * (size_t)chronicle->ranks + (size_t)turn->target) * CHOICE_KINDS +
            turn->kind);
        const uint32_t before = GPOINTER_TO_UINT(g_hash_table_lookup(latest, key));
        turn->place = before ? turn_at(chronicle, before)->place : contest->next->len;
        if (before)
            turn_at(chronicle, before)->next = index;
        else
            g_array_append_val(contest->next, index);
        g_hash_table_insert(latest, key, GUINT_TO_POINTER(index));
        contest->style = contest->style == turn->style ? contest->style : STYLE_ALONE;
        contest->has_loose_turn |= op_at(chronicle, turn->op)->is_loose;
    }
}

static bool conflict(const Turn *one, const Turn *other)
{
    return one->window == other->window && one->attachment == other->attachment && one->low < other->high &&
           other->low < one->high && (one->style != other->style || one->style == STYLE_ALONE) &&
           !one->is_guarded && !other->is_guarded;
}

static bool could_precede(const Chronicle *chronicle, uint32_t later, const Turn *turn)
{
    return later && !causality_follows(chronicle, op_at(chronicle, turn_at(chronicle, later)->op),
                                       turn->origin, op_at(chronicle, turn->op)->learnt);
}

static bool has_race(const Chronicle *chronicle, const Contest *contest, const Turn *turn)
{
    for (uint32_t place = 0; place < contest->next->len; place++) {
        uint32_t later = place == turn->place ? 0 : g_array_index(contest->next, uint32_t, place);
        for (int looked = 0; could_precede(chronicle, later, turn); later = turn_at(chronicle, later)->next)
            if (conflict(turn, turn_at(chronicle, later)) || ++looked == LONGEST_LOOK)
                return true;
    }
    return false;
}

static void add_origins(const Chronicle *chronicle, const Contest *contest, const Turn *turn, GArray *rivals)
{
    const SiteKey site = chronicle_site_key(chronicle, op_at(chronicle, turn->op)->site);
    for (uint32_t place = 0; place < contest->next->len; place++) {
        const uint32_t later = g_array_index(contest->next, uint32_t, place);
        if (place == turn->place || !could_precede(chronicle, later, turn))
            continue;
        const Turn *other = turn_at(chronicle, later);
        const SiteKey other_site = chronicle_site_key(chronicle, op_at(chronicle, other->op)->site);
        g_array_append_val(
            rivals, ((Rival){other->origin, other->origin, mix(site, other_site), site != other_site}));
    }
}

/* Fences and MPI_Win_start wait here, but need not. That is harmless only for their own window's atomics. */
static bool may_be_hidden_by_epochs(const Chronicle *chronicle, const Turn *turn)
{
    return chronicle->active_window && (chronicle->has_active_windows || turn->kind == CHOICE_LOCK ||
                                        turn->window != chronicle->active_window);
}

/* A fence that need not synchronise may be all that orders two turns, which then show no race. */
static bool has_gap(const Chronicle *chronicle, const Contest *contest, const Turn *turn)
{
    return (contest->has_race && contest->has_loose_turn) ||
           (contest->next->len > 1 && may_be_hidden_by_epochs(chronicle, turn));
}

void turns_find_rivals(Chronicle *chronicle, GArray *rivals)
{
    g_autoptr(GHashTable) contests = g_hash_table_new_full(NULL, NULL, NULL, contest_free);
    g_autofree Decision **decisions = g_new0(Decision *, chronicle->turns->len);
    for (unsigned i = 0; i < chronicle->decisions->len; i++) {
        const Grounds *grounds = &g_array_index(chronicle->grounds, Grounds, i);
        Decision *decision = &g_array_index(chronicle->decisions, Decision, i);
        if (grounds->turn && chronicle_may_vary(chronicle, decision, grounds))
            decisions[grounds->turn] = decision;
        if (!grounds->turn && choice_orders(decision->pin.kind) && chronicle->active_window)
            chronicle->summary.gaps |= GAP_UNSTEERED;
    }
    line_up(chronicle, contests);
    for (uint32_t index = 1; index < chronicle->turns->len; index++) {
        Turn *turn = turn_at(chronicle, index);
        Contest *contest = contest_of(contests, turn);
        if (contest->style != STYLE_ALONE)
            continue;
        const bool races = has_race(chronicle, contest, turn);
        contest->has_race |= races;
        chronicle->summary.gaps |= has_gap(chronicle, contest, turn) ? GAP_UNSTEERED : 0;
        if (races && decisions[index]) {
            decisions[index]->first_rival = rivals->len;
            add_origins(chronicle, contest, turn, rivals);
            decisions[index]->rivals = rivals->len - decisions[index]->first_rival;
        }
        g_array_index(contest->next, uint32_t, turn->place) = turn->next;
    }
}
