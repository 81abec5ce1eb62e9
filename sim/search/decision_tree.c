#include "sim/search/decision_tree.h"

#include "sim/base/text.h"

/* Branches beyond these bounds are forgotten, and the search is then not exhaustive. */
enum { MOST_ALIKE = 200000, MOST_WAITING = 2000000, MOST_STEPS_KEPT = 16 << 20 };

/* An ordinary rival counts as if it had been tried this often, so that foreign ones come first. */
enum { ORDINARY_HANDICAP = 2 };

/* A wider trunk makes the shards more even, but each of them runs all of it. */
enum { TRUNK_PER_SHARD = 4, WIDEST_TRUNK = 4096 };

typedef struct {
    Pin pin;
    int32_t outcome;
    bool departs;
    uint16_t ways; /* that the path could have gone up to here; counted to just beyond the widest trunk */
    SiteKey site;
} Step;

/* The path of one run, which its branches share. */
typedef struct {
    GArray *steps;
    int64_t *steps_kept;
    bool is_common; /* every shard makes this run */
} Trail;

struct Twig {
    Trail *trail; /* NULL for the root */
    unsigned depth;
    Step step;
    uint64_t novelty;
};

/* Branches that are alike. */
typedef struct {
    uint64_t novelty;
    SiteKey site;
    int64_t tries, serial;
    GPtrArray *twigs;
    GSequenceIter *place; /* while it has twigs */
} Bundle;

typedef struct {
    char *name;
    bool is_tried;
} Site;

struct DecisionTree {
    Temper temper;
    uint64_t seed;
    int shard, shards;
    bool has_begun, has_grown;
    TreeState state;
    int64_t steps_kept;
    GHashTable *outcomes; /* those of each node that have a branch or a run */
    GHashTable *spinners; /* the rounds of polls that were seen not to give up */
    GHashTable *bundles, *sites, *boughs;
    GSequence *queue; /* of Bundle, the least tried first */
};

static void trail_clear(void *value)
{
    const Trail *trail = value;
    *trail->steps_kept -= trail->steps->len;
    g_array_unref(trail->steps);
}

void twig_free(Twig *twig)
{
    if (twig->trail)
        g_rc_box_release_full(twig->trail, trail_clear);
    g_free(twig);
}

static void bundle_free(void *value)
{
    g_ptr_array_unref(((Bundle *)value)->twigs);
    g_free(value);
}

static void site_free(void *value)
{
    g_free(((Site *)value)->name);
    g_free(value);
}

DecisionTree *decision_tree_new(Temper temper, uint64_t seed, int shard, int shards)
{
    DecisionTree *tree = g_new(DecisionTree, 1);
    *tree = (DecisionTree){temper,
                           seed,
                           shard,
                           shards,
                           .state.size = 1,
                           .outcomes = g_hash_table_new(NULL, NULL),
                           .spinners = g_hash_table_new(NULL, NULL),
                           .bundles = g_hash_table_new_full(NULL, NULL, NULL, bundle_free),
                           .sites = g_hash_table_new_full(NULL, NULL, NULL, site_free),
                           .boughs = g_hash_table_new(NULL, NULL),
                           .queue = g_sequence_new(NULL)};
    tree->temper.is_canonical = true;
    return tree;
}

void decision_tree_free(DecisionTree *tree)
{
    g_sequence_free(tree->queue);
    g_hash_table_unref(tree->bundles);
    g_hash_table_unref(tree->sites);
    g_hash_table_unref(tree->boughs);
    g_hash_table_unref(tree->outcomes);
    g_hash_table_unref(tree->spinners);
    g_free(tree);
}

TreeState decision_tree_state(const DecisionTree *tree)
{
    return tree->state;
}

/* ---- The queue ---- */

static int by_urgency(const void *left, const void *right, G_GNUC_UNUSED void *unused)
{
    const Bundle *one = left, *other = right;
    const int64_t difference =
        one->tries != other->tries ? one->tries - other->tries : one->serial - other->serial;
    return (difference > 0) - (difference < 0);
}

