/* collective-mismatch: what the members of a collective must agree on. */
#include "sim/check/gathering.h"

#include "sim/coll/edge.h"
#include "sim/coll/problem.h"

#include <inttypes.h>
#include <string.h>

enum { WAYS_SHOWN = 6 };

/* Two entries that disagree, and a headline that says how. */
typedef struct {
    const Entry *left, *right;
    char *headline;
    char *left_text, *right_text; /* if only these two are at odds */
} Quarrel;

static const Entry *entry_at(const Gathering *gathering, unsigned index)
{
    return gathering->entries->pdata[index];
}

/* NULL where that side is not significant. */
static const Amount *sent_to(const Entry *entry, int block)
{
    return entry->call.sends ? &entry->amounts[entry->call.sends > 1 ? block : 0] : NULL;
}

static const Amount *expected_from(const Entry *entry, int block)
{
    return entry->call.receives ? &entry->amounts[entry->call.sends + (entry->call.receives > 1 ? block : 0)]
                                : NULL;
}

static bool is_among(int member, MemberRun run)
{
    return member >= run.first && member < run.first + run.size;
}

static int index_in_group(const Entry *entry)
{
    return entry->call.member - entry->own.first;
}

/* ---- Describing ---- */

static char *phrase_op(const Checker *checker, const OpInfo *op)
{
    const Stack *function = stack_of(checker, op->function);
    if (*op->name)
        return g_strdup(op->name);
    return g_strdup_printf(
        "%s()%s",
        function && function->frames[0].function ? function->frames[function->depth - 1].function : "user",
        op->commutes ? "" : " (not commutative)");
}

static void append_item(GString *text, char *item)
{
    g_string_append_printf(text, "%s%s", text->len ? ", " : "", item);
    g_free(item);
}

/* As the program gave it. */
static char *phrase_root(const Entry *entry)
{
    const CollectiveEvent *call = &entry->call;
    if (call->root == NULL_RANK)
        return g_strdup("root MPI_PROC_NULL");
    return is_among(call->root, entry->peers) ? g_strdup_printf("root %d", call->root - entry->peers.first)
                                              : g_strdup("root MPI_ROOT");
}

static char *phrase_entry(const Checker *checker, const Entry *entry)
{
    const CollectiveEvent *call = &entry->call;
    const Amount *sent = sent_to(entry, 0), *expected = expected_from(entry, 0);
    GString *text = g_string_new(NULL);
    if (!call->varies && (sent || expected))
        append_item(text, phrase_amount(checker, sent ? *sent : *expected));
    if (!call->varies && sent && expected &&
        (sent->count != expected->count || sent->type != expected->type)) {
        g_autofree char *amount = phrase_amount(checker, *expected);
        append_item(text, g_strdup_printf("receiving %s", amount));
    }
    if (*call->op.name || call->op.function)
        append_item(text, phrase_op(checker, &call->op));
    if (call->root != NO_RANK)
        append_item(text, phrase_root(entry));
    return g_string_free(text, FALSE);
}

static FindingLine *add_entry(const Checker *checker, Finding *finding, const char *label, const Entry *entry,
                              const char *text)
{
    return finding_add_site(finding, label, entry->rank, call_name(entry->call.call), text,
                            stack_of(checker, entry->call.site));
}

static void add_to_its_way(const Checker *checker, Finding *finding, const Entry *entry, RankSet *unshown)
{
    g_autofree char *text = phrase_entry(checker, entry);
    for (unsigned i = 0; i < finding->lines->len; i++) {
        FindingLine *line = finding->lines->pdata[i];
        if (line->stack == stack_of(checker, entry->call.site) && g_str_equal(line->text, text) &&
            g_str_equal(line->call, call_name(entry->call.call))) {
            rankset_add(&line->ranks, entry->rank);
            return;
        }
    }
    if (finding->lines->len < WAYS_SHOWN)
        add_entry(checker, finding, "call", entry, text);
    else
        rankset_add(unshown, entry->rank);
}

void add_entries(const Checker *checker, Finding *finding, const Gathering *gathering)
{
    g_auto(RankSet) unshown = {0};
    for (unsigned i = 0; i < gathering->entries->len; i++)
        add_to_its_way(checker, finding, entry_at(gathering, i), &unshown);
    if (rankset_size(&unshown)) {
        g_autofree char *ranks = rankset_phrase(&unshown);
        finding_add_remark(finding, "also", "%s, in yet other ways", ranks);
    }
}

/* ---- Comparing ---- */

