#include "sim/search/internal.h"

#include "sim/coll/problem.h"

/* About 400 MB. A longer run is still steered, but only its start is analysed. */
enum { MOST_ACTS = 6 << 20 };

static GArray *list_from_one(guint element_size)
{
    return g_array_set_size(g_array_new(FALSE, TRUE, element_size), 1);
}

Chronicle *chronicle_new(ChronicleSetup setup)
{
    Chronicle *chronicle = g_new(Chronicle, 1);
    *chronicle = (Chronicle){
        .setup = setup,
        .ops = list_from_one(sizeof(Op)),
        .gatherings = list_from_one(sizeof(CollectiveCall)),
        .inquiries = list_from_one(sizeof(PastInquiry)),
        .options = list_from_one(sizeof(RequestOption)),
        .acts = g_array_new(FALSE, FALSE, sizeof(TimedAct)),
        .decisions = g_array_new(FALSE, FALSE, sizeof(Decision)),
        .grounds = g_array_new(FALSE, FALSE, sizeof(Grounds)),
        .clocks = g_array_new(FALSE, TRUE, sizeof(uint32_t)),
        .turns = list_from_one(sizeof(Turn)),
        .requests = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .open_atomics = g_hash_table_new(NULL, NULL),
        .ops_by_key = g_hash_table_new(NULL, NULL),
        .gatherings_by_key = g_hash_table_new(NULL, NULL),
        .site_keys = g_hash_table_new(NULL, NULL),
        .exempt = g_hash_table_new_full(pin_hash, pin_equal, g_free, NULL),
        .sizes = g_hash_table_new(NULL, NULL),
        .collectives = g_hash_table_new(NULL, NULL),
    };
    return chronicle;
}

