#include "sim/trace/translator.h"

#include "sim/trace/plans.h"
#include "sim/trace/translation.h"

#include <string.h>

static const char *const PROTOCOLS[] = {[PROTOCOL_EAGER] = "eager", [PROTOCOL_RENDEZVOUS] = "rendezvous"};
static const char *const PACKETS[] = {
    [PACKET_EAGER] = "eager", [PACKET_REQUEST] = "request", [PACKET_CLEAR] = "clear", [PACKET_DATA] = "data"};
static const char *const FLOWS[] = {[FLOW_FROM_ROOT] = "from-root",
                                    [FLOW_TO_ROOT] = "to-root",
                                    [FLOW_ALL_TO_ALL] = "all-to-all",
                                    [FLOW_NEIGHBOURS] = "neighbours"};
static const char *const MISUSES[] = {
    [MISUSE_ARGUMENT] = "argument",
    [MISUSE_ORDER] = "order",
    [MISUSE_ARGUMENT_LIFETIME] = "argument-lifetime",
    [MISUSE_BUFFER_LIFETIME] = "buffer-lifetime",
    [MISUSE_MODIFIED] = "buffer-modified",
    [MISUSE_OVERLAP] = "buffer-overlap",
    [MISUSE_ACCESS] = "buffer-access",
    [MISUSE_WAIT] = "wait",
    [MISUSE_ALLEGED] = "other",
};
static const char *const STAGES[] = {
    [STAGE_BEFORE_INIT] = "before-init", [STAGE_RUNNING] = "running", [STAGE_FINALIZED] = "finalized"};
static const char *const CRASHES[] = {[CRASH_SIGNAL] = "signal",
                                      [CRASH_NULL_POINTER] = "null-pointer",
                                      [CRASH_STACK_OVERFLOW] = "stack-overflow",
                                      [CRASH_ASSERTION] = "assertion",
                                      [CRASH_LANGUAGE] = "language"};
static const char *const ROLES[] = {[ROLE_SEND] = "send", [ROLE_RECEIVE] = "receive", [ROLE_PROBE] = "probe"};
static const char *const STATES[] = {
    [STUCK_WAITING] = "waiting", [STUCK_POLLING] = "polling", [STUCK_FINALIZING] = "finalizing"};

static guint part_hash(const void *key)
{
    const PartKey *part = key;
    return ((guint)part->ordinal * 8191 + (guint)part->comm) * 65521 + (guint)part->rank;
}

static gboolean part_equal(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(PartKey)) == 0;
}

Translator *translator_new(Definitions *definitions)
{
    Translator *translator = g_new0(Translator, 1);
    translator->definitions = definitions;
    translator->transfers = g_hash_table_new(NULL, NULL);
    translator->calls = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_queue_free);
    translator->parts = g_hash_table_new_full(part_hash, part_equal, g_free, NULL);
    translator->epochs = g_hash_table_new_full(part_hash, part_equal, g_free, NULL);
    translator->text = g_string_new(NULL);
    return translator;
}

void translator_free(Translator *translator)
{
    g_hash_table_unref(translator->transfers);
    g_hash_table_unref(translator->calls);
    g_hash_table_unref(translator->parts);
    g_hash_table_unref(translator->epochs);
    g_string_free(translator->text, TRUE);
    g_free(translator);
}

/* ---- Fields that several kinds have ---- */

static const Stack *stack_at(const Translator *translator, SiteId site)
{
    return catalog_stack(translator->definitions->catalog, site);
}

void translate_site(const Translator *translator, TraceRecord *record, CallId call, SiteId site)
{
    record->call = call_traits(call)->name;
    record->stack = stack_at(translator, site);
}

static void set_transfer(const Translator *translator, TraceRecord *record, const TransferInfo *transfer)
{
    translate_site(translator, record, transfer->call, transfer->site);
    record->comm = definitions_comm(translator->definitions, transfer->comm);
    record->peer = transfer->peer;
    record->tag = transfer->tag;
    record->type = definitions_type(translator->definitions, transfer->amount.type);
    record->count = record->type ? transfer->amount.count : -1;
    record->bytes = transfer->bytes;
    record->collective = transfer->collective;
}

void translate_start(Translator *translator, TraceRecord *record, const TransferInfo *transfer)
{
    set_transfer(translator, record, transfer);
    if (transfer->id)
        g_hash_table_insert(translator->transfers, GSIZE_TO_POINTER(transfer->id),
                            GSIZE_TO_POINTER(record->event));
}