static void requeue(DecisionTree *tree, Bundle *bundle)
{
    g_clear_pointer(&bundle->place, g_sequence_remove);
    if (bundle->twigs->len)
        bundle->place = g_sequence_insert_sorted(tree->queue, bundle, by_urgency, NULL);
}

static Bundle *bundle_for(DecisionTree *tree, const Rival *rival, SiteKey site)
{
    Bundle *bundle = g_hash_table_lookup(tree->bundles, GSIZE_TO_POINTER(rival->novelty));
    if (bundle)
        return bundle;
    bundle = g_new(Bundle, 1);
    *bundle = (Bundle){rival->novelty, site, rival->is_foreign ? 0 : ORDINARY_HANDICAP,
                       g_hash_table_size(tree->bundles),
                       .twigs = g_ptr_array_new_with_free_func((GDestroyNotify)twig_free)};
    g_hash_table_insert(tree->bundles, GSIZE_TO_POINTER(rival->novelty), bundle);
    return bundle;
}

static void *round_key(uint64_t novelty, const Pin *pin)
{
    return GSIZE_TO_POINTER(mix(novelty, pin_hash(pin)));
}

static void add_twig(DecisionTree *tree, Trail *trail, unsigned depth, const Rival *rival)
{
    Step step = g_array_index(trail->steps, Step, depth);
    Bundle *bundle = bundle_for(tree, rival, step.site);
    if (g_hash_table_contains(tree->spinners, round_key(rival->novelty, &step.pin)))
        return;
    const bool is_full = tree->state.waiting >= MOST_WAITING || tree->steps_kept >= MOST_STEPS_KEPT;
    if (bundle->twigs->len >= (is_full ? 1 : MOST_ALIKE)) {
        tree->state.gaps |= GAP_TOO_LONG;
        return;
    }
    step.pin.pick = rival->pick;
    step.outcome = rival->outcome;
    step.departs = true;
    const Twig twig = {g_rc_box_acquire(trail), depth, step, rival->novelty};
    g_ptr_array_add(bundle->twigs, g_memdup2(&twig, sizeof twig));
    tree->state.waiting++;
    if (!bundle->place)
        requeue(tree, bundle);
}

Twig *decision_tree_take(DecisionTree *tree)
{
    if (!tree->has_begun) {
        tree->has_begun = true;
        return g_new0(Twig, 1);
    }
    if (g_sequence_is_empty(tree->queue))
        return NULL;
    /* At random, so that the 900th iteration of a loop has the same chance as the first. */
    Bundle *bundle = g_sequence_get(g_sequence_get_begin_iter(tree->queue));
    const uint64_t lot = bundle->tries++ > ORDINARY_HANDICAP ? mix(tree->seed, (uint64_t)bundle->tries) : 0;
    Twig *twig = g_ptr_array_steal_index_fast(bundle->twigs, (unsigned)(lot % bundle->twigs->len));
    tree->state.waiting--;
    requeue(tree, bundle);
    return twig;
}

SiteKey decision_tree_neglected_site(const DecisionTree *tree, uint64_t lot)
{
    const uint64_t count = (uint64_t)g_sequence_get_length(tree->queue);
    if (!count)
        return 0;
    const int place = (int)MIN(lot % count, mix(lot, 1) % count);
    return ((const Bundle *)g_sequence_get(g_sequence_get_iter_at_pos(tree->queue, place)))->site;
}

char **decision_tree_untried_places(const DecisionTree *tree)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (GSequenceIter *place = g_sequence_get_begin_iter(tree->queue); !g_sequence_iter_is_end(place);
         place = g_sequence_iter_next(place)) {
        const Site *site =
            g_hash_table_lookup(tree->sites, GSIZE_TO_POINTER(((Bundle *)g_sequence_get(place))->site));
        if (site && !site->is_tried)
            g_hash_table_add(names, site->name);
    }
    return text_sorted_keys(names);
}

char **decision_tree_tried_places(const DecisionTree *tree)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTableIter sites;
    g_hash_table_iter_init(&sites, tree->sites);
    for (void *site; g_hash_table_iter_next(&sites, NULL, &site);)
        if (((const Site *)site)->is_tried)
            g_hash_table_add(names, ((const Site *)site)->name);
    return text_sorted_keys(names);
}