void chronicle_free(Chronicle *chronicle)
{
    GArray *lists[] = {chronicle->ops,     chronicle->gatherings, chronicle->inquiries,
                       chronicle->options, chronicle->acts,       chronicle->decisions,
                       chronicle->grounds, chronicle->clocks,     chronicle->turns};
    GHashTable *tables[] = {
        chronicle->ops_by_key, chronicle->gatherings_by_key, chronicle->site_keys, chronicle->exempt,
        chronicle->sizes,      chronicle->collectives,       chronicle->requests,  chronicle->open_atomics};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_unref(lists[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_free(chronicle->logs);
    g_free(chronicle);
}

static uint64_t number_at(GHashTable *table, uint64_t key)
{
    return GPOINTER_TO_SIZE(g_hash_table_lookup(table, GSIZE_TO_POINTER(key)));
}

static void set_number(GHashTable *table, uint64_t key, uint64_t number)
{
    g_hash_table_insert(table, GSIZE_TO_POINTER(key), GSIZE_TO_POINTER(number));
}

SiteKey chronicle_site_key(const Chronicle *chronicle, SiteId site)
{
    return number_at(chronicle->site_keys, site);
}

static void exempt(Chronicle *chronicle, const QuestionEvent *question)
{
    const Pin choice = {question->subject.rank, question->choice.kind, question->choice.ordinal, 0};
    g_hash_table_add(chronicle->exempt, g_memdup2(&choice, sizeof choice));
}

/* ---- Decisions ---- */

bool chronicle_may_vary(const Chronicle *chronicle, const Decision *decision, const Grounds *grounds)
{
    const ChronicleSetup *setup = &chronicle->setup;
    return !g_hash_table_contains(chronicle->exempt, &decision->pin) &&
           (!setup->is_in_focus ||
            setup->is_in_focus(setup->state, catalog_stack(setup->catalog, grounds->site)));
}

static void decide(Chronicle *chronicle, unsigned position, Decision decision, Grounds grounds)
{
    decision.site = chronicle_site_key(chronicle, grounds.site);
    g_array_insert_val(chronicle->decisions, position, decision);
    g_array_insert_val(chronicle->grounds, position, grounds);
}

/* A success comes before the choice that the same call has just made, which exists only because of it. */
static void close_round(Chronicle *chronicle, int rank, const InquiryEvent *event)
{
    const uint32_t last = chronicle->logs[rank].open_round;
    if (!last)
        return;
    chronicle->logs[rank].open_round = 0;
    const Pin pin = {rank, CHOICE_POLLING, event->round, event->failures};
    const Decision decision = {pin, event->has_succeeded ? event->place : OUTCOME_GAVE_UP, .lap = event->lap};
    const unsigned position = chronicle->decisions->len - (event->has_chosen && chronicle->decisions->len);
    decide(chronicle, position, decision,
           (Grounds){inquiry_at(chronicle, last)->event.site, .inquiry = last});
}

static void note_choice(Chronicle *chronicle, int rank, const ChoiceEvent *choice)
{
    if ((unsigned)choice->kind >= CHOICE_KINDS)
        return;
    chronicle->summary.choice_kinds |= CHOICE_BIT(choice->kind);
    if (choice->kind == CHOICE_BUFFERING)
        chronicle->logs[rank].ordinal = choice->ordinal;
    if (choice->kind == CHOICE_SYNCHRONY)
        op_at(chronicle, chronicle->ops->len - 1)->ordinal = choice->ordinal;
    /* Rounds of polls are told by their inquiries, which cover visibility too. */
    if (choice->kind == CHOICE_POLLING || choice->kind == CHOICE_VISIBILITY ||
        (!choice_orders(choice->kind) && choice->pick == choice->natural))
        return;
    const uint32_t receive =
        choice->kind == CHOICE_MATCH ? number_at(chronicle->ops_by_key, choice->subject) : 0;
    decide(chronicle, chronicle->decisions->len,
           (Decision){{rank, choice->kind, choice->ordinal, choice->pick}, .outcome = choice->pick},
           (Grounds){choice->site, .receive = receive});
}

/* ---- Acts ---- */

static void act(Chronicle *chronicle, TimedActKind kind, int rank, uint32_t subject)
{
    if (subject)
        g_array_append_val(chronicle->acts, ((TimedAct){kind, rank, subject}));
}

static uint64_t key_of(Operation operation, int rank)
{
    return operation.collective ? mix(mix(operation.comm, operation.collective), (uint64_t)rank)
                                : operation.transfer;
}

uint32_t chronicle_post(Chronicle *chronicle, uint64_t key, Op op)
{
    op.learnt = op.taken = NEVER;
    op.epoch = chronicle->logs[op.rank].epoch;
    set_number(chronicle->ops_by_key, key, chronicle->ops->len);
    act(chronicle, ACT_POST, op.rank, chronicle->ops->len);
    chronicle->logs[op.rank].dealings += op.kind != OP_TURN;
    g_array_append_val(chronicle->ops, op);
    return chronicle->ops->len - 1;
}

static Op op_of(OpKind kind, int rank, const TransferInfo *info)
{
    return (Op){kind, rank, info->peer, info->comm, info->tag, info->bytes, .site = info->site};
}

static void note_send(Chronicle *chronicle, int rank, const SendEvent *event)
{
    Op send = op_of(OP_SEND, rank, &event->send);
    send.is_rendezvous = event->protocol == PROTOCOL_RENDEZVOUS;
    send.ordinal = chronicle->logs[rank].ordinal;
    chronicle->logs[rank].ordinal = 0;
    if (send.peer >= 0 && send.peer < chronicle->ranks)
        chronicle_post(chronicle, event->send.id, send);
}

static void note_match(Chronicle *chronicle, const MatchEvent *match)
{
    const uint32_t send = number_at(chronicle->ops_by_key, match->send.id),
                   receive = number_at(chronicle->ops_by_key, match->receive.id);
    if (send && receive) {
        op_at(chronicle, send)->partner = receive;
        op_at(chronicle, receive)->partner = send;
    }
}

/* Only what every algorithm must wait for: a part that moves no data may not wait at all. */
static Needs needs_of(const Event *event, const CommEntry *comm)
{
    const CollectiveEvent *entry = &event->collective;
    const Amount *amounts = event->data;
    const CollectiveKind kind = collective_of_call(entry->call);
    if (kind == COLL_BARRIER || entry->call == CALL_Win_fence)
        return NEEDS_ALL;
    if (entry->varies || event->data_size < sizeof *amounts || !amounts[0].count)
        return NEEDS_NOBODY;
    if (entry->flow == FLOW_FROM_ROOT)
        return NEEDS_ROOT;
    /* These need only some: the lower ranks, or the other group. */
    if (kind == COLL_SCAN || kind == COLL_EXSCAN || (comm && comm->origin.second_group))
        return NEEDS_NOBODY;
    return entry->flow == FLOW_ALL_TO_ALL || (entry->flow == FLOW_TO_ROOT && entry->member == entry->root)
               ? NEEDS_ALL
               : NEEDS_NOBODY;
}

static void note_collective(Chronicle *chronicle, const Event *event)
{
    const CollectiveEvent *entry = &event->collective;
    const CommEntry *comm = catalog_comm(chronicle->setup.catalog, entry->comm);
    const uint64_t key = (uint64_t)entry->comm << 32 | entry->ordinal;
    if (!number_at(chronicle->gatherings_by_key, key)) {
        set_number(chronicle->gatherings_by_key, key, chronicle->gatherings->len);
        g_array_append_val(chronicle->gatherings, ((CollectiveCall){.size = comm ? comm->size : 1}));
    }
    const Op op = {OP_COLLECTIVE, event->rank, .site = entry->site, .needs = needs_of(event, comm),
                   .partner = number_at(chronicle->gatherings_by_key, key)};
    if (entry->member == entry->root)
        gathering_of(chronicle, &op)->root = chronicle->ops->len;
    chronicle->loose_collectives += op.needs != NEEDS_ALL;
    g_hash_table_add(chronicle->collectives, GUINT_TO_POINTER(entry->call));
    chronicle_post(chronicle, key_of((Operation){0, entry->comm, entry->ordinal}, event->rank), op);
    chronicle->logs[event->rank].epoch++;
}

static void note_insight(Chronicle *chronicle, int rank, const InsightEvent *insight)
{
    const TimedActKind kind = insight->kind == INSIGHT_PROBED    ? ACT_SEE
                              : insight->kind == INSIGHT_CLAIMED ? ACT_CLAIM
                                                                 : ACT_LEARN;
    const uint32_t op = number_at(chronicle->ops_by_key, key_of(insight->operation, rank));
    chronicle->loose_collectives -=
        op && insight->operation.collective && op_at(chronicle, op)->needs != NEEDS_ALL;
    act(chronicle, kind, rank, op);
}

static void note_inquiry(Chronicle *chronicle, const Event *event)
{
    const InquiryEvent *asked = &event->inquiry;
    RankLog *log = &chronicle->logs[event->rank];
    const uint32_t index = chronicle->inquiries->len;
    const Awaited *awaited = event->data;
    const PastInquiry inquiry = {*asked, event->rank, chronicle->options->len,
                                 event->data_size / sizeof *awaited, .earlier = log->open_round};
    if (asked->has_ended_round) {
        close_round(chronicle, event->rank, asked);
        return;
    }
    g_array_append_val(chronicle->inquiries, inquiry);
    for (uint32_t i = 0; i < inquiry.options; i++) {
        const uint32_t op = number_at(chronicle->ops_by_key, key_of(awaited[i].operation, event->rank));
        g_array_append_val(chronicle->options, ((RequestOption){awaited[i].index, op}));
    }
    act(chronicle, ACT_INQUIRE, event->rank, index);
    chronicle->summary.gaps |= asked->is_partial ? GAP_TOO_LONG : 0;
    if (asked->has_chosen && chronicle->grounds->len)
        g_array_index(chronicle->grounds, Grounds, chronicle->grounds->len - 1).inquiry = index;
    log->open_round = asked->round ? index : 0;
    if (asked->has_succeeded)
        close_round(chronicle, event->rank, asked);
}

/* MPI lets ranks race for a file in these two ways. */
static bool leaves_file_order_open(const Chronicle *chronicle, const CallEvent *call)
{
    const CallId id = call_traits(call->call)->blocking_twin;
    if (id != CALL_File_read_shared && id != CALL_File_write_shared && id != CALL_File_set_atomicity)
        return false;
    const CommEntry *members = catalog_comm(chronicle->setup.catalog, call->comm);
    return members && members->size > 1;
}

/* What a rank then sees of the others depends on timing, and on no choice. */
static bool watches_a_window(CallId call)
{
    return call == CALL_Win_sync || call == CALL_Win_test || call == CALL_Win_allocate_shared;
}

static void note_call(Chronicle *chronicle, int rank, const CallEvent *call)
{
    Summary *summary = &chronicle->summary;
    summary->calls += call_traits(call->call)->communicates;
    summary->gaps |= call->call == CALL_Cancel ? GAP_CANCEL : 0;
    summary->gaps |= leaves_file_order_open(chronicle, call) ? GAP_FILE_ORDER : 0;
    summary->gaps |= watches_a_window(call->call) ? GAP_WINDOW_POLLING : 0;
    summary->fingerprint =
        mix(summary->fingerprint, chronicle_site_key(chronicle, call->site) + (uint64_t)rank);
}

static void note_step(Chronicle *chronicle, const Event *event)
{
    if (event->kind == EVENT_SEND)
        g_hash_table_add(chronicle->sizes, GSIZE_TO_POINTER(event->send.send.bytes));
    if (event->kind == EVENT_SEND && !event->send.send.collective)
        note_send(chronicle, event->rank, &event->send);
    else if (event->kind == EVENT_RECEIVE && !event->receive.receive.collective)
        chronicle_post(chronicle, event->receive.receive.id,
                       op_of(OP_RECEIVE, event->rank, &event->receive.receive));
    else if (event->kind == EVENT_MATCH)
        note_match(chronicle, &event->match);
    else if (event->kind == EVENT_COLLECTIVE)
        note_collective(chronicle, event);
    else if (event->kind == EVENT_CHOICE)
        note_choice(chronicle, event->rank, &event->choice);
    else if (event->kind == EVENT_INSIGHT)
        note_insight(chronicle, event->rank, &event->insight);
    else if (event->kind == EVENT_INQUIRY)
        note_inquiry(chronicle, event);
    else
        turns_observe(chronicle, event);
}

/* A rank may have crashed just because its test had failed. */
static void end(Chronicle *chronicle, Outcome outcome)
{
    chronicle->summary.outcome = outcome;
    for (int rank = 0; rank < chronicle->ranks && outcome != OUTCOME_DEADLOCK && outcome != OUTCOME_LIVELOCK;
         rank++) {
        InquiryEvent last = inquiry_at(chronicle, chronicle->logs[rank].open_round)->event;
        last.failures = POLLS_ALL_FAIL;
        close_round(chronicle, rank, &last);
    }
}

void chronicle_observe(Chronicle *chronicle, const Event *event)
{
    if (event->kind == EVENT_BEGIN) {
        chronicle->summary.ranks = chronicle->ranks = event->begin.ranks;
        chronicle->logs = g_new0(RankLog, chronicle->ranks);
    } else if (event->kind == EVENT_SITE) {
        set_number(chronicle->site_keys, event->site.id, site_key(event));
    } else if (event->kind == EVENT_CALL) {
        note_call(chronicle, event->rank, &event->call);
    } else if (event->kind == EVENT_QUESTION) {
        exempt(chronicle, &event->question);
    } else if (event->kind == EVENT_END) {
        end(chronicle, event->end.outcome);
    } else if (chronicle->acts->len + chronicle->options->len < MOST_ACTS) {
        note_step(chronicle, event);
    } else {
        chronicle->summary.gaps |= GAP_TOO_LONG;
    }
}