static char *quarrel_over_call(const Entry *left, const Entry *right)
{
    const CallId one = left->call.call, other = right->call.call;
    if (one == other)
        return NULL;
    const CallTraits *first = call_traits(one), *second = call_traits(other);
    const char *hint = first->form == FORM_PERSISTENT || second->form == FORM_PERSISTENT
                           ? "; a persistent collective matches only its like"
                           : "; blocking and nonblocking collectives never match";
    return g_strdup_printf("rank %d called %s where rank %d called %s%s", left->rank, call_name(one),
                           right->rank, call_name(other),
                           first->blocking_twin == second->blocking_twin ? hint : "");
}

/* MPI_PROC_NULL says that the root is another of the member's own group. */
static bool roots_agree(const Entry *left, const Entry *right)
{
    const int root = left->call.root;
    if (right->call.root != NULL_RANK)
        return root == right->call.root;
    return root == NULL_RANK ? left->own.first == right->own.first
                             : is_among(root, right->own) && root != right->call.member;
}

static char *quarrel_over_root(const Gathering *gathering, const Entry *left, const Entry *right)
{
    if (roots_agree(left, right))
        return NULL;
    g_autofree char *one = phrase_root(left);
    g_autofree char *other = phrase_root(right);
    const char *call = call_name(left->call.call);
    if (!gathering->members->origin.second_group)
        return g_strdup_printf("%s has %s on rank %d, but %s on rank %d", call, one, left->rank, other,
                               right->rank);
    return g_strdup_printf("%s has %s on rank %d and %s on rank %d, which is in the %s group", call, one,
                           left->rank, other, right->rank,
                           left->own.first == right->own.first ? "same" : "other");
}

static char *quarrel_over_op(const Checker *checker, const Entry *left, const Entry *right)
{
    const OpInfo *one = &left->call.op, *other = &right->call.op;
    if (right->call.root == NULL_RANK ||
        (g_str_equal(one->name, other->name) && one->function == other->function &&
         !one->commutes == !other->commutes))
        return NULL;
    g_autofree char *one_name = phrase_op(checker, one);
    g_autofree char *other_name = phrase_op(checker, other);
    return g_strdup_printf("%s has the operation %s on rank %d, but %s on rank %d",
                           call_name(left->call.call), one_name, left->rank, other_name, right->rank);
}

/* Unlike a message and its receive, these must be of the very same length. */
static bool amounts_agree(const Checker *checker, const Amount *left, const Amount *right)
{
    if (!left || !right || (left->type == right->type && left->count == right->count))
        return true;
    SignatureDifference difference;
    return amount_bytes(checker, *left) == amount_bytes(checker, *right) &&
           !amounts_differ(checker, *left, *right, &difference);
}

static bool quarrel_over_amount(const Checker *checker, const Entry *left, const Amount *one,
                                const Entry *right, const Amount *other, Quarrel *quarrel)
{
    if (amounts_agree(checker, one, other))
        return false;
    g_autofree char *one_text = phrase_amount(checker, *one);
    g_autofree char *other_text = phrase_amount(checker, *other);
    const char *call = call_name(left->call.call);
    *quarrel = (Quarrel){left, right, NULL, NULL, NULL};
    if (left->call.varies || left->call.flow == FLOW_NEIGHBOURS || left == right ||
        left->own.first != right->own.first) {
        quarrel->headline = g_strdup_printf("in %s, rank %d sends %s to rank %d, which expects %s", call,
                                            left->rank, one_text, right->rank, other_text);
        quarrel->left_text = g_strdup_printf("%s to rank %d", one_text, right->rank);
        quarrel->right_text = g_strdup_printf("%s from rank %d", other_text, left->rank);
    } else {
        quarrel->headline = g_strdup_printf("%s has %s on rank %d, but %s on rank %d", call, one_text,
                                            left->rank, other_text, right->rank);
    }
    return true;
}

static bool quarrel_over_pair(const Checker *checker, const Entry *sender, const Entry *receiver,
                              Quarrel *quarrel)
{
    return is_among(receiver->call.member, sender->addressees) &&
           quarrel_over_amount(checker, sender, sent_to(sender, index_in_group(receiver)), receiver,
                               expected_from(receiver, index_in_group(sender)), quarrel);
}

/* What the others are held to. Within one group that is the first; between two, one that sends. */
static const Entry *model_for(const Gathering *gathering, MemberRun group)
{
    const Entry *model = NULL;
    for (unsigned i = 0; i < gathering->entries->len; i++) {
        const Entry *entry = entry_at(gathering, i);
        if (!gathering->members->origin.second_group ||
            (entry->call.sends && entry->addressees.first == group.first))
            return entry;
        if (!model && entry->call.receives && entry->own.first == group.first)
            model = entry;
    }
    return model;
}