/* ---- Plans ---- */

static Plan *plan_of(const DecisionTree *tree, const Twig *twig, bool only_departures)
{
    Plan *plan = plan_new(tree->temper, NULL);
    for (unsigned i = 0; twig->trail && i <= twig->depth; i++) {
        const Step *step = i < twig->depth ? &g_array_index(twig->trail->steps, Step, i) : &twig->step;
        if (step->departs || !only_departures)
            g_array_append_val(plan->pins, step->pin);
    }
    return plan;
}

Plan *decision_tree_plan(const DecisionTree *tree, const Twig *twig)
{
    return plan_of(tree, twig, false);
}

Plan *decision_tree_departures(const DecisionTree *tree, const Twig *twig)
{
    return plan_of(tree, twig, true);
}

static uint64_t node_after(uint64_t node, const Pin *pin, int32_t outcome)
{
    return mix(mix(node, (uint64_t)pin->rank << 32 | pin->ordinal),
               (uint64_t)pin->kind << 32 | (uint32_t)outcome);
}

/* ---- Shards ---- */

/* Polling always does: shards may come to one outcome of it by different picks, and so by different runs. */
static bool leaves_trunk(const DecisionTree *tree, const Step *step)
{
    return step->pin.kind == CHOICE_POLLING || step->ways > MIN(TRUNK_PER_SHARD * tree->shards, WIDEST_TRUNK);
}

static uint16_t ways_through(const Trail *trail, const Decision *decision)
{
    const uint64_t before =
        trail->steps->len ? g_array_index(trail->steps, Step, trail->steps->len - 1).ways : 1;
    return (uint16_t)MIN(before * (1 + decision->rivals), WIDEST_TRUNK + 1);
}

static bool is_dealt_to_another(const DecisionTree *tree, const Trail *trail, uint64_t branch)
{
    return trail->is_common &&
           leaves_trunk(tree, &g_array_index(trail->steps, Step, trail->steps->len - 1)) &&
           branch % (uint64_t)tree->shards != (uint64_t)tree->shard;
}

static void count_leaf(DecisionTree *tree, const Trail *trail)
{
    tree->state.classes++;
    if (tree->shards == 1)
        return;
    uint64_t node = 0;
    for (unsigned i = 0; i < trail->steps->len; i++) {
        const Step *step = &g_array_index(trail->steps, Step, i);
        node = node_after(node, &step->pin, step->outcome);
        if (step->departs && leaves_trunk(tree, step))
            break;
    }
    const size_t leaves = GPOINTER_TO_SIZE(g_hash_table_lookup(tree->boughs, GSIZE_TO_POINTER(node)));
    g_hash_table_insert(tree->boughs, GSIZE_TO_POINTER(node), GSIZE_TO_POINTER(leaves + 1));
}

GHashTable *decision_tree_boughs(const DecisionTree *tree)
{
    return g_hash_table_ref(tree->boughs);
}

/* ---- Growing ---- */

static void learn_names(DecisionTree *tree, const Account *account)
{
    for (unsigned i = 0; i < account->site_names->len; i++) {
        const SiteName *name = &g_array_index(account->site_names, SiteName, i);
        if (!g_hash_table_contains(tree->sites, GSIZE_TO_POINTER(name->key)))
            g_hash_table_insert(tree->sites, GSIZE_TO_POINTER(name->key),
                                g_memdup2(&(Site){g_strdup(name->text), false}, sizeof(Site)));
    }
}

static bool claim(DecisionTree *tree, uint64_t node, const Pin *pin, int32_t outcome)
{
    return g_hash_table_add(tree->outcomes, GSIZE_TO_POINTER(node_after(node, pin, outcome)));
}

