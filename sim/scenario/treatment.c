/* Applies the rules on messages, and follows the messages that are held back. */
#include "sim/scenario/flight.h"
#include "sim/scenario/hooks.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

typedef struct {
    char *text;
    bool is_illegal;
} Remark;

static void free_remark(void *remark)
{
    g_free(((Remark *)remark)->text);
    g_free(remark);
}

static void free_tracked(void *value)
{
    Tracked *message = value;
    g_bytes_unref(message->payload);
    g_ptr_array_unref(message->remarks);
    g_free(message);
}

/* The messages that MPI keeps in order. */
static guint lane_hash(const void *key)
{
    const TransferInfo *send = key;
    return (guint)send->rank * 65599 + (guint)send->peer + 31 * send->comm;
}

static gboolean lane_equal(const void *left_key, const void *right_key)
{
    const TransferInfo *left = left_key, *right = right_key;
    return left->rank == right->rank && left->peer == right->peer && left->comm == right->comm &&
           !left->collective == !right->collective;
}

void treatment_init(Pilot *pilot)
{
    pilot->tracked = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_tracked);
    pilot->overtaken = g_hash_table_new(lane_hash, lane_equal);
    pilot->releases = g_array_new(FALSE, FALSE, sizeof(TransferId));
}

void treatment_clear(Pilot *pilot)
{
    g_hash_table_unref(pilot->overtaken);
    g_hash_table_unref(pilot->tracked);
    g_array_unref(pilot->releases);
}

static Tracked *find(const Pilot *pilot, TransferId id)
{
    return g_hash_table_lookup(pilot->tracked, &id);
}

/* ---- Telling ---- */

static void note_illegal(Pilot *pilot, const TransferInfo *send, const char *text)
{
    if (pilot->outside) {
        pilot->outside->occurrences++;
    } else {
        pilot->has_left_guarantees = true;
        pilot->outside = finding_new(FINDING_SCENARIO,
                                     "this run was outside MPI's guarantees: no correct library does this");
        pilot->outside->severity = SEVERITY_NOTE;
        finding_add_site(pilot->outside, "message", send->rank, call_traits(send->call)->name, NULL,
                         catalog_stack(pilot->briefing.catalog, send->site));
        finding_add_remark(pilot->outside, "was", "%s", text);
    }
    rankset_add(&pilot->outside->ranks, send->rank);
}

static void G_GNUC_PRINTF(4, 5)
    remark(Pilot *pilot, Tracked *message, bool is_illegal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Remark remark = {g_strdup_vprintf(format, arguments), is_illegal};
    va_end(arguments);
    g_ptr_array_add(message->remarks, g_memdup2(&remark, sizeof remark));
    if (is_illegal)
        note_illegal(pilot, &message->info, remark.text);
}

static void publish_remarks(const Pilot *pilot, Tracked *message)
{
    for (unsigned i = 0; i < message->remarks->len; i++) {
        const Remark *remark = message->remarks->pdata[i];
        observer_notify(&pilot->briefing.observer,
                        &(Event){EVENT_STEER, message->info.rank, pilot->now, remark->text,
                                 strlen(remark->text), .steer = {message->info.id, remark->is_illegal}});
    }
    g_ptr_array_set_size(message->remarks, 0);
}

/* ---- Acting ---- */

void message_delay(Pilot *pilot, Tracked *message, SimTime delay, const char *where)
{
    g_autofree char *length = time_format(delay);
    message->treatment->delay = MIN(message->treatment->delay + delay, TIME_LIMIT);
    remark(pilot, message, false, "delayed by %s (%s)", length, where);
}

void message_hold(Pilot *pilot, Tracked *message, const char *where)
{
    message->is_held = message->treatment->is_held = true;
    remark(pilot, message, false, "held back (%s)", where);
}

void message_drop(Pilot *pilot, Tracked *message, const char *where)
{
    message->treatment->is_dropped = true;
    remark(pilot, message, true, "dropped (%s)", where);
}

void message_corrupt(Pilot *pilot, Tracked *message, int64_t byte, unsigned char bits, const char *where)
{
    if (message->treatment->flipped_bits && !pilot->error)
        fail(&pilot->error, STATUS_BAD_INPUT,
             "%s: this message is corrupted already, and can be so only once", where);
    message->treatment->flipped_byte = byte;
    message->treatment->flipped_bits = bits;
    remark(pilot, message, true, "corrupted in byte %" PRId64 " (%s)", byte, where);
}

