#include "sim/check/sieve.h"

static Fate fate_of(Sieve sieve, const Finding *finding)
{
    if (!checks_include(sieve.disabled, finding->kind))
        return FATE_DISABLED;
    return suppressions_cover(sieve.suppressions, finding) ? FATE_SUPPRESSED : FATE_KEPT;
}

Fate sieve_fate_of_kind(Sieve sieve, FindingKind kind)
{
    g_autoptr(GPtrArray) no_lines = g_ptr_array_new();
    return fate_of(sieve, &(Finding){kind, .lines = no_lines});
}

/* The others leave the run as it was. */
static bool may_end_run(const Finding *finding)
{
    const CheckSet harmless = CHECK_BIT(FINDING_REQUEST_LEAK) | CHECK_BIT(FINDING_UNMATCHED_MESSAGE);
    return finding->severity == SEVERITY_ERROR && !(CHECK_BIT(finding->kind) & (harmless | MEMORY_CHECKS));
}

/* The last that may have ended the run, unless one that stays says why it ended. */
static Finding *indispensable(Sieve sieve, const GPtrArray *findings)
{
    Finding *last = NULL;
    for (unsigned i = 0; i < findings->len; i++) {
        if (!may_end_run(findings->pdata[i]))
            continue;
        last = findings->pdata[i];
        if (fate_of(sieve, last) == FATE_KEPT)
            return NULL;
    }
    return last;
}

int sieve_findings(Sieve sieve, GPtrArray *findings, Outcome outcome)
{
    const bool has_stopped_short =
        outcome != OUTCOME_COMPLETED && outcome != OUTCOME_INTERRUPTED && outcome != OUTCOME_UNFINISHED;
    Finding *ending = has_stopped_short ? indispensable(sieve, findings) : NULL;
    if (ending)
        finding_add_remark(ending, "shown", "although it is %s, because the run did not get to its end",
                           fate_of(sieve, ending) == FATE_DISABLED ? "disabled" : "suppressed");
    int suppressed = 0;
    for (unsigned i = findings->len; i-- > 0;) {
        const Fate fate = findings->pdata[i] == ending ? FATE_KEPT : fate_of(sieve, findings->pdata[i]);
        suppressed += fate == FATE_SUPPRESSED;
        if (fate != FATE_KEPT)
            g_ptr_array_remove_index(findings, i);
    }
    return suppressed;
}
