/* deadlock and livelock: who waits for whom, where, and what nearly let them go on. */
#include "sim/base/text.h"
#include "sim/check/internal.h"
#include "sim/coll/entry.h"

#include <inttypes.h>

enum { CYCLE_STEPS_SHOWN = 4, GROUPS_SHOWN = 8, REQUESTS_SHOWN = 4 };

/* Every stuck rank waits for someone, so following one wait from each must come round. */
typedef struct {
    int *ranks;
    int length;
} Cycle;

static const PendingEvent *first_awaited(const RankRecord *record)
{
    const PendingEvent *wildcard = NULL;
    FOR_EACH_PENDING(pending, record) {
        if (pending->awaited && pending->transfer.peer != ANY_RANK)
            return pending;
        if (pending->awaited && !wildcard)
            wildcard = pending;
    }
    return wildcard;
}

static bool is_finalizing(const RankRecord *record)
{
    return record->is_stuck && record->stuck.kind == STUCK_FINALIZING;
}

/* By another rank's epoch on a window. A message that it waits for is the nearer cause. */
static bool is_obstructed(const Checker *checker, const RankRecord *record)
{
    return record->is_stuck && !is_finalizing(record) && record->obstacle.window && !first_awaited(record) &&
           is_rank(checker, record->obstacle.culprit);
}

/* A rank that has given up is less likely to be the one that a wildcard lacks, and least so one that is
 * waiting for just anybody itself. */
static int unlikeliness(const RankRecord *record)
{
    const PendingEvent *awaited = first_awaited(record);
    return awaited && awaited->transfer.peer == ANY_RANK ? 2 : is_finalizing(record);
}

static int likely_sender(const Checker *checker, const TransferInfo *receive)
{
    const CommEntry *comm = catalog_comm(checker->catalog, receive->comm);
    const MemberRun peers = comm ? peers_of_transfer(receive, comm) : (MemberRun){0};
    int sender = receive->rank, least = INT_MAX;
    for (int member = peers.first; member < peers.first + peers.size && least > 0; member++) {
        const int rank = comm->ranks[member];
        if (rank != receive->rank && unlikeliness(&checker->ranks[rank]) < least) {
            sender = rank;
            least = unlikeliness(&checker->ranks[rank]);
        }
    }
    return sender;
}

/* NO_RANK if it polls for nothing that we know of. */
static int waits_for(const Checker *checker, int rank, int first_waiting)
{
    const RankRecord *record = &checker->ranks[rank];
    if (is_finalizing(record))
        return first_waiting;
    if (is_obstructed(checker, record))
        return record->obstacle.culprit;
    const PendingEvent *awaited = record->is_stuck ? first_awaited(record) : NULL;
    if (!awaited)
        return NO_RANK;
    const TransferInfo *transfer = &awaited->transfer;
    const RankSet *absent = collectives_absent(checker, transfer->comm, transfer->collective);
    if (absent)
        return rankset_first(absent);
    const int peer = transfer->peer == ANY_RANK ? likely_sender(checker, transfer) : transfer->peer;
    return is_rank(checker, peer) ? peer : NO_RANK;
}

/* Returns the rank at which the chain from `start` ends or comes round. */
static int follow_waits(const Checker *checker, int start, Cycle *cycle)
{
    g_autofree int *step_of = g_new0(int, checker->rank_count); /* from 1 */
    int *path = g_new0(int, checker->rank_count), length = 0, rank = start, next = start;
    for (; next != NO_RANK && !step_of[next]; next = waits_for(checker, rank, start)) {
        path[length++] = rank = next;
        step_of[rank] = length;
    }
    const int lead_in = next == NO_RANK ? length : step_of[next] - 1;
    for (int i = lead_in; i < length; i++)
        path[i - lead_in] = path[i];
    *cycle = (Cycle){path, length - lead_in};
    return rank;
}

/* ---- The report ---- */

static void append_wait(GString *text, const Checker *checker, int rank, int next)
{
    const RankRecord *record = &checker->ranks[rank];
    const PendingEvent *awaited = first_awaited(record);
    const char *verb = is_finalizing(record)                 ? "waits in MPI_Finalize"
                       : record->stuck.kind == STUCK_POLLING ? "polls"
                                                             : "waits";
    if (awaited && awaited->transfer.peer == ANY_RANK && next != rank)
        g_string_append_printf(text, " %s for any rank, such as rank %d", verb, next);
    else
        g_string_append_printf(text, next == rank ? " %s for itself" : " %s for rank %d", verb, next);
}