/* All the blocks that are bound for this group must be alike. */
static bool quarrel_over_uniform_amounts(const Checker *checker, const Gathering *gathering, MemberRun group,
                                         Quarrel *quarrel)
{
    const Entry *first = model_for(gathering, group);
    if (!first)
        return false;
    const Amount *model = first->call.sends && first->addressees.first == group.first
                              ? sent_to(first, 0)
                              : expected_from(first, 0);
    for (unsigned i = 0; i < gathering->entries->len; i++) {
        const Entry *entry = entry_at(gathering, i);
        if (quarrel_over_pair(checker, entry, entry, quarrel) ||
            (entry->addressees.first == group.first &&
             quarrel_over_amount(checker, first, model, entry, sent_to(entry, 0), quarrel)) ||
            (entry->own.first == group.first &&
             quarrel_over_amount(checker, first, model, entry, expected_from(entry, 0), quarrel)))
            return true;
    }
    return false;
}

static Amount whole_input(const Entry *entry)
{
    Amount whole = {.type = entry->amounts[0].type};
    for (int block = 0; block < entry->addressees.size; block++)
        whole.count += sent_to(entry, block)->count;
    return whole;
}

/* In a reduce-scatter between groups, each divides the other's vector as it divides its own. */
static bool quarrel_over_vectors(const Checker *checker, const Gathering *gathering, Quarrel *quarrel)
{
    const Entry *first = entry_at(gathering, 0);
    if (collective_of_call(first->call.call) != COLL_REDUCE_SCATTER)
        return false;
    for (unsigned i = 1; i < gathering->entries->len; i++) {
        const Entry *other = entry_at(gathering, i);
        if (other->own.first != first->own.first && first->call.sends && other->call.sends) {
            const Amount sent = whole_input(first), expected = whole_input(other);
            return quarrel_over_amount(checker, first, &sent, other, &expected, quarrel);
        }
    }
    return false;
}

/* Only a root has the side that others lack, so pairs without it are skipped at once. */
static bool quarrel_over_varied_amounts(const Checker *checker, const Gathering *gathering, Quarrel *quarrel)
{
    const bool from_root = entry_at(gathering, 0)->call.flow == FLOW_FROM_ROOT;
    for (unsigned i = 0; i < gathering->entries->len; i++) {
        const Entry *hub = entry_at(gathering, i);
        for (unsigned k = 0;
             (from_root ? hub->call.sends : hub->call.receives) && k < gathering->entries->len; k++) {
            const Entry *spoke = entry_at(gathering, k);
            if (quarrel_over_pair(checker, from_root ? hub : spoke, from_root ? spoke : hub, quarrel))
                return true;
        }
    }
    return false;
}

/* An edge's value is its block. In a grid, what leaves as block s arrives as block s ^ 1. */
static void list_edges(const Entry *entry, const Entry *const *by_member, GArray *sent, GArray *expected)
{
    const Neighbours neighbours = entry_data(&entry->call, entry->amounts).neighbours;
    const int member = entry->call.member;
    for (int block = 0; block < neighbours.outdegree; block++)
        if (neighbours.destinations[block] != NULL_RANK && by_member[neighbours.destinations[block]])
            edges_add(sent, (Edge){member, neighbours.destinations[block], block, block});
    for (int block = 0; block < neighbours.indegree; block++)
        if (neighbours.sources[block] != NULL_RANK && by_member[neighbours.sources[block]])
            edges_add(expected, (Edge){neighbours.sources[block], member, block ^ neighbours.is_grid, block});
}

/* Only the two ends of an edge need agree, even where a member's own blocks are all alike. */
static bool quarrel_over_edges(const Checker *checker, const Gathering *gathering, Quarrel *quarrel)
{
    g_autofree const Entry **by_member = g_new0(const Entry *, gathering->members->size);
    for (unsigned i = 0; i < gathering->entries->len; i++)
        by_member[entry_at(gathering, i)->call.member] = entry_at(gathering, i);
    g_autoptr(GArray) sent = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_autoptr(GArray) expected = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (unsigned i = 0; i < gathering->entries->len; i++)
        list_edges(entry_at(gathering, i), by_member, sent, expected);

    Edge unpaired; /* which the topology's constructor has reported */
    if (edges_find_unpaired(sent, expected, &unpaired))
        return false;
    for (unsigned i = 0; i < sent->len; i++) {
        const Edge edge = edge_at(sent, i);
        const Entry *sender = by_member[edge.from], *receiver = by_member[edge.to];
        if (quarrel_over_amount(checker, sender, sent_to(sender, edge.value), receiver,
                                expected_from(receiver, edge_at(expected, i).value), quarrel))
            return true;
    }
    return false;
}

