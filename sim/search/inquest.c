#include "sim/search/inquest.h"

enum {
    QUICK_POLLS = 50000, /* a blocked run with a polling rank ends after these */
    OVERDUE_FACTOR = 50, /* times the default run */
    LEAST_OVERDUE_US = 3000000,
    MOST_WITNESSES = 32,
};

/* One fault, while it is being shrunk. */
typedef struct {
    Inquest *inquest;
    Symptom symptom;
    Likeness likeness; /* of a divergence */
    int64_t deadline;
} Suspicion;

static bool can_compare(const Inquest *inquest, const Account *account)
{
    return account->summary.outcome == OUTCOME_COMPLETED && !account_failure(account) &&
           inquest->discoveries->usual->summary.outcome == OUTCOME_COMPLETED;
}

static Divergence divergence_of(const Inquest *inquest, const Account *account)
{
    return can_compare(inquest, account)
               ? divergence_between(inquest->quest->masks, inquest->discoveries->usual->products,
                                    account->products)
               : (Divergence){LIKENESS_SAME, 0};
}

/* A wild clock shows most at once. But where it trips a timeout of the program's, it would mask all that
 * follows. */
static void learn_clock(Inquest *inquest, const Plan *plan, const Account *account)
{
    static const SimTime JITTERS[] = {3 * SECOND, 20 * MICROSECOND};
    g_autoptr(Plan) skewed = plan_copy(plan);
    g_autoptr(Account) again = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(JITTERS); i++) {
        skewed->temper.clock_jitter = JITTERS[i];
        g_clear_pointer(&again, account_free);
        again = crew_run(&inquest->quest->crew, skewed, inquest->limits,
                         g_get_monotonic_time() + inquest->shrinking_left);
        if (!again || (can_compare(inquest, again) && again->summary.calls == account->summary.calls))
            break;
    }
    if (again)
        masks_learn(inquest->quest->masks, account->products, again->products);
}

/* Shrinking must not slip from a divergence to a timing that has not been seen to move yet. */
static Account *rerun(void *state, const Plan *plan)
{
    const Suspicion *suspicion = state;
    Inquest *inquest = suspicion->inquest;
    if (g_get_monotonic_time() >= suspicion->deadline)
        return NULL;
    Account *account = crew_run(&inquest->quest->crew, plan, inquest->limits, suspicion->deadline);
    if (account && suspicion->symptom.kind == FINDING_DIVERGENCE &&
        divergence_of(inquest, account).likeness != LIKENESS_SAME)
        learn_clock(inquest, plan, account);
    return account;
}

static bool is_known(const Inquest *inquest, const Symptom *symptom)
{
    return g_hash_table_contains(inquest->known, GSIZE_TO_POINTER(symptom->signature));
}

/* Where ranks stand still shifts with the schedule, so any new standstill is taken for the same one. */
static bool shows_fault(void *state, const Account *account)
{
    const Suspicion *suspicion = state;
    const Symptom *wanted = &suspicion->symptom;
    if (account->summary.is_blocked || account->summary.status > STATUS_FOUND)
        return false;
    if (wanted->kind == FINDING_DIVERGENCE &&
        divergence_of(suspicion->inquest, account).likeness == suspicion->likeness)
        return true;
    for (unsigned i = 0; i < account->symptoms->len; i++) {
        const Symptom *symptom = &g_array_index(account->symptoms, Symptom, i);
        if (symptom->signature == wanted->signature ||
            (is_standstill(symptom->kind) && is_standstill(wanted->kind) &&
             !is_known(suspicion->inquest, symptom)))
            return true;
    }
    return false;
}

static bool is_new(Inquest *inquest, uint64_t signature)
{
    return g_hash_table_add(inquest->known, GSIZE_TO_POINTER(signature));
}

/* An error that the program always has, and lives through, must not hide one that takes a search to find. */
static void add_witness(Inquest *inquest, Witness witness, const Account *account)
{
    witness.run = inquest->discoveries->coverage.runs;
    const bool is_lived_with =
        account_failure(inquest->discoveries->usual) && account->summary.outcome == OUTCOME_COMPLETED;
    inquest->has_failure |= witness.symptom.fails_run && !is_lived_with;
    g_ptr_array_add(inquest->discoveries->witnesses, g_memdup2(&witness, sizeof witness));
}

/* A warning leaves most of the time to an error that may follow. */
static Suspicion suspect(Inquest *inquest, Symptom symptom)
{
    const int64_t share = symptom.fails_run && !inquest->quest->finds_all ? 1 : 3;
    return (Suspicion){inquest, symptom,
                       .deadline = g_get_monotonic_time() + inquest->shrinking_left / share};
}

static Ordeal ordeal_of(Suspicion *suspicion)
{
    return (Ordeal){rerun, shows_fault, suspicion, suspicion->inquest->quest->usual_eager_limit,
                    suspicion->inquest->quest->fixes_buffering};
}

static Essence shrink_in_time(Suspicion *suspicion, const Plan *plan, const Account *account,
                              const Plan *guess)
{
    const int64_t start = g_get_monotonic_time();
    const Ordeal ordeal = ordeal_of(suspicion);
    const Essence essence = shrink(&ordeal, plan, account, guess);
    suspicion->inquest->shrinking_left -=
        MIN(g_get_monotonic_time() - start, suspicion->inquest->shrinking_left / 2);
    suspicion->inquest->discoveries->coverage.unconfirmed += !essence.plan && !essence.is_artefact;
    return essence;
}

