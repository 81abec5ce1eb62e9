/* The other ways that each decision of a run could have gone. */
#include "sim/search/internal.h"

/* Messages that one wildcard may look past, from one sender. */
enum { LONGEST_LOOK = 4096 };

/* A receive or a probe, as it looks for a message. */
typedef struct {
    int rank;
    CommId comm;
    int32_t source;
    int64_t tag;
    SiteId site;
    uint32_t time;     /* it cannot have what was taken before this */
    uint32_t learnt;   /* nor what was sent because of its result */
    const Op *message; /* which it took, if its sender can tell */
} Seeker;

/* One sender's messages to one rank, in order, without those that no later seeker can have. */
typedef struct {
    uint32_t first, last;
} Lane;

typedef struct {
    Chronicle *chronicle;
    GArray *rivals;
    GArray **lanes; /* by receiver */
} Survey;

static void open_lanes(Survey *survey)
{
    const Chronicle *chronicle = survey->chronicle;
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    survey->lanes = g_new0(GArray *, chronicle->ranks);
    for (int rank = 0; rank < chronicle->ranks; rank++)
        survey->lanes[rank] = g_array_new(FALSE, FALSE, sizeof(Lane));
    for (uint32_t index = 1; index < chronicle->ops->len; index++) {
        const Op *send = op_at(chronicle, index);
        if (send->kind != OP_SEND)
            continue;
        GArray *lanes = survey->lanes[send->peer];
        void *ends = GSIZE_TO_POINTER((size_t)send->rank * (size_t)chronicle->ranks + (size_t)send->peer);
        const unsigned place = GPOINTER_TO_UINT(g_hash_table_lookup(places, ends));
        if (place) {
            Lane *lane = &g_array_index(lanes, Lane, place - 1);
            lane->last = op_at(chronicle, lane->last)->next_in_lane = index;
        } else {
            g_array_append_val(lanes, ((Lane){index, index}));
            g_hash_table_insert(places, ends, GUINT_TO_POINTER(lanes->len));
        }
    }
}

static bool comes_too_late(const Chronicle *chronicle, const Seeker *seeker, const Op *send)
{
    const Op *taken = seeker->message;
    return causality_follows(chronicle, send, seeker->rank, seeker->learnt) ||
           (taken && taken->is_rendezvous && causality_follows(chronicle, send, taken->rank, taken->learnt));
}

/* A rank's seekers must come in the order of their times. */
static const Op *seek_in(const Survey *survey, const Seeker *seeker, Lane *lane)
{
    Chronicle *chronicle = survey->chronicle;
    uint32_t *link = &lane->first;
    for (int looked = 0; *link;) {
        Op *send = op_at(chronicle, *link);
        if (send->taken < seeker->time) {
            *link = send->next_in_lane;
            continue;
        }
        if ((seeker->source != ANY_RANK && seeker->source != send->rank) ||
            comes_too_late(chronicle, seeker, send))
            break;
        if (envelope_fits(send, seeker->comm, seeker->source, seeker->tag))
            return send;
        if (++looked == LONGEST_LOOK) {
            chronicle->summary.gaps |= GAP_TOO_LONG;
            break;
        }
        link = &send->next_in_lane;
    }
    return NULL;
}

/* A message that was in fact received at another site, or across a collective, was meant for something else.
 */
static Rival rival_message(const Chronicle *chronicle, const Seeker *seeker, const Op *send, const Op *taken)
{
    const SiteId meant_for = send->partner ? op_at(chronicle, send->partner)->site : 0;
    const SiteId used_by = taken && taken->partner ? op_at(chronicle, taken->partner)->site : 0;
    const bool is_foreign = meant_for != used_by || (taken && taken->epoch != send->epoch);
    uint64_t novelty =
        mix(chronicle_site_key(chronicle, seeker->site), chronicle_site_key(chronicle, send->site));
    novelty = mix(mix(novelty, chronicle_site_key(chronicle, meant_for)), is_foreign);
    return (Rival){send->rank, send->rank, mix(novelty, taken && taken->bytes != send->bytes), is_foreign};
}

static Seeker seeker_of_probe(const PastInquiry *inquiry)
{
    const InquiryEvent *probe = &inquiry->event;
    return (Seeker){inquiry->rank, probe->comm,   probe->source, probe->tag,
                    probe->site,   inquiry->time, inquiry->time, NULL};
}

static Seeker seeker_of_receive(const Chronicle *chronicle, const Op *receive)
{
    const Op *message = receive->partner ? op_at(chronicle, receive->partner) : NULL;
    return (Seeker){receive->rank, receive->comm,        receive->peer,   receive->tag,
                    receive->site, receive->posted.time, receive->learnt, message};
}

static void add_senders(const Survey *survey, const Seeker *seeker, int32_t pick)
{
    GArray *lanes = survey->lanes[seeker->rank];
    g_autofree const Op **sends = g_new(const Op *, lanes->len);
    const Op *taken = NULL;
    for (unsigned i = 0; i < lanes->len; i++)
        if ((sends[i] = seek_in(survey, seeker, &g_array_index(lanes, Lane, i))) && sends[i]->rank == pick)
            taken = sends[i];
    for (unsigned i = 0; i < lanes->len; i++) {
        if (!sends[i] || sends[i] == taken)
            continue;
        const Rival rival = rival_message(survey->chronicle, seeker, sends[i], taken);
        g_array_append_val(survey->rivals, rival);
    }
}

