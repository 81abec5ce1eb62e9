/* One fault is one finding, however many ranks or iterations repeat it. */
#include "sim/check/internal.h"

static guint fault_hash(const void *key)
{
    const Fault *fault = key;
    return fault->kind + 31 * (fault->site ? fault->site->id : 0) +
           8191 * (fault->other_site ? fault->other_site->id : 0);
}

static gboolean fault_equal(const void *left_key, const void *right_key)
{
    const Fault *left = left_key, *right = right_key;
    return left->kind == right->kind && left->site == right->site && left->other_site == right->other_site &&
           left->detail == right->detail;
}

void ledger_init(Checker *checker)
{
    checker->findings = g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
    checker->sequences = g_array_new(FALSE, FALSE, sizeof(int64_t));
    checker->faults = g_hash_table_new_full(fault_hash, fault_equal, g_free, NULL);
}

void ledger_clear(Checker *checker)
{
    g_ptr_array_unref(checker->findings);
    g_array_unref(checker->sequences);
    g_hash_table_unref(checker->faults);
}

Finding *ledger_find(const Checker *checker, Fault fault)
{
    return g_hash_table_lookup(checker->faults, &fault);
}

void ledger_withdraw(Checker *checker, Fault fault)
{
    unsigned index;
    if (!g_ptr_array_find(checker->findings, ledger_find(checker, fault), &index))
        return;
    g_hash_table_remove(checker->faults, &fault);
    g_ptr_array_remove_index(checker->findings, index);
    g_array_remove_index(checker->sequences, index);
}

Finding *ledger_repeat(Checker *checker, Fault fault, int rank)
{
    Finding *finding = ledger_find(checker, fault);
    if (finding) {
        finding->occurrences++;
        rankset_add(&finding->ranks, rank);
    }
    return finding;
}

Finding *ledger_add_at(Checker *checker, Moment moment, Fault fault, int rank, Finding *finding)
{
    unsigned index = checker->findings->len;
    while (index && g_array_index(checker->sequences, int64_t, index - 1) > moment.sequence)
        index--;
    g_ptr_array_insert(checker->findings, (int)index, finding);
    g_array_insert_val(checker->sequences, index, moment.sequence);
    g_hash_table_insert(checker->faults, g_memdup2(&fault, sizeof fault), finding);
    finding->event = moment.position;
    rankset_add(&finding->ranks, rank);
    return finding;
}

Finding *ledger_add(Checker *checker, Fault fault, int rank, Finding *finding)
{
    return ledger_add_at(checker, checker->now, fault, rank, finding);
}