static void add_cycle(const Checker *checker, Finding *finding, Cycle cycle)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < cycle.length; i++) {
        if (cycle.length > CYCLE_STEPS_SHOWN && i == 2) {
            i = cycle.length - 1;
            g_string_append_printf(text, ", and so on through %d ranks, until rank %d", cycle.length,
                                   cycle.ranks[i]);
        } else {
            g_string_append_printf(text, i ? ", which" : "rank %d", cycle.ranks[i]);
        }
        append_wait(text, checker, cycle.ranks[i], cycle.ranks[(i + 1) % cycle.length]);
    }
    if (cycle.length)
        finding_add_remark(finding, "cycle", "%s", text->str);
}

static char *phrase_awaited(const Checker *checker, const PendingEvent *awaited)
{
    const TransferInfo *transfer = &awaited->transfer;
    g_autofree char *text = phrase_transfer(checker, transfer, awaited->role);
    const RankSet *absent = collectives_absent(checker, transfer->comm, transfer->collective);
    if (!absent)
        return g_steal_pointer(&text);
    g_autofree char *ranks = rankset_phrase(absent);
    return g_strdup_printf("%s, without %s", text, ranks);
}

/* A line that stands for several ranks gives the first one's details, and says so if the others' differ. */
static void join_line(FindingLine *line, int rank, const char *text, GHashTable *attributed)
{
    const bool differs =
        line->text && !rankset_contains(&line->ranks, rank) && g_strcmp0(line->text, text) != 0;
    if (differs && g_hash_table_add(attributed, line)) {
        g_autofree char *details = line->text;
        line->text = g_strdup_printf("rank %d: %s", line->rank, details);
    }
    rankset_add(&line->ranks, rank);
}

typedef struct {
    const Checker *checker;
    Finding *finding;
    GHashTable *attributed;
    bool *is_shown;
} Listing;

/* Takes over the text, which may be NULL. */
static void list_site(Listing *listing, unsigned first, const char *label, int rank, CallId call, SiteId site,
                      char *details)
{
    const Stack *stack = stack_of(listing->checker, site);
    g_autofree char *text = details;
    FindingLine *line = find_site(listing->finding, first, label, call_name(call), stack);
    if (line)
        join_line(line, rank, text, listing->attributed);
    else if (listing->finding->lines->len <= first + REQUESTS_SHOWN)
        finding_add_site(listing->finding, label, rank, call_name(call), text, stack);
}

static bool is_own_call(const Checker *checker, const RankRecord *record, const PendingEvent *pending)
{
    return pending->transfer.call == record->stuck.call &&
           stack_of(checker, pending->transfer.site) == stack_of(checker, record->stuck.site);
}

static char *phrase_obstacle(const ObstacleEvent *obstacle)
{
    if (obstacle->kind == OBSTACLE_LOCK)
        return g_strdup_printf("%s lock on rank %d",
                               obstacle->wanted.kind == EPOCH_EXCLUSIVE ? "an exclusive" : "a shared",
                               obstacle->target);
    return g_strdup_printf("rank %d has not called %s", obstacle->culprit,
                           obstacle->kind == OBSTACLE_POST ? "MPI_Win_post for it"
                           : obstacle->held.call           ? "MPI_Win_complete"
                                                           : "MPI_Win_start and MPI_Win_complete");
}

static void list_epochs(Listing *listing, unsigned first, int rank)
{
    const RankRecord *record = &listing->checker->ranks[rank];
    const ObstacleEvent *obstacle = &record->obstacle;
    if (obstacle->wanted.call != record->stuck.call)
        list_site(listing, first, "  for", rank, obstacle->wanted.call, obstacle->wanted.site, NULL);
    if (!obstacle->held.call)
        return;
    const bool is_lock = obstacle->kind == OBSTACLE_LOCK;
    list_site(listing, first, is_lock ? "  held by" : "  open", obstacle->culprit, obstacle->held.call,
              obstacle->held.site,
              is_lock ? g_strdup(obstacle->held.kind == EPOCH_EXCLUSIVE ? "exclusive" : "shared") : NULL);
}

