#include "sim/check/amounts.h"

#include "sim/coll/edge.h"
#include "sim/coll/problem.h"

static int index_in_group(const Entry *entry)
{
    return entry->call.member - entry->own.first;
}

/* Unlike a message and its receive, these must be of the very same length. */
static bool amounts_agree(const Checker *checker, const Amount *left, const Amount *right)
{
    if (left->type == right->type && left->count == right->count)
        return true;
    SignatureDifference difference;
    return amount_bytes(checker, *left) == amount_bytes(checker, *right) &&
           !amounts_differ(checker, *left, *right, &difference);
}

static bool quarrel_over_amount(const Checker *checker, const Entry *left, const Amount *one,
                                const Entry *right, const Amount *other, Quarrel *quarrel)
{
    if (!one || !other || amounts_agree(checker, one, other))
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

bool quarrel_over_amounts(const Checker *checker, const Gathering *gathering, Quarrel *quarrel)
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
