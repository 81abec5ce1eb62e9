#include "sim/check/wrong_types.h"

#include "sim/check/internal.h"

static const Stack *stack_of_line(const Finding *finding, unsigned index)
{
    return ((const FindingLine *)finding->lines->pdata[index])->stack;
}

static void merge_at(Checker *checker, Finding *disagreement, const Stack *site)
{
    for (int is_warning = 0; is_warning <= 1; is_warning++) {
        const Fault fault = {FINDING_TYPE_MISMATCH, site, NULL, is_warning};
        const Finding *variable = ledger_find(checker, fault);
        if (variable && variable != disagreement) {
            finding_add_remark(disagreement, "variable", "%s", variable->message);
            ledger_withdraw(checker, fault);
        }
    }
}

void merge_wrong_types(Checker *checker)
{
    g_autoptr(GPtrArray) disagreements = g_ptr_array_new();
    for (unsigned i = 0; i < checker->findings->len; i++) {
        Finding *finding = checker->findings->pdata[i];
        const bool has_two_ends =
            finding->lines->len > 1 && stack_of_line(finding, 0) && stack_of_line(finding, 1);
        if (finding->kind == FINDING_TYPE_MISMATCH && has_two_ends)
            g_ptr_array_add(disagreements, finding);
    }
    for (unsigned i = 0; i < disagreements->len; i++)
        for (unsigned end = 0; end < 2; end++)
            merge_at(checker, disagreements->pdata[i], stack_of_line(disagreements->pdata[i], end));
}