/* ---- Findings ---- */

bool inquest_knows_failure(const Inquest *inquest, const Account *account)
{
    return account_failure(account) && is_known(inquest, account_failure(account));
}

static void judge_symptoms(Inquest *inquest, const Plan *plan, const Account *account, const Plan *guess)
{
    /* The replay of a run's first failure shows the rest of its findings too. */
    const Symptom *symptom = NULL;
    for (unsigned i = 0; i < account->symptoms->len; i++) {
        const Symptom *each = &g_array_index(account->symptoms, Symptom, i);
        const bool is_idle_rule = each->kind == FINDING_SCENARIO && each->severity != SEVERITY_ERROR;
        if (!is_known(inquest, each) && !is_idle_rule && (!symptom || each->fails_run > symptom->fails_run))
            symptom = each;
    }
    if (!symptom)
        return;
    Suspicion suspicion = suspect(inquest, *symptom);
    Essence essence = shrink_in_time(&suspicion, plan, account, guess);
    /* An error that does not come again has still happened; but a run may be slow just once. */
    if (!essence.plan && symptom->fails_run && !account->summary.is_overdue &&
        !account->summary.has_unmet_pins)
        essence.plan = plan_new((Temper){0}, NULL);
    if (!essence.plan)
        return;
    is_new(inquest, symptom->signature);
    add_witness(inquest, (Witness){*symptom, essence, .is_overdue = account->summary.is_overdue}, account);
}

/* ---- Divergence ---- */

/* Unless all are wanted, one of each severity is enough. */
static Symptom symptom_of_divergence(const Inquest *inquest, Divergence divergence, const Plan *plan)
{
    const Severity severity = divergence.likeness == LIKENESS_DIFFERENT ? SEVERITY_ERROR
                              : plan->setup && !plan->pins->len         ? SEVERITY_NOTE
                                                                        : SEVERITY_WARNING;
    const uint64_t place = inquest->quest->finds_all && severity == SEVERITY_ERROR ? divergence.signature : 0;
    return (Symptom){FINDING_DIVERGENCE, severity, inquest->quest->fails_on[severity], mix(place, severity),
                     ""};
}

static bool is_known_divergence(const Inquest *inquest, Divergence divergence, const Plan *plan)
{
    return divergence.likeness == LIKENESS_SAME ||
           g_hash_table_contains(
               inquest->known, GSIZE_TO_POINTER(symptom_of_divergence(inquest, divergence, plan).signature));
}

static void judge_products(Inquest *inquest, const Plan *plan, const Account *account, const Plan *guess)
{
    if (is_known_divergence(inquest, divergence_of(inquest, account), plan))
        return;
    g_autoptr(Plan) usual = plan_new((Temper){0}, NULL);
    if (!inquest->has_learnt_clock)
        learn_clock(inquest, usual, inquest->discoveries->usual);
    inquest->has_learnt_clock = true;
    if (!is_known_divergence(inquest, divergence_of(inquest, account), plan))
        learn_clock(inquest, plan, account);
    const Divergence divergence = divergence_of(inquest, account);
    if (is_known_divergence(inquest, divergence, plan))
        return;

    Suspicion suspicion = suspect(inquest, symptom_of_divergence(inquest, divergence, plan));
    suspicion.likeness = divergence.likeness;
    const Essence essence = shrink_in_time(&suspicion, plan, account, guess);
    /* Shrinking may show that the algorithm alone was the cause. */
    const Symptom symptom = symptom_of_divergence(inquest, divergence, essence.plan ? essence.plan : plan);
    if (is_new(inquest, symptom.signature) && essence.plan)
        add_witness(inquest, (Witness){symptom, .essence = essence}, account);
    else if (essence.plan)
        plan_free(essence.plan);
}

void inquest_judge(Inquest *inquest, const Plan *plan, const Account *account, const Plan *guess)
{
    const bool is_full = inquest->discoveries->witnesses->len >= MOST_WITNESSES;
    if (account->summary.is_blocked || (is_full && inquest->has_failure))
        return;
    judge_symptoms(inquest, plan, account, guess);
    judge_products(inquest, plan, account, guess);
}

void inquest_open(Inquest *inquest, const Quest *quest, Discoveries *discoveries)
{
    const Account *usual = discoveries->usual;
    discoveries->overdue_after = LEAST_OVERDUE_US + OVERDUE_FACTOR * usual->summary.microseconds;
    *inquest = (Inquest){quest,
                         discoveries,
                         {discoveries->overdue_after, QUICK_POLLS},
                         g_hash_table_new(NULL, NULL),
                         .shrinking_left = MAX(quest->shrinking_time, 4 * usual->summary.microseconds)};
    for (unsigned i = 0; i < usual->symptoms->len; i++)
        is_new(inquest, g_array_index(usual->symptoms, Symptom, i).signature);
    if (!usual->symptoms->len)
        return;
    const Symptom *failure = account_failure(usual);
    Suspicion suspicion = suspect(inquest, failure ? *failure : g_array_index(usual->symptoms, Symptom, 0));
    const Ordeal ordeal = ordeal_of(&suspicion);
    add_witness(inquest, (Witness){suspicion.symptom, .essence = shrink_default(&ordeal, usual)}, usual);
}

void inquest_close(Inquest *inquest)
{
    g_hash_table_unref(inquest->known);
}
