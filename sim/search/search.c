#include "sim/search/search.h"

#include "sim/search/corners.h"
#include "sim/search/decision_tree.h"
#include "sim/search/inquest.h"

#include <xxhash.h>

enum {
    SMALL_TREE = 200,   /* it is searched whole before corners of order would be through */
    LARGE_TREE = 10000, /* from here on, every other run is random */
    LEAST_AHEAD = 4,    /* runs that are ordered before their turn; more as the search goes on */
    MOST_AHEAD = 256,
    RUNS_PER_AHEAD = 8,
    MOST_UNCONFIRMED = 20,
};

typedef enum { JOB_REPEAT, JOB_CORNER, JOB_STALL, JOB_BRANCH, JOB_RANDOM } JobKind;

typedef struct {
    JobKind kind;
    Plan *plan;
    Twig *twig;
    int64_t ticket;
    bool has_quick_limit; /* on polls */
} Job;

typedef struct {
    const Quest *quest;
    Discoveries *discoveries;
    SearchCoverage *coverage;
    Inquest inquest;
    DecisionTree *tree;
    GQueue waiting, ordered; /* of Job */
    GHashTable *stalls;      /* the hashes of those that have been tried */
    int64_t orders, corners, lots;
    int branches_ordered;
    bool has_order_corners;
    const Setup *loosest; /* under which ranks leave collectives as early as they may; or NULL */
} Search;

static void job_free(void *value)
{
    Job *job = value;
    plan_free(job->plan);
    g_clear_pointer(&job->twig, twig_free);
    g_free(job);
}

static Job *job_new(JobKind kind, Plan *plan, Twig *twig)
{
    return g_memdup2(&(Job){kind, plan, .twig = twig}, sizeof(Job));
}

/* ---- What to run next ---- */

static void add_corners(Search *search, GPtrArray *corners)
{
    g_autoptr(GPtrArray) plans = corners;
    for (unsigned i = 0; i < plans->len; i++)
        if (search->corners++ % search->quest->shards == search->quest->shard)
            g_queue_push_tail(&search->waiting, job_new(JOB_CORNER, plan_copy(plans->pdata[i]), NULL));
}

static void add_stalls(Search *search, const Account *account)
{
    const Temper harsh = {!search->quest->fixes_buffering, 0, .affirmed = CHOICE_BIT(CHOICE_SYNCHRONY)};
    const Pin *first = (const void *)account->stalls->data;
    for (const Pin *end = first, *last = first + account->stalls->len; end < last; end++) {
        if (end->rank != NO_RANK)
            continue;
        /* Without pins it is a corner. */
        if (end > first &&
            g_hash_table_add(search->stalls,
                             GSIZE_TO_POINTER(XXH3_64bits(first, (size_t)(end - first) * sizeof *end)))) {
            Plan *plan = plan_new(harsh, NULL);
            g_array_append_vals(plan->pins, first, (unsigned)(end - first));
            g_queue_push_tail(&search->waiting, job_new(JOB_STALL, plan, NULL));
        }
        first = end + 1;
    }
}

static Job *branch_job(Search *search)
{
    Twig *twig = decision_tree_take(search->tree);
    search->branches_ordered += twig != NULL;
    return twig ? job_new(JOB_BRANCH, decision_tree_plan(search->tree, twig), twig) : NULL;
}

static Job *random_job(Search *search)
{
    const Quest *quest = search->quest;
    const uint64_t lot = mix(quest->seed, (uint64_t)(search->lots++ * quest->shards + quest->shard));
    return job_new(
        JOB_RANDOM,
        random_plan(quest, search->discoveries->usual, lot, decision_tree_neglected_site(search->tree, lot)),
        NULL);
}

/* Only what no tree can cover is left to chance once the tree is through. */
static Job *next_job(Search *search)
{
    const TreeState tree = decision_tree_state(search->tree);
    if (search->waiting.length)
        return g_queue_pop_head(&search->waiting);
    const bool is_large = tree.size > LARGE_TREE || tree.classes > LARGE_TREE;
    const bool is_through = !tree.waiting && !search->branches_ordered;
    if (is_through ? tree.gaps & (GAP_TOO_LONG | GAP_CANCEL | GAP_STRAYED | GAP_UNSTEERED | GAP_FILE_ORDER |
                                  GAP_WINDOW_POLLING) &&
                         search->lots < LARGE_TREE / 20
                   : is_large && search->orders % 2)
        return random_job(search);
    return branch_job(search);
}

static void order_ahead(Search *search)
{
    const Crew *crew = &search->quest->crew;
    const int64_t ahead = MIN(LEAST_AHEAD + search->coverage->runs / RUNS_PER_AHEAD, MOST_AHEAD);
    for (Job *job; search->ordered.length < ahead &&
                   search->coverage->runs + search->ordered.length < search->quest->most_runs &&
                   (job = next_job(search));) {
        job->ticket = crew->order(crew->state, job->plan, search->inquest.limits, false);
        job->has_quick_limit = search->inquest.limits.polls != 0;
        search->orders++;
        g_queue_push_tail(&search->ordered, job);
    }
}

/* ---- What a run has shown ---- */