static bool is_allowed(const Chronicle *chronicle, const PastInquiry *inquiry, const RequestOption *option)
{
    return !option->op || causality_allows(chronicle, op_at(chronicle, option->op), inquiry->time);
}

static void add_requests(const Survey *survey, const PastInquiry *inquiry, const Decision *decision)
{
    const RequestOption *options = options_of(survey->chronicle, inquiry);
    for (const RequestOption *option = options; option < options + inquiry->options; option++)
        if (option->index != decision->pin.pick && is_allowed(survey->chronicle, inquiry, option))
            g_array_append_val(survey->rivals,
                               ((Rival){option->index, option->index, decision->site, false}));
}

/* Whether a test that failed could have succeeded. */
static bool could_succeed(const Survey *survey, const PastInquiry *inquiry, Rival *rival)
{
    const Chronicle *chronicle = survey->chronicle;
    GArray *lanes = survey->lanes[inquiry->rank];
    const Seeker probe = seeker_of_probe(inquiry);
    *rival = (Rival){.novelty = mix(chronicle_site_key(chronicle, probe.site), true)};
    bool has_message = false;
    for (unsigned i = 0; inquiry->event.kind == INQUIRY_PROBE && i < lanes->len && !rival->is_foreign; i++) {
        const Op *send = seek_in(survey, &probe, &g_array_index(lanes, Lane, i));
        if (send) {
            const Rival message = rival_message(chronicle, &probe, send, NULL);
            *rival = (Rival){.novelty = message.novelty, .is_foreign = true};
        }
        has_message |= send != NULL;
    }
    uint32_t allowed = 0;
    for (uint32_t i = 0; i < inquiry->options; i++)
        allowed += is_allowed(chronicle, inquiry, &options_of(chronicle, inquiry)[i]);
    return inquiry->event.kind == INQUIRY_ALL ? allowed == inquiry->options : allowed || has_message;
}

/* A round may end at any test of its first lap that could succeed, or get past all that it is known to have.
 */
static void add_endings(const Survey *survey, uint32_t last, const Decision *decision)
{
    const Chronicle *chronicle = survey->chronicle;
    uint64_t sites = 0;
    for (uint32_t index = last; index; index = inquiry_at(chronicle, index)->earlier) {
        PastInquiry inquiry = *inquiry_at(chronicle, index);
        const InquiryEvent *poll = &inquiry.event;
        Rival rival;
        if (poll->is_subsumed)
            return;
        if (!poll->is_first_visit)
            continue;
        sites = mix(sites, chronicle_site_key(chronicle, poll->site));
        if (poll->place != decision->outcome && could_succeed(survey, &inquiry, &rival)) {
            rival.pick = poll->failures;
            rival.outcome = poll->place;
            g_array_append_val(survey->rivals, rival);
        }
    }
    const int32_t barred = polls_barring((int)decision->lap);
    if (decision->outcome != OUTCOME_GAVE_UP)
        g_array_append_val(survey->rivals, ((Rival){barred, barred, sites, false}));
}

static void add_rivals(const Survey *survey, const Decision *decision, const Grounds *grounds)
{
    const Chronicle *chronicle = survey->chronicle;
    const PastInquiry *inquiry = inquiry_at(chronicle, grounds->inquiry);
    if (decision->pin.kind == CHOICE_POLLING) {
        add_endings(survey, grounds->inquiry, decision);
    } else if (decision->pin.kind == CHOICE_COMPLETION) {
        add_requests(survey, inquiry, decision);
    } else {
        const Seeker seeker = grounds->receive
                                  ? seeker_of_receive(chronicle, op_at(chronicle, grounds->receive))
                                  : seeker_of_probe(inquiry);
        add_senders(survey, &seeker, decision->pin.pick);
    }
}

static uint32_t time_of(const Chronicle *chronicle, unsigned decision)
{
    const Grounds *grounds = &g_array_index(chronicle->grounds, Grounds, decision);
    return grounds->receive ? op_at(chronicle, grounds->receive)->posted.time
                            : inquiry_at(chronicle, grounds->inquiry)->time;
}

static int by_time(const void *left, const void *right, void *chronicle)
{
    const uint32_t one = time_of(chronicle, *(const unsigned *)left),
                   other = time_of(chronicle, *(const unsigned *)right);
    return (one > other) - (one < other);
}

void rivals_find(Chronicle *chronicle, Account *account)
{
    Survey survey = {chronicle, account->rivals, NULL};
    open_lanes(&survey);
    const unsigned count = chronicle->decisions->len;
    g_autofree unsigned *order = g_new(unsigned, count);
    for (unsigned i = 0; i < count; i++)
        order[i] = i;
    g_qsort_with_data(order, (int)count, sizeof *order, by_time, chronicle);
    for (unsigned i = 0; i < count; i++) {
        Decision *decision = &g_array_index(chronicle->decisions, Decision, order[i]);
        const Grounds *grounds = &g_array_index(chronicle->grounds, Grounds, order[i]);
        decision->first_rival = account->rivals->len;
        if ((grounds->receive || grounds->inquiry) && chronicle_may_vary(chronicle, decision, grounds))
            add_rivals(&survey, decision, grounds);
        decision->rivals = account->rivals->len - decision->first_rival;
    }
    for (int rank = 0; rank < chronicle->ranks; rank++)
        g_array_unref(survey.lanes[rank]);
    g_free(survey.lanes);
    turns_find_rivals(chronicle, account->rivals);
}