static void branch_out(DecisionTree *tree, Trail *trail, uint64_t node, const Decision *decision,
                       const Account *account)
{
    const unsigned depth = trail->steps->len - 1;
    if (decision->rivals)
        claim(tree, node, &decision->pin, decision->outcome);
    for (uint32_t i = 0; i < decision->rivals; i++) {
        const Rival *rival = &g_array_index(account->rivals, Rival, decision->first_rival + i);
        if (claim(tree, node, &decision->pin, rival->outcome) &&
            !is_dealt_to_another(tree, trail, node_after(node, &decision->pin, rival->outcome)))
            add_twig(tree, trail, depth, rival);
    }
    if (!tree->has_grown)
        tree->state.size *= 1 + decision->rivals -
                            (decision->pin.kind == CHOICE_POLLING && decision->outcome != OUTCOME_GAVE_UP &&
                             decision->rivals);
}

/* A branch that bars some tests has no outcome of its own. It may reach a new one, or else it repeats a
 * class. */
static bool settles_anew(DecisionTree *tree, const Twig *twig, uint64_t node, const Decision *decision)
{
    if (twig->step.pin.kind != CHOICE_POLLING || twig->step.pin.pick >= 0)
        return true;
    const bool is_all_barred = polls_barring((int)decision->lap) == twig->step.pin.pick;
    if (is_all_barred && decision->outcome != OUTCOME_GAVE_UP)
        g_hash_table_add(tree->spinners, round_key(twig->novelty, &twig->step.pin));
    return claim(tree, node, &decision->pin, decision->outcome);
}

/* Extends the trail by the branch's own steps, and takes their decisions out of `fresh`. False if nothing
 * that the run did after them is new. */
static bool retrace(DecisionTree *tree, const Twig *twig, Trail *trail, uint64_t *node, GHashTable *fresh,
                    const Account *account)
{
    for (unsigned i = 0; twig->trail && i <= twig->depth; i++) {
        Step step = i < twig->depth ? g_array_index(twig->trail->steps, Step, i) : twig->step;
        const Decision *decision = g_hash_table_lookup(fresh, &step.pin);
        if (decision && step.pin.kind != CHOICE_POLLING && decision->site != step.site) {
            tree->state.gaps |= GAP_STRAYED;
            return false;
        }
        const bool is_new = !decision || i < twig->depth || settles_anew(tree, twig, *node, decision);
        if (decision) {
            step.pin = decision->pin;
            step.outcome = decision->outcome;
        }
        g_array_append_val(trail->steps, step);
        if (decision)
            branch_out(tree, trail, *node, decision, account);
        if (!is_new)
            return false;
        g_hash_table_remove(fresh, &step.pin);
        *node = node_after(*node, &step.pin, step.outcome);
    }
    return true;
}

void decision_tree_grow(DecisionTree *tree, const Twig *twig, const Account *account)
{
    const Decision *decisions = (const void *)account->decisions->data;
    g_autoptr(GHashTable) fresh = g_hash_table_new(pin_hash, pin_equal);
    for (unsigned i = 0; i < account->decisions->len; i++)
        if (choice_orders(decisions[i].pin.kind))
            g_hash_table_add(fresh, (void *)&decisions[i]);
    learn_names(tree, account);
    Site *tried = g_hash_table_lookup(tree->sites, GSIZE_TO_POINTER(twig->step.site));
    if (tried)
        tried->is_tried = true;

    Trail *trail = g_rc_box_new(Trail);
    *trail = (Trail){g_array_new(FALSE, FALSE, sizeof(Step)), &tree->steps_kept,
                     !twig->trail || (twig->trail->is_common && !leaves_trunk(tree, &twig->step))};
    uint64_t node = 0;
    const bool is_new = retrace(tree, twig, trail, &node, fresh, account);
    for (const Decision *decision = decisions; is_new && decision < decisions + account->decisions->len;
         decision++) {
        if (!g_hash_table_contains(fresh, decision))
            continue;
        const Step step = {decision->pin, decision->outcome, false, ways_through(trail, decision),
                           decision->site};
        g_array_append_val(trail->steps, step);
        branch_out(tree, trail, node, decision, account);
        node = node_after(node, &decision->pin, decision->outcome);
    }
    if (is_new && !account->summary.is_blocked)
        count_leaf(tree, trail);
    tree->steps_kept += trail->steps->len;
    g_rc_box_release_full(trail, trail_clear);
    tree->has_grown = true;
    tree->state.gaps |= account->summary.gaps;
}
