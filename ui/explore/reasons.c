#include "ui/explore/reasons.h"

#include "sim/base/text.h"

enum { MOST_TOLD = 4 };

/* A pinned choice, as it came. */
typedef struct {
    Pin pin;
    SiteId site;
    CallId call;
    unsigned visit; /* how many such choices its rank had made from this stack, with this one; or 0 */
    TransferId subject;
    bool awaits_message; /* a match or a probe whose message is still to be named */
    TransferInfo message;
    bool is_ahead;   /* that message is of a later round than another sender's next */
    bool has_winner; /* of a turn: `site` and `call` are those of the rank that was picked */
} Departure;

struct Reasons {
    const Essence *essence;
    const Setup *setup;
    const Catalog *catalog;
    GHashTable *pins;
    GArray *departures;
    GHashTable *calls;  /* by SiteId */
    GHashTable *visits; /* by rank, kind of choice and stack */
    GHashTable
        *rounds; /* by receiver and sending stack: for each sender, how many of its messages were matched */
    GHashTable *accesses; /* of TransferInfo, by id: those that have not taken effect */
};

Reasons *reasons_new(const Essence *essence, const Setup *setup, const Catalog *catalog)
{
    const Reasons reasons = {essence,
                             setup,
                             catalog,
                             plan_index_pins(essence->plan),
                             g_array_new(FALSE, FALSE, sizeof(Departure)),
                             g_hash_table_new(NULL, NULL),
                             g_hash_table_new(NULL, NULL),
                             g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref),
                             g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    return g_memdup2(&reasons, sizeof reasons);
}

void reasons_free(Reasons *reasons)
{
    g_hash_table_unref(reasons->pins);
    g_array_unref(reasons->departures);
    g_hash_table_unref(reasons->calls);
    g_hash_table_unref(reasons->visits);
    g_hash_table_unref(reasons->rounds);
    g_hash_table_unref(reasons->accesses);
    g_free(reasons);
}

/* ---- The replay ---- */

static GHashTable *rounds_of(Reasons *reasons, const TransferInfo *send)
{
    const Stack *stack = catalog_stack(reasons->catalog, send->site);
    void *key = GSIZE_TO_POINTER((size_t)send->peer << 32 | (stack ? stack->id : 0));
    if (!g_hash_table_contains(reasons->rounds, key))
        g_hash_table_insert(reasons->rounds, key, g_hash_table_new(NULL, NULL));
    return g_hash_table_lookup(reasons->rounds, key);
}

static unsigned round_of(GHashTable *rounds, int sender)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(rounds, GINT_TO_POINTER(sender)));
}

static bool has_straggler(GHashTable *rounds, int sender)
{
    GHashTableIter others;
    g_hash_table_iter_init(&others, rounds);
    for (void *round; g_hash_table_iter_next(&others, NULL, &round);)
        if (GPOINTER_TO_UINT(round) < round_of(rounds, sender))
            return true;
    return false;
}

/* A probe's message is the next that its rank takes from that sender. */
static void note_match(Reasons *reasons, const MatchEvent *match)
{
    const TransferInfo *send = &match->send;
    GHashTable *rounds = rounds_of(reasons, send);
    for (unsigned i = 0; i < reasons->departures->len; i++) {
        Departure *departure = &g_array_index(reasons->departures, Departure, i);
        const bool fits = departure->subject
                              ? departure->subject == match->receive.id
                              : departure->pin.kind == CHOICE_POLLING || departure->pin.pick == send->rank;
        if (departure->awaits_message && departure->pin.rank == send->peer && fits) {
            departure->awaits_message = false;
            departure->message = *send;
            departure->is_ahead = has_straggler(rounds, send->rank);
        }
    }
    g_hash_table_insert(rounds, GINT_TO_POINTER(send->rank),
                        GUINT_TO_POINTER(round_of(rounds, send->rank) + 1));
}

static bool is_probe(CallId call)
{
    return call == CALL_Iprobe || call == CALL_Improbe || call == CALL_Probe || call == CALL_Mprobe;
}

static bool is_turn(ChoiceKind kind)
{
    return kind == CHOICE_LOCK || kind == CHOICE_ATOMIC;
}

/* Of the other kinds, only unusual answers are announced. */
static unsigned count_visit(Reasons *reasons, int rank, const ChoiceEvent *choice)
{
    const Stack *stack = catalog_stack(reasons->catalog, choice->site);
    if (!stack || !choice_orders(choice->kind))
        return 0;
    void *key = GSIZE_TO_POINTER(((size_t)rank << 32 | stack->id) * CHOICE_KINDS + choice->kind);
    const unsigned visit = GPOINTER_TO_UINT(g_hash_table_lookup(reasons->visits, key)) + 1;
    g_hash_table_insert(reasons->visits, key, GUINT_TO_POINTER(visit));
    return visit;
}

