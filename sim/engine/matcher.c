#include "sim/engine/matcher.h"

#include "sim/base/chains.h"
#include "sim/base/list.h"
#include "sim/base/spares.h"

typedef struct {
    uint64_t context; /* the communicator, with its collectives kept apart from the program's messages */
    int64_t tag;
    int32_t source;
} Pattern;

/* The receives posted with one pattern, and the messages that fit it, each oldest first. A message is in two
 * bins: that of its source and tag, and that of its source and any tag. An empty bin does not exist. */
typedef struct Bin {
    Chained chained;
    Pattern pattern;
    GQueue receives, messages;
    GList sender_link;
} Bin;

enum { BY_TAG, BY_SENDER };

struct Matcher {
    Chooser *chooser;
    MatchFunction *on_match;
    Chains bins;
    GQueue senders; /* the any-tag bins that hold messages */
    GQueue posted;
    unsigned posted_with_wildcards;
    uint64_t arrivals;
    /* A policy has passed over a message that fits a posted receive. Otherwise no such pair is ever queued.
     */
    bool deferring;
    GPtrArray *candidates; /* scratch: of Message */
};

static uint32_t pattern_hash(Pattern pattern)
{
    return chains_hash(chains_hash((uint32_t)pattern.source, pattern.context), (uint64_t)pattern.tag);
}

static Pattern pattern_of(const TransferInfo *info, int32_t source, int64_t tag)
{
    return (Pattern){2 * (uint64_t)info->comm + (info->collective != 0), tag, source};
}

static bool has_wildcard(const TransferInfo *receive)
{
    return receive->peer == ANY_RANK || receive->tag == ANY_TAG;
}

Matcher *matcher_new(Chooser *chooser, MatchFunction *on_match)
{
    Matcher *matcher = spare_take(sizeof *matcher);
    *matcher = (Matcher){chooser, on_match, .candidates = g_ptr_array_new()};
    return matcher;
}

void matcher_free(Matcher *matcher)
{
    chains_clear(&matcher->bins, spare_give_back);
    g_ptr_array_unref(matcher->candidates);
    spare_give_back(matcher);
}

const GQueue *matcher_posted(const Matcher *matcher)
{
    return &matcher->posted;
}

/* ---- The queues ---- */

static Bin *find_bin(const Matcher *matcher, Pattern pattern)
{
    FOR_EACH_CHAINED(Bin, bin, &matcher->bins, pattern_hash(pattern))
        if (bin->pattern.tag == pattern.tag && bin->pattern.source == pattern.source &&
            bin->pattern.context == pattern.context)
            return bin;
    return NULL;
}

static Bin *open_bin(Matcher *matcher, Pattern pattern)
{
    Bin *bin = find_bin(matcher, pattern);
    if (!bin) {
        bin = spare_take(sizeof *bin);
        *bin = (Bin){.pattern = pattern};
        chains_add(&matcher->bins, &bin->chained, pattern_hash(pattern));
    }
    return bin;
}

static void close_bin_if_empty(Matcher *matcher, Bin *bin)
{
    if (bin->receives.length || bin->messages.length)
        return;
    chains_remove(&matcher->bins, &bin->chained);
    spare_give_back(bin);
}

static void queue_receive(Matcher *matcher, Transfer *receive)
{
    receive->bin = open_bin(matcher, pattern_of(&receive->info, receive->info.peer, receive->info.tag));
    list_append(&receive->bin->receives, &receive->bin_link, receive);
    list_append(&matcher->posted, &receive->posted_link, receive);
    matcher->posted_with_wildcards += has_wildcard(&receive->info);
}

static void unqueue_receive(Matcher *matcher, Transfer *receive)
{
    list_remove(&receive->bin->receives, &receive->bin_link);
    close_bin_if_empty(matcher, g_steal_pointer(&receive->bin));
    list_remove(&matcher->posted, &receive->posted_link);
    matcher->posted_with_wildcards -= has_wildcard(&receive->info);
}

static void queue_message(Matcher *matcher, Message *message)
{
    const TransferInfo *info = &message->info;
    message->bins[BY_TAG] = open_bin(matcher, pattern_of(info, info->rank, info->tag));
    Bin *sender = message->bins[BY_SENDER] = open_bin(matcher, pattern_of(info, info->rank, ANY_TAG));
    if (!sender->messages.length)
        list_append(&matcher->senders, &sender->sender_link, sender);
    for (int index = BY_TAG; index <= BY_SENDER; index++)
        list_append(&message->bins[index]->messages, &message->bin_links[index], message);
}

static void unqueue_message(Matcher *matcher, Message *message)
{
    if (message->bins[BY_SENDER]->messages.length == 1)
        list_remove(&matcher->senders, &message->bins[BY_SENDER]->sender_link);
    for (int index = BY_TAG; index <= BY_SENDER; index++) {
        list_remove(&message->bins[index]->messages, &message->bin_links[index]);
        close_bin_if_empty(matcher, g_steal_pointer(&message->bins[index]));
    }
}

/* ---- Candidates ---- */

static Transfer *first_receive_for(const Matcher *matcher, const Message *message)
{
    const TransferInfo *info = &message->info;
    const Pattern fitting[] = {pattern_of(info, info->rank, info->tag), pattern_of(info, info->rank, ANY_TAG),
                               pattern_of(info, ANY_RANK, info->tag), pattern_of(info, ANY_RANK, ANY_TAG)};
    Transfer *first = NULL;
    for (size_t i = 0; i < (matcher->posted_with_wildcards ? G_N_ELEMENTS(fitting) : 1); i++) {
        const Bin *bin = find_bin(matcher, fitting[i]);
        Transfer *receive = bin ? list_first(&bin->receives) : NULL;
        if (receive && (!first || receive->info.id < first->info.id))
            first = receive;
    }
    return first;
}