void message_release(Pilot *pilot, TransferId id)
{
    Tracked *message = find(pilot, id);
    if (!message || !message->is_held)
        return;
    message->is_held = false;
    if (message->treatment)
        message->treatment->is_held = false;
    else
        g_array_append_val(pilot->releases, id);
}

/* It depends on the seed and on which of its sender's messages this is, and not on what other ranks do. */
static SimTime random_delay(const Pilot *pilot, RuleState *state, int sender)
{
    const int64_t identity[] = {state - pilot->rules, sender, rule_count_one(state, -1 - sender)};
    return (SimTime)(XXH3_64bits_withSeed(identity, sizeof identity, (uint64_t)pilot->briefing.seed) %
                     ((uint64_t)state->rule->time + 1));
}

/* The nth message that a hold selects waits for the nth event, which may have come already. */
static void hold_till(Pilot *pilot, RuleState *state, Tracked *message)
{
    if (state->rule->till && state->events_selected >= state->selected)
        return;
    message_hold(pilot, message, state->rule->where);
    if (state->rule->till)
        g_queue_push_tail(&state->held, GSIZE_TO_POINTER(message->info.id));
}

/* A message that is to pass another is not held in turn, so a rule that selects all swaps them in pairs. */
static void overtake(Pilot *pilot, const Rule *rule, Tracked *message)
{
    if (message->passes || message->overtake)
        return;
    message_hold(pilot, message, rule->where);
    message->treatment->is_passable = true;
    message->overtake = rule;
    g_hash_table_insert(pilot->overtaken, &message->info, message);
}

static void apply(Pilot *pilot, RuleState *state, Tracked *message)
{
    const Rule *rule = state->rule;
    switch (rule->kind) {
    case RULE_DELAY:
        message_delay(pilot, message, rule->time, rule->where);
        break;
    case RULE_REORDER:
        message_delay(pilot, message, random_delay(pilot, state, message->info.rank), rule->where);
        break;
    case RULE_OVERTAKE:
        overtake(pilot, rule, message);
        break;
    case RULE_HOLD:
        hold_till(pilot, state, message);
        break;
    case RULE_DROP:
        message_drop(pilot, message, rule->where);
        break;
    case RULE_CORRUPT:
        message_corrupt(pilot, message, rule->byte, rule->bits, rule->where);
        break;
    default:
        message->treatment->eager_limit = rule->eager_limit;
        break;
    }
}

static Tracked *track(Pilot *pilot, const Event *question)
{
    Tracked *message = g_new(Tracked, 1);
    *message = (Tracked){.info = question->question.subject,
                         .payload = g_bytes_new(question->data, question->data_size),
                         .object = LUA_NOREF,
                         .remarks = g_ptr_array_new_with_free_func(free_remark)};
    if (message->info.collective)
        message->info.amount.type = pilot->collective_types[message->info.rank];
    g_hash_table_insert(pilot->tracked, &message->info.id, message);

    const Tracked *waiting = g_hash_table_lookup(pilot->overtaken, &message->info);
    if (waiting) {
        message->passes = waiting->info.id;
        g_hash_table_remove(pilot->overtaken, &message->info);
    }
    return message;
}

/* Later hooks see the payload as it travels. */
static void apply_corruption(Tracked *message, const Treatment *treatment)
{
    gsize size;
    unsigned char *bytes = g_bytes_unref_to_data(message->payload, &size);
    if ((uint64_t)treatment->flipped_byte < size)
        bytes[treatment->flipped_byte] ^= treatment->flipped_bits;
    message->payload = g_bytes_new_take(bytes, size);
}

/* A one-sided operation or a request for a lock has no tag. It can only be delayed, and no hook hears of it.
 */
static SimTime delay_of_access(Pilot *pilot, const TransferInfo *access)
{
    SimTime delay = 0;
    for (RuleState *state = pilot->rules; state < pilot->rules + pilot->rule_count; state++) {
        const Rule *rule = state->rule;
        if ((rule->kind == RULE_DELAY || rule->kind == RULE_REORDER) &&
            rule_selects(pilot, state, (RuleSubject){access->rank, access->peer, access, NULL}, 0))
            delay = MIN(
                delay + (rule->kind == RULE_DELAY ? rule->time : random_delay(pilot, state, access->rank)),
                TIME_LIMIT);
    }
    return delay;
}