int64_t translate_id(const Translator *translator, TransferId id)
{
    return GPOINTER_TO_SIZE(g_hash_table_lookup(translator->transfers, GSIZE_TO_POINTER(id)));
}

static void set_subject(const Translator *translator, TraceRecord *record, Role role,
                        const TransferInfo *transfer)
{
    set_transfer(translator, record, transfer);
    record->role = WORD(ROLES, role);
    record->subject = translate_id(translator, transfer->id);
}

/* ---- Each kind ---- */

static GQueue *open_calls(Translator *translator, int rank)
{
    GQueue *calls = g_hash_table_lookup(translator->calls, GINT_TO_POINTER(rank));
    if (!calls)
        g_hash_table_insert(translator->calls, GINT_TO_POINTER(rank), calls = g_queue_new());
    return calls;
}

static void fill_call(Translator *translator, const Event *event, TraceRecord *record)
{
    const CallEvent *call = &event->call;
    set_transfer(translator, record,
                 &(TransferInfo){.call = call->call,
                                 .site = call->site,
                                 .comm = call->comm,
                                 .peer = call->peer,
                                 .tag = call->tag,
                                 .amount = call->amount});
    record->unlisted = call->unlisted;
    g_queue_push_tail(open_calls(translator, event->rank), GSIZE_TO_POINTER(record->event));
}

TraceText translate_numbers(GString *text, const int32_t *candidates, size_t count)
{
    g_string_assign(text, "[");
    for (size_t i = 0; i < count; i++) {
        if (i)
            g_string_append_c(text, ',');
        /* Every send has two of these, and printf would take longer than SQLite does. */
        if (candidates[i] >= 0 && candidates[i] <= 9)
            g_string_append_c(text, '0' + candidates[i]);
        else
            g_string_append_printf(text, "%d", candidates[i]);
    }
    g_string_append_c(text, ']');
    return (TraceText){text->str, text->len};
}

static void fill_choice(Translator *translator, const Event *event, TraceRecord *record)
{
    const ChoiceEvent *choice = &event->choice;
    record->choice = choice_kind_name(choice->kind);
    record->ordinal = choice->ordinal;
    record->stack = stack_at(translator, choice->site);
    record->pick = choice->pick;
    record->candidates = translate_numbers(translator->text, event->data, event->data_size / sizeof(int32_t));
    record->subject = translate_id(translator, choice->subject);
    /* Unless a scenario steers it, buffering is chosen just before the send is announced. */
    if (choice->kind == CHOICE_BUFFERING && choice->subject && !record->subject)
        record->subject = record->event + 1;
}

static void fill_collective(Translator *translator, const Event *event, TraceRecord *record)
{
    const CollectiveEvent *collective = &event->collective;
    const CommEntry *comm = catalog_comm(translator->definitions->catalog, collective->comm);
    const OpInfo *op = &collective->op;
    translate_site(translator, record, collective->call, collective->site);
    record->comm = definitions_comm(translator->definitions, collective->comm);
    record->collective = collective->ordinal;
    if (comm && collective->root >= 0 && collective->root < comm->size)
        record->root = comm->ranks[collective->root];
    record->flow = WORD(FLOWS, collective->flow);
    record->varies = collective->varies != 0;
    record->op = (TraceText){*op->name ? op->name : NULL, strnlen(op->name, sizeof op->name)};
    record->other_stack = stack_at(translator, op->function);
    record->commutes = op->commutes != 0;

    const PartKey part = {event->rank, collective->comm, collective->ordinal};
    g_hash_table_insert(translator->parts, g_memdup2(&part, sizeof part), GSIZE_TO_POINTER(record->event));
}

static void fill_phase(Translator *translator, const Event *event, TraceRecord *record)
{
    const PhaseEvent *phase = &event->phase;
    const PartKey part = {event->rank, phase->comm, phase->ordinal};
    record->entered = GPOINTER_TO_SIZE(g_hash_table_lookup(translator->parts, &part));
    record->comm = definitions_comm(translator->definitions, phase->comm);
    record->collective = phase->ordinal;
    record->phase = phase->phase;
    record->algorithm = memcpy(translator->algorithm, phase->algorithm, sizeof phase->algorithm);
    record->plan = plan_write(translator->definitions->database, translator->definitions->plans, event);
    g_autofree char *name = event_text(event, phase->steps * sizeof(StepInfo));
    if (*name)
        record->name = g_string_assign(translator->text, name)->str;
    else
        g_hash_table_remove(translator->parts, &part);
}

