/* Pairs up the members' collective calls: the nth of each on a communicator belong together. */
#include "sim/check/gathering.h"

#include "sim/base/list.h"

#include <string.h>

typedef struct Collectives {
    GHashTable *open; /* of Gathering, by communicator and ordinal */
    GQueue in_order;
    GHashTable *verdicts; /* the worst Agreement so far, by communicator */
} Collectives;

gint64 collective_key(CommId comm, uint32_t ordinal)
{
    return (gint64)((uint64_t)comm << 32 | ordinal);
}

guint collective_key_hash(const void *key)
{
    const uint64_t value = *(const uint64_t *)key;
    return (guint)(value + 65599 * (value >> 32));
}

static void free_gathering(void *value)
{
    Gathering *gathering = value;
    g_ptr_array_unref(gathering->entries);
    rankset_clear(&gathering->absent);
    g_free(gathering);
}

Collectives *collectives_new(void)
{
    Collectives *collectives = g_new0(Collectives, 1);
    collectives->open = g_hash_table_new_full(collective_key_hash, g_int64_equal, free_gathering, NULL);
    collectives->verdicts = g_hash_table_new(NULL, NULL);
    return collectives;
}

void collectives_free(Collectives *collectives)
{
    g_hash_table_unref(collectives->open);
    g_hash_table_unref(collectives->verdicts);
    g_free(collectives);
}

static Gathering *find_gathering(const Checker *checker, CommId comm, uint32_t ordinal)
{
    const gint64 key = collective_key(comm, ordinal);
    return g_hash_table_lookup(checker->collectives->open, &key);
}

static Agreement verdict_on(const Checker *checker, CommId comm)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(checker->collectives->verdicts, GUINT_TO_POINTER(comm)));
}

bool collectives_mismatch_on(const Checker *checker, CommId comm)
{
    return verdict_on(checker, comm) != AGREED;
}

static void set_verdict(Checker *checker, CommId comm, Agreement verdict)
{
    if (verdict > verdict_on(checker, comm))
        g_hash_table_insert(checker->collectives->verdicts, GUINT_TO_POINTER(comm), GINT_TO_POINTER(verdict));
}

static void judge(Checker *checker, const Gathering *gathering)
{
    if (verdict_on(checker, gathering->comm) != DERAILED)
        set_verdict(checker, gathering->comm, check_agreement(checker, gathering));
}

static void audit_if_agreed(Checker *checker, const Gathering *gathering)
{
    if (verdict_on(checker, gathering->comm) == AGREED)
        audit_call(checker, gathering);
}

void check_collective(Checker *checker, const Event *event)
{
    Collectives *collectives = checker->collectives;
    const CollectiveEvent *call = &event->collective;
    const CommEntry *members = catalog_comm(checker->catalog, call->comm);
    if (!members || !entry_is_sound(event, members))
        return;

    Gathering *gathering = find_gathering(checker, call->comm, call->ordinal);
    if (!gathering) {
        gathering = g_new(Gathering, 1);
        *gathering = (Gathering){collective_key(call->comm, call->ordinal), call->comm, members,
                                 .entries = g_ptr_array_new_with_free_func(g_free)};
        g_hash_table_add(collectives->open, gathering);
        list_append(&collectives->in_order, &gathering->link, gathering);
    }
    Entry *entry = g_malloc(sizeof *entry + event->data_size);
    entry->call = *call;
    entry->call.op.name[sizeof call->op.name - 1] = '\0';
    entry->rank = event->rank;
    entry->own = entry_own_group(call, members);
    entry->peers = entry_peers(call, members);
    entry->addressees = entry_addressees(call, members);
    entry->data_size = event->data_size;
    if (event->data_size)
        memcpy(entry->amounts, event->data, event->data_size);
    g_ptr_array_add(gathering->entries, entry);
    gathering->latest = checker->now;

    if (gathering->entries->len == (unsigned)members->size) {
        judge(checker, gathering);
        audit_if_agreed(checker, gathering);
        g_queue_unlink(&collectives->in_order, &gathering->link);
        g_hash_table_remove(collectives->open, gathering);
    }
}

static void find_absent(Gathering *gathering)
{
    g_autofree bool *has_entered = g_new0(bool, gathering->members->size);
    for (unsigned i = 0; i < gathering->entries->len; i++)
        has_entered[((const Entry *)gathering->entries->pdata[i])->call.member] = true;
    for (int member = 0; member < gathering->members->size; member++)
        if (!has_entered[member])
            rankset_add(&gathering->absent, gathering->members->ranks[member]);
}

const RankSet *collectives_absent(const Checker *checker, CommId comm, uint32_t ordinal)
{
    const Gathering *gathering = find_gathering(checker, comm, ordinal);
    return gathering ? &gathering->absent : NULL;
}

/* Its members got through it all the same, as a root of a small broadcast can. */
static void report_absence(Checker *checker, const Gathering *gathering)
{
    const Entry *first = gathering->entries->pdata[0];
    const Fault fault = {FINDING_COLLECTIVE_MISMATCH, .site = stack_of(checker, first->call.site)};
    const int absentee = rankset_first(&gathering->absent);
    const RankRecord *record = &checker->ranks[absentee];
    if (record->exit.stage != STAGE_FINALIZED || ledger_repeat(checker, fault, first->rank))
        return;
    g_autofree char *absent = rankset_phrase(&gathering->absent);
    g_autofree char *comm = phrase_comm(checker, gathering->comm);
    Finding *finding = finding_new(fault.kind, "rank %d %s %s on %s, but %s never did", first->rank,
                                   is_start(&first->call) ? "started the request from" : "called",
                                   call_name(first->call.call), comm, absent);
    add_entries(checker, finding, gathering);
    ledger_add_at(checker, gathering->latest, fault, first->rank, finding);
}

void check_unfinished_collectives(Checker *checker)
{
    FOR_EACH_LINK(link, &checker->collectives->in_order) {
        Gathering *gathering = link->data;
        find_absent(gathering);
        judge(checker, gathering);
        if (checker->end.outcome == OUTCOME_COMPLETED && verdict_on(checker, gathering->comm) != DERAILED) {
            report_absence(checker, gathering);
            set_verdict(checker, gathering->comm, DERAILED);
        }
        audit_if_agreed(checker, gathering);
    }
}