Treatment treatment_answer(Pilot *pilot, const Event *question)
{
    const TransferInfo *send = &question->question.subject;
    Treatment treatment = {.eager_limit = pilot->settings->eager_limit};
    if (!pilot_knows_rank(pilot, send->rank) || !pilot_knows_rank(pilot, send->peer) || find(pilot, send->id))
        return treatment;
    if (send->tag == NO_TAG && !send->collective)
        return (Treatment){.delay = delay_of_access(pilot, send)};
    treatment.eager_limit = settings_eager_limit(
        pilot->settings, placement_crossing(&pilot->placement, send->rank, send->peer) == CROSSING_NONE);

    Tracked *message = track(pilot, question);
    message->treatment = &treatment;
    for (RuleState *state = pilot->rules; state < pilot->rules + pilot->rule_count; state++) {
        const bool can_apply = state->rule->kind != RULE_CORRUPT || state->rule->byte < send->bytes;
        if (rule_is_on_messages(state->rule) && can_apply &&
            rule_selects(pilot, state, (RuleSubject){send->rank, send->peer, send, NULL}, 0))
            apply(pilot, state, message);
    }
    hook_on_message(pilot, HOOK_SEND, message, NULL);
    if (treatment.flipped_bits)
        apply_corruption(message, &treatment);
    message->treatment = NULL;
    return treatment;
}

/* ---- Following ---- */

static void end_holds(Pilot *pilot, RuleKind event, RuleSubject subject)
{
    for (RuleState *state = pilot->rules; state < pilot->rules + pilot->rule_count; state++) {
        const Rule *till = state->rule->till;
        if (!till || till->kind != event || !selector_fits(&till->selector, &pilot->world, subject) ||
            !selector_takes_nth(&till->selector, ++state->events_fitted))
            continue;
        state->events_selected++;
        message_release(pilot, GPOINTER_TO_SIZE(g_queue_pop_head(&state->held)));
    }
}

static RuleSubject subject_of(const Tracked *message, const TransferInfo *receive)
{
    return (RuleSubject){message->info.rank, message->info.peer, &message->info, receive};
}

static void on_arrival(Pilot *pilot, Tracked *message)
{
    message->is_held = false;
    if (g_hash_table_lookup(pilot->overtaken, &message->info) == message)
        g_hash_table_remove(pilot->overtaken, &message->info);

    Tracked *passed = find(pilot, message->passes);
    if (passed && passed->is_held) {
        /* Inside collectives, only messages of one tag have an order to keep. */
        const bool is_legal =
            passed->info.may_overtake || (passed->info.collective && passed->info.tag != message->info.tag);
        remark(pilot, passed, !is_legal, "overtaken by the next message to rank %d (%s)", passed->info.peer,
               passed->overtake->where);
        publish_remarks(pilot, passed);
        message_release(pilot, passed->info.id);
    }
    hook_on_message(pilot, HOOK_ARRIVAL, message, NULL);
    end_holds(pilot, RULE_ARRIVED, subject_of(message, NULL));
}

static void on_match(Pilot *pilot, Tracked *message, const TransferInfo *receive)
{
    hook_on_message(pilot, HOOK_MATCH, message, receive);
    end_holds(pilot, RULE_MATCHED, subject_of(message, receive));
    hooks_forget(pilot, message);
    if (g_hash_table_lookup(pilot->overtaken, &message->info) == message)
        g_hash_table_remove(pilot->overtaken, &message->info);
    g_hash_table_remove(pilot->tracked, &message->info.id);
}

void treatment_observe(Pilot *pilot, const Event *event)
{
    Tracked *message;
    if (event->kind == EVENT_SEND && (message = find(pilot, event->send.send.id))) {
        publish_remarks(pilot, message);
        end_holds(pilot, RULE_SENT, subject_of(message, NULL));
    } else if (event->kind == EVENT_ARRIVAL && event->arrival.packet <= PACKET_REQUEST &&
               (message = find(pilot, event->arrival.message))) {
        on_arrival(pilot, message);
    } else if (event->kind == EVENT_MATCH && (message = find(pilot, event->match.send.id))) {
        on_match(pilot, message, &event->match.receive);
    } else if (event->kind == EVENT_CALL) {
        const TransferInfo call = {.site = event->call.site, .call = event->call.call};
        end_holds(pilot, RULE_CALLED, (RuleSubject){event->rank, event->rank, &call, NULL});
    }
}