static void list_rank(Listing *listing, unsigned first, int rank)
{
    const Checker *checker = listing->checker;
    const RankRecord *record = &checker->ranks[rank];
    const PendingEvent *awaited = first_awaited(record);
    list_site(listing, first, record->stuck.kind == STUCK_POLLING ? "polls" : "waits", rank,
              record->stuck.call, record->stuck.site,
              is_obstructed(checker, record)                     ? phrase_obstacle(&record->obstacle)
              : awaited && is_own_call(checker, record, awaited) ? phrase_awaited(checker, awaited)
                                                                 : NULL);
    if (is_obstructed(checker, record))
        list_epochs(listing, first, rank);
    FOR_EACH_PENDING(pending, record)
        if (pending->awaited && !is_own_call(listing->checker, record, pending))
            list_site(listing, first, "  for", rank, pending->transfer.call, pending->transfer.site,
                      phrase_awaited(checker, pending));
    listing->is_shown[rank] = true;
}

/* Lists all the ranks that are stuck where this one is. */
static void list_group(Listing *listing, int leader)
{
    const Checker *checker = listing->checker;
    const StuckEvent *model = &checker->ranks[leader].stuck;
    const unsigned first = listing->finding->lines->len;
    for (int rank = 0; rank < checker->rank_count; rank++) {
        const RankRecord *record = &checker->ranks[rank];
        if (record->is_stuck && record->stuck.call == model->call && record->stuck.kind == model->kind &&
            stack_of(checker, record->stuck.site) == stack_of(checker, model->site))
            list_rank(listing, first, rank);
    }
}

static void add_groups(const Checker *checker, Finding *finding, Cycle cycle)
{
    g_autoptr(GHashTable) attributed = g_hash_table_new(NULL, NULL);
    g_autofree bool *is_shown = g_new0(bool, checker->rank_count);
    g_auto(RankSet) unshown = {0};
    Listing listing = {checker, finding, attributed, is_shown};
    for (int i = 0, groups = 0; i < cycle.length + checker->rank_count; i++) {
        const int rank = i < cycle.length ? cycle.ranks[i] : i - cycle.length;
        if (!checker->ranks[rank].is_stuck || is_shown[rank])
            continue;
        if (groups++ < GROUPS_SHOWN)
            list_group(&listing, rank);
        else
            rankset_add(&unshown, rank);
    }
    if (rankset_size(&unshown)) {
        g_autofree char *ranks = rankset_phrase(&unshown);
        finding_add_remark(finding, "also", "%s, at yet other places", ranks);
    }
}

static void add_buffering(const Checker *checker, Finding *finding, Cycle cycle)
{
    for (int i = 0; i < cycle.length; i++) {
        const PendingEvent *send = first_awaited(&checker->ranks[cycle.ranks[i]]);
        if (!send || send->role != ROLE_SEND || send->synchronous || send->transfer.collective ||
            is_finalizing(&checker->ranks[cycle.ranks[(i + 1) % cycle.length]]))
            continue;
        const bool is_within_host =
            checker->ranks[cycle.ranks[i]].host == checker->ranks[cycle.ranks[(i + 1) % cycle.length]].host;
        const int64_t bytes = send->transfer.bytes,
                      eager_limit = settings_eager_limit(&checker->settings, is_within_host);
        g_autofree char *limit = size_format(eager_limit);
        const bool is_steered = eager_limit > 0 && bytes <= eager_limit;
        finding_add_remark(finding, "note",
                           "a send of %" PRId64 " byte%s is not buffered %s%s, so it waits for its receive; "
                           "MPI never promises buffering",
                           bytes, plural(bytes),
                           is_steered ? (checker->settings.playback.keeps_waits ? "in the recorded run"
                                                                                : "under this scenario")
                                      : "at the eager limit of ",
                           is_steered ? "" : limit);
        return;
    }
}

static void add_parting(const Checker *checker, Finding *finding, Cycle cycle)
{
    for (int i = 0; i < cycle.length; i++) {
        const int rank = cycle.ranks[i], next = cycle.ranks[(i + 1) % cycle.length];
        const Position here = {rank, stack_of(checker, checker->ranks[rank].stuck.site)};
        const Position there = {next, stack_of(checker, checker->ranks[next].stuck.site)};
        if (here.stack != there.stack) {
            history_explain(checker->history, finding, here, there);
            return;
        }
    }
}