static bool quarrel_over_amounts(const Checker *checker, const Gathering *gathering, Quarrel *quarrel)
{
    const Entry *first = entry_at(gathering, 0);
    if (first->call.flow == FLOW_NEIGHBOURS)
        return quarrel_over_edges(checker, gathering, quarrel);
    if (first->call.varies ? quarrel_over_varied_amounts(checker, gathering, quarrel)
                           : quarrel_over_uniform_amounts(checker, gathering, first->peers, quarrel))
        return true;
    return gathering->members->origin.second_group &&
           ((!first->call.varies && quarrel_over_uniform_amounts(checker, gathering, first->own, quarrel)) ||
            quarrel_over_vectors(checker, gathering, quarrel));
}

/* One that names the root, if any does. */
static const Entry *first_with_a_part(const Gathering *gathering)
{
    for (unsigned i = 0; i < gathering->entries->len; i++)
        if (entry_at(gathering, i)->call.root != NULL_RANK)
            return entry_at(gathering, i);
    return entry_at(gathering, 0);
}

static Agreement find_quarrel(const Checker *checker, const Gathering *gathering, Quarrel *quarrel)
{
    const Entry *first = quarrel->left = entry_at(gathering, 0);
    for (unsigned i = 1; i < gathering->entries->len; i++)
        if ((quarrel->headline = quarrel_over_call(first, quarrel->right = entry_at(gathering, i))))
            return DERAILED;
    first = quarrel->left = first_with_a_part(gathering);
    for (unsigned i = 0; i < gathering->entries->len; i++)
        if ((quarrel->headline =
                 quarrel_over_root(gathering, first, quarrel->right = entry_at(gathering, i))) ||
            (quarrel->headline = quarrel_over_op(checker, first, quarrel->right)))
            return DISAGREED;
    return quarrel_over_amounts(checker, gathering, quarrel) ? DISAGREED : AGREED;
}

static void report(Checker *checker, const Gathering *gathering, const Quarrel *quarrel)
{
    const Position left = {quarrel->left->rank, stack_of(checker, quarrel->left->call.site)};
    const Position right = {quarrel->right->rank, stack_of(checker, quarrel->right->call.site)};
    const Fault fault = {FINDING_COLLECTIVE_MISMATCH, left.stack, right.stack, 0};
    if (ledger_repeat(checker, fault, right.rank))
        return;
    Finding *finding = finding_new(fault.kind, "%s", quarrel->headline);
    if (quarrel->left_text) {
        add_entry(checker, finding, "sends", quarrel->left, quarrel->left_text);
        add_entry(checker, finding, "expects", quarrel->right, quarrel->right_text);
    } else {
        add_entries(checker, finding, gathering);
    }
    g_autofree char *comm = phrase_comm(checker, gathering->comm);
    const CollectiveEvent *call = &quarrel->left->call;
    finding_add_remark(finding, "which", "%s number %" PRIu32 " on %s",
                       is_start(call) ? "start" : "collective", call->ordinal, comm);
    if (gathering->members->origin.second_group && !roots_agree(quarrel->left, quarrel->right))
        finding_add_remark(finding, "rule",
                           "the root passes MPI_ROOT, the rest of its group MPI_PROC_NULL, and the other "
                           "group the root's rank within its group");
    ledger_add_at(checker, gathering->latest, fault, right.rank, finding);
    history_explain(checker->history, finding, left, right);
}

static int by_rank(const void *left, const void *right)
{
    return (*(Entry *const *)left)->rank - (*(Entry *const *)right)->rank;
}

void entries_sort(const Gathering *gathering)
{
    g_ptr_array_sort(gathering->entries, by_rank);
}

static void quarrel_clear(Quarrel *quarrel)
{
    g_free(quarrel->headline);
    g_free(quarrel->left_text);
    g_free(quarrel->right_text);
    *quarrel = (Quarrel){0};
}

Agreement check_agreement(Checker *checker, const Gathering *gathering)
{
    Quarrel quarrel = {0};
    if (find_quarrel(checker, gathering, &quarrel) == AGREED)
        return AGREED;
    quarrel_clear(&quarrel);
    entries_sort(gathering);
    const Agreement agreement = find_quarrel(checker, gathering, &quarrel);
    if (agreement != AGREED)
        report(checker, gathering, &quarrel);
    quarrel_clear(&quarrel);
    return agreement;
}