static Message *first_message_for(const Matcher *matcher, const TransferInfo *wanted, int32_t source)
{
    const Bin *bin = find_bin(matcher, pattern_of(wanted, source, wanted->tag));
    return bin ? list_first(&bin->messages) : NULL;
}

static void add_candidate(Matcher *matcher, const TransferInfo *wanted, int32_t source,
                          const Transfer *posted)
{
    Message *message = first_message_for(matcher, wanted, source);
    if (message && (!matcher->deferring || first_receive_for(matcher, message) == posted))
        g_ptr_array_add(matcher->candidates, message);
}

static int by_sender(const void *left, const void *right)
{
    return (*(Message *const *)left)->info.rank - (*(Message *const *)right)->info.rank;
}

/* `posted` is the queued receive that asks; NULL for one that comes after all those queued, as a probe does.
 */
static bool find_candidates(Matcher *matcher, const TransferInfo *wanted, const Transfer *posted)
{
    if (!matcher->senders.length)
        return false;
    g_ptr_array_set_size(matcher->candidates, 0);
    if (wanted->peer != ANY_RANK) {
        add_candidate(matcher, wanted, wanted->peer, posted);
    } else {
        const uint64_t context = pattern_of(wanted, ANY_RANK, ANY_TAG).context;
        FOR_EACH_LINK(link, &matcher->senders) {
            const Bin *sender = link->data;
            if (sender->pattern.context == context)
                add_candidate(matcher, wanted, sender->pattern.source, posted);
        }
        g_ptr_array_sort(matcher->candidates, by_sender);
    }
    return matcher->candidates->len > 0;
}

/* Returns NULL if the policy defers. */
static Message *choose_among(Chooser *chooser, const TransferInfo *wanted, uint32_t ordinal,
                             Message *const *messages, int count)
{
    if (wanted->peer != ANY_RANK)
        return messages[0];
    g_autofree int32_t *senders = g_new(int32_t, count);
    const Message *earliest = messages[0], *latest = messages[0];
    for (int i = 0; i < count; i++) {
        senders[i] = messages[i]->info.rank;
        if (messages[i]->arrival < earliest->arrival)
            earliest = messages[i];
        if (messages[i]->arrival > latest->arrival)
            latest = messages[i];
    }
    const int32_t pick = chooser_choose(chooser, (Choice){CHOICE_MATCH, wanted->rank, ordinal, wanted->site,
                                                          wanted, senders, count, earliest->info.rank,
                                                          .latest = latest->info.rank, .messages = messages});
    for (int i = 0; i < count; i++)
        if (senders[i] == pick)
            return messages[i];
    return NULL;
}

static Message *choose_candidate(Matcher *matcher, const TransferInfo *wanted, uint32_t ordinal)
{
    return choose_among(matcher->chooser, wanted, ordinal, (Message **)matcher->candidates->pdata,
                        (int)matcher->candidates->len);
}

bool matcher_has_candidate(Matcher *matcher, const TransferInfo *probe)
{
    return find_candidates(matcher, probe, NULL);
}

Message *matcher_choose(Matcher *matcher, const TransferInfo *probe)
{
    return find_candidates(matcher, probe, NULL) ? choose_candidate(matcher, probe, 0) : NULL;
}

/* ---- Matching ---- */

/* While a policy defers, any change may free messages that waited behind the deferred receive,
 * so each match starts the search again. */
void matcher_reconsider(Matcher *matcher)
{
    if (!matcher->deferring)
        return;
    bool still_deferring = false;
    for (GList *link = matcher->posted.head; link;) {
        Transfer *receive = link->data;
        link = link->next;
        if (!find_candidates(matcher, &receive->info, receive))
            continue;
        Message *message = choose_candidate(matcher, &receive->info, receive->wildcard);
        still_deferring = !message;
        if (!message)
            continue;
        unqueue_receive(matcher, receive);
        unqueue_message(matcher, message);
        matcher->on_match(receive, message);
        link = matcher->posted.head;
    }
    matcher->deferring = still_deferring;
}

void matcher_post(Matcher *matcher, Transfer *receive)
{
    if (receive->info.peer == ANY_RANK)
        receive->wildcard = chooser_reserve(matcher->chooser, receive->info.rank, CHOICE_MATCH);
    if (!find_candidates(matcher, &receive->info, NULL)) {
        queue_receive(matcher, receive);
        return;
    }
    Message *message = choose_candidate(matcher, &receive->info, receive->wildcard);
    if (!message) {
        queue_receive(matcher, receive);
        matcher->deferring = true;
        return;
    }
    unqueue_message(matcher, message);
    matcher->on_match(receive, message);
}

void matcher_arrive(Matcher *matcher, Message *message)
{
    message->arrival = ++matcher->arrivals;
    Transfer *receive = first_receive_for(matcher, message);
    const bool has_rivals =
        receive && matcher->deferring &&
        (receive->info.peer == ANY_RANK || first_message_for(matcher, &receive->info, receive->info.peer));
    if (receive && !has_rivals &&
        choose_among(matcher->chooser, &receive->info, receive->wildcard, &message, 1) == message) {
        unqueue_receive(matcher, receive);
        matcher->on_match(receive, message);
        return;
    }
    queue_message(matcher, message);
    if (has_rivals)
        matcher_reconsider(matcher);
    else if (receive)
        matcher->deferring = true;
}

void matcher_remove_receive(Matcher *matcher, Transfer *receive)
{
    unqueue_receive(matcher, receive);
    matcher_reconsider(matcher);
}

void matcher_remove_message(Matcher *matcher, Message *message)
{
    unqueue_message(matcher, message);
    matcher_reconsider(matcher);
}