static void note_choice(Reasons *reasons, int rank, const ChoiceEvent *choice)
{
    const unsigned visit = count_visit(reasons, rank, choice);
    const Pin *pin = g_hash_table_lookup(reasons->pins, &(Pin){rank, choice->kind, choice->ordinal, 0});
    if (!pin || reasons->departures->len == MOST_TOLD)
        return;
    const CallId call = GPOINTER_TO_UINT(g_hash_table_lookup(reasons->calls, GUINT_TO_POINTER(choice->site)));
    const bool takes_message =
        pin->kind == CHOICE_MATCH || (pin->kind == CHOICE_POLLING && is_probe(call) && !pin->pick);
    g_array_append_val(reasons->departures, ((Departure){*pin, choice->site, call, visit, choice->subject,
                                                         .awaits_message = takes_message}));
}

/* The choice of a turn has the site of the request that came first. The event after it tells of the winner.
 */
static void note_winner(Reasons *reasons, CallId call, SiteId site)
{
    Departure *last = reasons->departures->len
                          ? &g_array_index(reasons->departures, Departure, reasons->departures->len - 1)
                          : NULL;
    if (last && is_turn(last->pin.kind) && !last->has_winner)
        *last = (Departure){last->pin, site, call, .has_winner = true};
}

static void note_effect(Reasons *reasons, const EffectEvent *effect)
{
    const TransferInfo *access = g_hash_table_lookup(reasons->accesses, &effect->access);
    if (access)
        note_winner(reasons, access->call, access->site);
    g_hash_table_remove(reasons->accesses, &effect->access);
}

void reasons_observe(Reasons *reasons, const Event *event)
{
    if (event->kind == EVENT_CALL)
        g_hash_table_insert(reasons->calls, GUINT_TO_POINTER(event->call.site),
                            GUINT_TO_POINTER(event->call.call));
    else if (event->kind == EVENT_CHOICE)
        note_choice(reasons, event->rank, &event->choice);
    else if (event->kind == EVENT_EPOCH && event->epoch.step == EPOCH_ADMITTED)
        note_winner(reasons, event->epoch.call, event->epoch.site);
    else if (event->kind == EVENT_ACCESS)
        g_hash_table_add(reasons->accesses, g_memdup2(&event->access.info, sizeof(TransferInfo)));
    else if (event->kind == EVENT_EFFECT && event->effect.step == EFFECT_TAKEN)
        note_effect(reasons, &event->effect);
    else if (event->kind == EVENT_MATCH && !event->match.send.collective)
        note_match(reasons, &event->match);
    else if (event->kind == EVENT_SEND && !event->send.send.collective) {
        GHashTable *rounds = rounds_of(reasons, &event->send.send);
        g_hash_table_insert(rounds, GINT_TO_POINTER(event->rank),
                            GUINT_TO_POINTER(round_of(rounds, event->rank)));
    }
}

/* ---- The words ---- */

static char *place_of(const Reasons *reasons, SiteId site)
{
    const Stack *stack = catalog_stack(reasons->catalog, site);
    return stack && stack->depth ? frame_format(&stack->frames[0]) : g_strdup("an unknown place");
}

static char *phrase_polling(const Departure *departure)
{
    const int32_t failures = departure->pin.pick;
    if (departure->message.id)
        return g_strdup_printf("comes late enough to see rank %d's message%s", departure->message.rank,
                               departure->is_ahead ? " of the next round" : "");
    return failures == 0 ? g_strdup("succeeds at once")
           : failures == 1 || failures < 0
               ? g_strdup("finds nothing yet")
               : g_strdup_printf("and the tests after it find nothing %d times", failures);
}

static char *phrase_deed(const Departure *departure)
{
    const int32_t pick = departure->pin.pick;
    switch (departure->pin.kind) {
    case CHOICE_MATCH:
        return g_strdup_printf("%s rank %d's message%s", is_probe(departure->call) ? "sees" : "takes", pick,
                               departure->is_ahead ? " of the next round" : "");
    case CHOICE_COMPLETION:
        return g_strdup_printf("returns request %d", pick);
    case CHOICE_POLLING:
        return phrase_polling(departure);
    case CHOICE_BUFFERING:
        return g_strdup(pick ? "is buffered" : "is not buffered");
    case CHOICE_LATENESS:
        if (departure->call == CALL_Win_lock || departure->call == CALL_Win_start)
            return g_strdup(pick ? "returns without waiting for its target" : "waits for its target");
        return g_strdup(pick ? "uses its memory late" : "uses its memory early");
    case CHOICE_HASTE:
        return g_strdup(pick ? "is over when its call returns" : "goes on after its call");
    case CHOICE_SYNCHRONY:
        return g_strdup(pick ? "waits for all ranks" : "does not wait for all ranks");
    default:
        return g_strdup_printf("has its %s choice %s", choice_kind_name(departure->pin.kind),
                               pick ? "on" : "off");
    }
}