static Finding *headline(const Checker *checker, Cycle cycle, const RankSet *waiting)
{
    g_auto(RankSet) named = {0};
    int finalizing = NO_RANK;
    for (int i = 0; i < cycle.length; i++) {
        if (is_finalizing(&checker->ranks[cycle.ranks[i]]))
            finalizing = cycle.ranks[i];
        else
            rankset_add(&named, cycle.ranks[i]);
    }
    if (checker->end.outcome == OUTCOME_LIVELOCK) {
        rankset_clear(&named);
        for (int rank = 0; rank < checker->rank_count; rank++)
            if (checker->ranks[rank].is_stuck && checker->ranks[rank].stuck.kind == STUCK_POLLING)
                rankset_add(&named, rank);
    }
    const RankSet *subject = rankset_size(&named) ? &named : waiting;
    g_autofree char *ranks = rankset_phrase(subject);
    const char *ending = rankset_size(subject) == 1 ? "s" : "";
    if (checker->end.outcome == OUTCOME_LIVELOCK)
        return finding_new(FINDING_LIVELOCK, "%s poll%s for ever, while nothing else can move", ranks,
                           ending);
    if (finalizing != NO_RANK)
        return finding_new(FINDING_DEADLOCK, "%s wait%s for rank %d, which has reached MPI_Finalize", ranks,
                           ending, finalizing);
    return finding_new(FINDING_DEADLOCK, "%s wait%s for %s", ranks, ending,
                       !cycle.length       ? "ever"
                       : cycle.length == 1 ? "itself"
                                           : "each other");
}

/* ---- Standstills that follow from another finding ---- */

static bool follows_from_mismatch(const Checker *checker)
{
    for (int rank = 0; rank < checker->rank_count; rank++)
        FOR_EACH_PENDING(pending, &checker->ranks[rank])
            if (pending->awaited && pending->transfer.collective &&
                collectives_mismatch_on(checker, pending->transfer.comm))
                return true;
    return false;
}

static void blame_early_exit(Checker *checker, int rank, const RankSet *waiting)
{
    Finding *finding = checker->ranks[rank].exit_finding;
    if (!finding) {
        finding = finding_new(FINDING_CALL_ORDER, "rank %d ended without calling MPI_Init", rank);
        finding_add_site(finding, "exit", rank, NULL, NULL,
                         stack_of(checker, checker->ranks[rank].exit.site));
        ledger_add(checker, (Fault){FINDING_CALL_ORDER, .detail = -1}, rank, finding);
    }
    g_autofree char *ranks = rankset_phrase(waiting);
    finding_add_remark(finding, "effect", "%s waited for ever", ranks);
}

void check_standstill(Checker *checker)
{
    g_auto(RankSet) waiting = {0};
    for (int rank = 0; rank < checker->rank_count; rank++)
        if (checker->ranks[rank].is_stuck && !is_finalizing(&checker->ranks[rank]))
            rankset_add(&waiting, rank);
    if (!rankset_size(&waiting) || follows_from_mismatch(checker) || audit_explains_standstill(checker))
        return;

    Cycle cycle;
    const int first = rankset_first(&waiting), last = follow_waits(checker, first, &cycle);
    g_autofree int *path = cycle.ranks;
    if (checker->ranks[last].has_exited) {
        blame_early_exit(checker, last, &waiting);
        return;
    }
    Finding *finding = headline(checker, cycle, &waiting);
    add_cycle(checker, finding, cycle);
    add_groups(checker, finding, cycle);
    g_auto(RankSet) in_cycle = {0};
    for (int i = 0; i < cycle.length; i++)
        rankset_add(&in_cycle, cycle.ranks[i]);
    add_near_misses(checker, finding, NULL, &in_cycle);
    add_parting(checker, finding, cycle);
    add_buffering(checker, finding, cycle);
    if (finding->kind == FINDING_LIVELOCK)
        finding_add_remark(finding, "note",
                           "a loop that would end after more than %" PRId64
                           " fruitless polls needs a higher --poll-limit",
                           checker->settings.poll_limit);
    ledger_add(checker, (Fault){.kind = finding->kind}, first, finding);
}
