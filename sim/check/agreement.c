/* collective-mismatch: what the members of a collective must agree on. */
#include "sim/check/amounts.h"

#include <inttypes.h>
#include <string.h>

enum { WAYS_SHOWN = 6 };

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