static void note_repetition(Search *search, const Account *again)
{
    const Account *usual = search->discoveries->usual;
    Masks *masks = search->quest->masks;
    if (again->summary.outcome == OUTCOME_LIVELOCK)
        return;
    search->coverage->repeats =
        again->summary.fingerprint == usual->summary.fingerprint &&
        divergence_between(masks, usual->products, again->products).likeness == LIKENESS_SAME;
    masks_learn(masks, usual->products, again->products);
}

static void note_branch(Search *search, const Job *job, const Account *account)
{
    decision_tree_grow(search->tree, job->twig, account);
    search->branches_ordered--;
    add_stalls(search, account);
    const TreeState tree = decision_tree_state(search->tree);
    const bool is_unwieldy =
        tree.size > SMALL_TREE || search->coverage->systematic_runs > SMALL_TREE || tree.gaps;
    /* A rank's speed also decides what ranks that share files see, so with any buffering they are always
     * tried. */
    const bool is_through = !tree.waiting && !search->branches_ordered && !search->quest->fixes_buffering;
    if ((is_unwieldy || is_through) && !search->has_order_corners && !search->quest->is_narrowed) {
        search->has_order_corners = true;
        add_corners(search, corners_of_order(search->quest, search->discoveries->usual));
    }
    if (account->summary.outcome != OUTCOME_COMPLETED && !account->summary.is_blocked)
        search->coverage->gaps |= GAP_CUT_SHORT;
}

static void count(Search *search, const Job *job, bool is_blocked)
{
    SearchCoverage *coverage = search->coverage;
    Setup *setup = is_blocked ? NULL : discoveries_setup(search->discoveries, job->plan);
    if (setup && setup->is_tried)
        setup = NULL;
    if (setup)
        setup->is_tried = true;
    coverage->runs++;
    coverage->corner_runs += job->kind == JOB_REPEAT || job->kind == JOB_CORNER;
    coverage->systematic_runs += job->kind == JOB_BRANCH || job->kind == JOB_STALL;
    coverage->random_runs += job->kind == JOB_RANDOM;
}

/* An algorithm may be unable to serve a call, and a plan may keep a scenario's own pin from being met. */
static bool is_merely_infeasible(const Job *job, const Summary *summary)
{
    return summary->status == STATUS_BAD_INPUT &&
           (job->plan->setup || summary->outcome == OUTCOME_DEADLOCK || summary->outcome == OUTCOME_LIVELOCK);
}

static void take_in(Search *search, const Job *job, Account *account)
{
    Summary *summary = &account->summary;
    summary->is_blocked |= is_merely_infeasible(job, summary);
    count(search, job, summary->is_blocked);
    search->coverage->suppressed = MAX(search->coverage->suppressed, summary->suppressed);
    if (summary->status > STATUS_FOUND && !summary->is_blocked) {
        fail(&search->discoveries->error, summary->status, "in run %" G_GINT64_FORMAT " of the search: %s",
             search->coverage->runs, summary->complaint);
        return;
    }
    if (job->kind == JOB_REPEAT)
        note_repetition(search, account);
    if (job->twig)
        note_branch(search, job, account);
    g_autoptr(Plan) guess = job->twig ? decision_tree_departures(search->tree, job->twig) : NULL;
    if (guess)
        guess->setup = g_strdupv(job->plan->setup);
    inquest_judge(&search->inquest, job->plan, account, guess);
    search->coverage->classes = decision_tree_state(search->tree).classes;
}

/* A run may have stood still only because of the usual algorithms' trees, or of a loop that counts to more
 * than the search's quick limit on polls. Takes over the account, and returns the one that counts. */
static Account *look_again(Search *search, Job *job, Account *first)
{
    const Quest *quest = search->quest;
    Limits *limits = &search->inquest.limits;
    g_autoptr(Account) account = first;
    if (account->summary.is_blocked && account->summary.is_in_collective && search->loosest &&
        !job->plan->setup) {
        job->plan->setup = g_strdupv(search->loosest->words);
        g_clear_pointer(&account, account_free);
        account = crew_run(&quest->crew, job->plan, *limits, quest->deadline);
    }
    if (!account || account->summary.outcome != OUTCOME_LIVELOCK || !job->has_quick_limit ||
        (account->summary.is_blocked && limits->polls) || inquest_knows_failure(&search->inquest, account))
        return g_steal_pointer(&account);
    const int64_t deadline = MAX(quest->deadline, g_get_monotonic_time() + search->inquest.shrinking_left);
    Account *patient = crew_run(&quest->crew, job->plan, (Limits){0}, deadline);
    if (patient && patient->summary.outcome != OUTCOME_LIVELOCK)
        *limits = (Limits){limits->microseconds + patient->summary.microseconds, 0};
    return patient;
}

static bool goes_on(const Search *search)
{
    return !search->discoveries->error && (search->quest->finds_all || !search->inquest.has_failure) &&
           search->coverage->unconfirmed < MOST_UNCONFIRMED;
}