static char *phrase_turn(const Reasons *reasons, const Departure *departure)
{
    const Pin *pin = &departure->pin;
    g_autofree char *place = place_of(reasons, departure->site);
    return g_strdup_printf(
        "rank %d's %s at %s is %s number %u on rank %d", pin->pick, call_traits(departure->call)->name, place,
        pin->kind == CHOICE_LOCK ? "granted as lock" : "atomic operation", pin->ordinal, pin->rank);
}

static char *phrase_departure(const Reasons *reasons, const Departure *departure)
{
    if (is_turn(departure->pin.kind))
        return phrase_turn(reasons, departure);
    g_autofree char *place = place_of(reasons, departure->site);
    g_autofree char *deed = phrase_deed(departure);
    const char *noun = departure->pin.kind == CHOICE_MATCH && !is_probe(departure->call) ? "receive"
                       : departure->call ? call_traits(departure->call)->name
                                         : "test";
    g_autofree char *pass =
        departure->visit > 1 ? g_strdup_printf(", in pass %u,", departure->visit) : g_strdup("");
    return g_strdup_printf("the %s at %s on rank %d%s %s", noun, place, departure->pin.rank, pass, deed);
}

static char *phrase_buffering(const Essence *essence)
{
    const Temper *temper = &essence->plan->temper;
    g_autofree char *bytes = text_of_count(essence->threshold);
    if (essence->threshold > 1 || (essence->threshold && essence->needs_buffering))
        return g_strdup_printf("the eager limit is %s %s byte%s",
                               essence->needs_buffering ? "at least" : "below", bytes,
                               plural(essence->threshold));
    if (!temper->has_eager_limit)
        return NULL;
    return g_strdup(temper->eager_limit ? "large sends are buffered too" : "no send is buffered");
}

static GPtrArray *list_conditions(const Reasons *reasons)
{
    const Plan *plan = reasons->essence->plan;
    GPtrArray *conditions = g_ptr_array_new_null_terminated(MOST_TOLD, g_free, TRUE);
    char *buffering = phrase_buffering(reasons->essence);
    if (reasons->setup)
        g_ptr_array_add(conditions, g_strdup(reasons->setup->phrase));
    if (buffering)
        g_ptr_array_add(conditions, buffering);
    if (plan->temper.has_slow_rank)
        g_ptr_array_add(conditions, g_strdup_printf("rank %d is slow", plan->temper.slow_rank));
    for (ChoiceKind kind = 0; kind < CHOICE_KINDS; kind++)
        if (plan->temper.affirmed & CHOICE_BIT(kind))
            g_ptr_array_add(conditions, g_strdup(kind == CHOICE_SYNCHRONY ? "collectives wait for all ranks"
                                                 : kind == CHOICE_HASTE
                                                     ? "one-sided operations are over within their calls"
                                                     : "MPI reads and writes buffers late"));
    for (unsigned i = 0; i < reasons->departures->len; i++)
        g_ptr_array_add(conditions,
                        phrase_departure(reasons, &g_array_index(reasons->departures, Departure, i)));
    const unsigned untold = plan->pins->len - reasons->departures->len;
    if (untold)
        g_ptr_array_add(conditions, g_strdup_printf("%u more choice%s a certain way", untold,
                                                    untold == 1 ? " goes" : "s go"));
    return conditions;
}

void reasons_add_to(const Reasons *reasons, Finding *finding)
{
    g_autoptr(GPtrArray) conditions = list_conditions(reasons);
    const char *verb = is_standstill(finding->kind)          ? "hangs"
                       : finding->kind == FINDING_DIVERGENCE ? "differs"
                       : finding->severity == SEVERITY_ERROR ? "fails"
                                                             : "happens";
    for (unsigned i = 0; i < reasons->departures->len; i++) {
        const Departure *departure = &g_array_index(reasons->departures, Departure, i);
        const TransferInfo *message = &departure->message;
        finding_add_site(finding, "choice",
                         is_turn(departure->pin.kind) ? departure->pin.pick : departure->pin.rank,
                         departure->call ? call_traits(departure->call)->name : NULL, NULL,
                         catalog_stack(reasons->catalog, departure->site));
        if (message->id)
            finding_add_site(finding, "message", message->rank, call_traits(message->call)->name, NULL,
                             catalog_stack(reasons->catalog, message->site));
    }
    g_autofree char *list = g_strjoinv(", and ", (char **)conditions->pdata);
    if (conditions->len)
        finding_add_remark(finding, "when", "it %s when %s%s", verb, list,
                           reasons->essence->is_minimal ? "" : " (less may do; there was no time to try)");
    else
        finding_add_remark(finding, "when", "it %s in the default run", verb);
}