static void fill_pending(const Translator *translator, const PendingEvent *pending, TraceRecord *record)
{
    set_subject(translator, record, pending->role, &pending->transfer);
    record->protocol = pending->role == ROLE_SEND ? WORD(PROTOCOLS, pending->protocol) : NULL;
    record->synchronous = pending->synchronous != 0;
    record->awaited = pending->awaited != 0;
}

/* The kinds that tell of trouble and of how things ended. */
static void fill_ending(const Translator *translator, const Event *event, TraceRecord *record)
{
    switch (event->kind) {
    case EVENT_MISUSE:
        translate_site(translator, record, event->misuse.call, event->misuse.site);
        if (record->text.data) /* an allegation's headline */
            record->text.size = strnlen(record->text.data, record->text.size);
        record->fault = WORD(MISUSES, event->misuse.kind);
        record->other_call = call_traits(event->misuse.earlier_call)->name;
        record->other_stack = stack_at(translator, event->misuse.earlier_site);
        break;
    case EVENT_ERROR:
        translate_site(translator, record, event->error.call, event->error.site);
        record->fatal = event->error.fatal != 0;
        break;
    case EVENT_LEAK:
        set_subject(translator, record, event->leak.is_send ? ROLE_SEND : ROLE_RECEIVE, &event->leak.request);
        record->other_stack = stack_at(translator, event->leak.finalize_site);
        break;
    case EVENT_EXIT:
        record->stack = stack_at(translator, event->exit.site);
        record->code = event->exit.status;
        record->stage = WORD(STAGES, event->exit.stage);
        break;
    case EVENT_ABORT:
        record->stack = stack_at(translator, event->abort.site);
        record->code = event->abort.code;
        break;
    case EVENT_CRASH:
        translate_site(translator, record, event->crash.inside, event->crash.site);
        record->fault = WORD(CRASHES, event->crash.kind);
        record->signal = event->crash.signal;
        break;
    case EVENT_REFUSAL:
        record->stack = stack_at(translator, event->refusal.site);
        break;
    case EVENT_PENDING:
        fill_pending(translator, &event->pending, record);
        break;
    case EVENT_STUCK:
        translate_site(translator, record, event->stuck.call, event->stuck.site);
        record->state = WORD(STATES, event->stuck.kind);
        record->polls = event->stuck.polls;
        break;
    case EVENT_END:
        record->stack = stack_at(translator, event->end.site);
        record->outcome = outcome_name(event->end.outcome);
        record->signal = event->end.signal;
        break;
    default:
        g_assert_not_reached();
    }
}

void translator_fill(Translator *translator, const Event *event, int64_t number, TraceRecord *record)
{
    *record = record_blank(event->kind);
    record->event = number;
    record->time = event->time;
    record->rank = event->rank;
    record->text = (TraceText){event->data_size ? event->data : NULL, event->data_size};
    switch (event->kind) {
    case EVENT_CALL:
        fill_call(translator, event, record);
        break;
    case EVENT_RETURN:
        record->entered = GPOINTER_TO_SIZE(g_queue_pop_tail(open_calls(translator, event->rank)));
        record->code = event->returned.error;
        break;
    case EVENT_SEND:
        translate_start(translator, record, &event->send.send);
        record->protocol = WORD(PROTOCOLS, event->send.protocol);
        record->payload = definitions_payload(translator->definitions, event, event->send.payload_hash);
        break;
    case EVENT_RECEIVE:
        translate_start(translator, record, &event->receive.receive);
        break;
    case EVENT_ARRIVAL:
        record->send = translate_id(translator, event->arrival.message);
        record->packet = WORD(PACKETS, event->arrival.packet);
        break;
    case EVENT_MATCH:
        record->send = translate_id(translator, event->match.send.id);
        record->receive = translate_id(translator, event->match.receive.id);
        break;
    case EVENT_CANCEL:
        record->subject = translate_id(translator, event->cancel.transfer);
        break;
    case EVENT_CHOICE:
        fill_choice(translator, event, record);
        break;
    case EVENT_COLLECTIVE:
        fill_collective(translator, event, record);
        break;
    case EVENT_PHASE:
        fill_phase(translator, event, record);
        break;
    case EVENT_WINDOW:
    case EVENT_EPOCH:
    case EVENT_ACCESS:
    case EVENT_EFFECT:
    case EVENT_CONTENTS:
    case EVENT_OBSTACLE:
        translate_one_sided(translator, event, record);
        break;
    case EVENT_STEER:
        record->send = translate_id(translator, event->steer.message);
        record->illegal = event->steer.is_illegal != 0;
        break;
    case EVENT_OUTPUT:
        record->descriptor = event->output.descriptor;
        break;
    default:
        fill_ending(translator, event, record);
    }
}