static void run_jobs(Search *search)
{
    const Quest *quest = search->quest;
    while (goes_on(search)) {
        order_ahead(search);
        Job *job = g_queue_peek_head(&search->ordered);
        g_autoptr(Account) account =
            job ? quest->crew.collect(quest->crew.state, job->ticket, quest->deadline) : NULL;
        if (!account || !(account = look_again(search, job, g_steal_pointer(&account))))
            return;
        take_in(search, job, account);
        job_free(g_queue_pop_head(&search->ordered));
        quest->show_progress(quest->state, search->coverage);
    }
}

static void sum_up(const Search *search)
{
    SearchCoverage *coverage = search->coverage;
    const TreeState tree = decision_tree_state(search->tree);
    search->discoveries->untried = decision_tree_untried_places(search->tree);
    search->discoveries->tried = decision_tree_tried_places(search->tree);
    search->discoveries->boughs = decision_tree_boughs(search->tree);
    coverage->gaps |= tree.gaps | (search->quest->is_narrowed ? GAP_NARROWED : 0);
    coverage->has_finished_tree = coverage->systematic_runs && !tree.waiting && !search->branches_ordered;
    coverage->is_exhaustive = coverage->has_finished_tree && !search->waiting.length &&
                              !search->ordered.length && !coverage->gaps && coverage->repeats &&
                              !coverage->unconfirmed && !search->discoveries->error;
}

static const Setup *add_loosest(const Quest *quest, Discoveries *discoveries)
{
    if (quest->fixes_algorithms)
        return NULL;
    const Setup loosest = {g_strdupv((char *[]){"--algorithm", "bcast=linear,reduce=linear", NULL}),
                           g_strdup("broadcasts and reductions go straight from and to the root"),
                           .is_algorithm = true};
    g_ptr_array_add(discoveries->setups, g_memdup2(&loosest, sizeof loosest));
    return discoveries->setups->pdata[discoveries->setups->len - 1];
}

static void search_from_usual(const Quest *quest, Discoveries *discoveries)
{
    /* All that less buffering allows can happen with more, too; stalls.c has the deadlocks. */
    const Temper widest = {!quest->fixes_buffering, .eager_limit = SIZE_UNLIMITED};
    Search search = {quest, discoveries, &discoveries->coverage,
                     .tree = decision_tree_new(widest, quest->seed, quest->shard, quest->shards),
                     .stalls = g_hash_table_new(NULL, NULL)};
    discoveries->setups = quest->list_setups(quest->state, discoveries->usual);
    inquest_open(&search.inquest, quest, discoveries);
    g_queue_push_tail(&search.waiting, job_new(JOB_REPEAT, plan_new((Temper){0}, NULL), NULL));
    add_corners(&search, corners_of_semantics(quest, discoveries->usual, discoveries->setups));
    search.loosest = add_loosest(quest, discoveries);
    /* The root comes early, since it shows whether the corners of order are needed; but an eager limit of 0
     * is a plainer reason for a fault than a pin. */
    g_queue_push_nth(&search.waiting, branch_job(&search), LEAST_AHEAD);
    run_jobs(&search);
    sum_up(&search);

    g_queue_clear_full(&search.waiting, job_free);
    g_queue_clear_full(&search.ordered, job_free);
    g_hash_table_unref(search.stalls);
    inquest_close(&search.inquest);
    decision_tree_free(search.tree);
}

static void witness_free(void *value)
{
    Witness *witness = value;
    plan_free(witness->essence.plan);
    g_free(witness);
}

void search(const Quest *quest, Discoveries *discoveries)
{
    g_autoptr(Plan) plan = plan_new((Temper){0}, NULL);
    *discoveries = (Discoveries){crew_run(&quest->crew, plan, (Limits){0}, quest->deadline),
                                 {.repeats = true},
                                 .witnesses = g_ptr_array_new_with_free_func(witness_free)};
    if (!discoveries->usual)
        return;
    const Summary *summary = &discoveries->usual->summary;
    discoveries->coverage.runs = discoveries->coverage.corner_runs = 1;
    discoveries->coverage.suppressed = summary->suppressed;
    if (summary->status > STATUS_FOUND)
        fail(&discoveries->error, summary->status, "%s", summary->complaint);
    else
        search_from_usual(quest, discoveries);
}

void setup_free(Setup *setup)
{
    g_strfreev(setup->words);
    g_free(setup->phrase);
    g_free(setup);
}

void discoveries_clear(Discoveries *discoveries)
{
    g_clear_pointer(&discoveries->usual, account_free);
    g_clear_pointer(&discoveries->witnesses, g_ptr_array_unref);
    g_clear_pointer(&discoveries->setups, g_ptr_array_unref);
    g_strfreev(discoveries->untried);
    g_strfreev(discoveries->tried);
    g_clear_pointer(&discoveries->boughs, g_hash_table_unref);
    g_clear_error(&discoveries->error);
}

Setup *discoveries_setup(const Discoveries *discoveries, const Plan *plan)
{
    for (unsigned i = 0; plan->setup && i < discoveries->setups->len; i++) {
        Setup *setup = discoveries->setups->pdata[i];
        if (g_strv_equal((const char *const *)setup->words, (const char *const *)plan->setup))
            return setup;
    }
    return NULL;
}
