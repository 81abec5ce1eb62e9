#include "ui/explore/replay.h"

#include "sim/divergence/products.h"
#include "ui/cli/run_words.h"
#include "ui/explore/reasons.h"
#include "ui/explore/setups.h"
#include "ui/rerun/saving.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct {
    const Quest *quest;
    const Discoveries *discoveries;
    const Witness *witness;
    GHashTable *told;
    Replay *replay;
    Reasons *reasons;
    Harvest *harvest;
    const Venue *venue;
    const RunOptions *options;
} Hearing;

static void add_option(GStrvBuilder *words, const char *name, char *value)
{
    g_strv_builder_add_many(words, name, value, NULL);
    g_free(value);
}

static char **words_for(const Mission *mission, const Witness *witness, int64_t overdue_after)
{
    const Plan *plan = witness->essence.plan;
    const Temper *temper = &plan->temper;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (temper->has_eager_limit)
        add_option(builder, "--eager-limit",
                   temper->eager_limit == SIZE_UNLIMITED ? g_strdup("inf")
                                                         : g_strdup_printf("%" PRId64, temper->eager_limit));
    if (witness->is_overdue && !mission->options->time_limit)
        add_option(builder, "--time-limit", g_strdup_printf("%" PRId64, overdue_after / G_USEC_PER_SEC + 1));
    if (temper->has_slow_rank)
        add_option(builder, "--rule",
                   g_strdup_printf("slow { rank = %d, by = \"%" PRId64 "us\" }", temper->slow_rank,
                                   LONG_PAUSE / MICROSECOND));
    for (ChoiceKind kind = 0; kind < CHOICE_KINDS; kind++)
        if (temper->affirmed & CHOICE_BIT(kind))
            add_option(builder, "--rule",
                       g_strdup_printf("choose { kind = \"%s\", pick = true }", choice_kind_name(kind)));
    for (unsigned i = 0; i < plan->pins->len; i++) {
        const Pin *pin = &g_array_index(plan->pins, Pin, i);
        add_option(builder, "--rule", pinning_rule(pin->rank, pin->kind, pin->ordinal, pin->pick));
    }
    g_auto(GStrv) added = g_strv_builder_end(builder);
    g_auto(GStrv) placed = setup_apply(mission->options->words, plan->setup);
    return run_words_rewrite(placed, NULL, (const char *const *)added);
}

static void begin(void *state, const Catalog *catalog)
{
    Hearing *hearing = state;
    const Essence *essence = &hearing->witness->essence;
    hearing->reasons = reasons_new(essence, discoveries_setup(hearing->discoveries, essence->plan), catalog);
}

static void observe(void *state, const Event *event)
{
    const Hearing *hearing = state;
    reasons_observe(hearing->reasons, event);
    harvest_observe(hearing->harvest, event);
}

/* The catalog's stacks end with the run. */
static void keep(const Hearing *hearing, Finding *finding, uint64_t signature)
{
    for (unsigned i = 0; i < finding->lines->len; i++) {
        FindingLine *line = finding->lines->pdata[i];
        if (!line->stack)
            continue;
        Stack *copy = stack_new(line->stack->id, line->stack->frames, line->stack->depth);
        g_ptr_array_add(hearing->replay->stacks, copy);
        line->stack = copy;
    }
    g_ptr_array_add(hearing->replay->findings, finding);
    g_array_append_val(hearing->replay->signatures, signature);
}

static void hear_divergence(const Hearing *hearing)
{
    g_autoptr(GArray) products = g_array_new(FALSE, FALSE, 1);
    g_autofree char *directory =
        g_canonicalize_filename(hearing->options->directory ? hearing->options->directory : ".", NULL);
    harvest_gather(hearing->harvest, hearing->venue->private_place.path, directory, products);
    Finding *finding =
        divergence_explain(hearing->quest->masks, hearing->discoveries->usual->products, products);
    if (!finding)
        return;
    if (finding->severity == SEVERITY_WARNING)
        finding->severity = MAX(finding->severity, hearing->witness->symptom.severity);
    hearing->replay->has_shown_fault = true;
    reasons_add_to(hearing->reasons, finding);
    keep(hearing, finding, hearing->witness->symptom.signature);
}

static bool is_about(const Witness *witness, const Finding *finding)
{
    return finding->kind == witness->symptom.kind ||
           (is_standstill(finding->kind) && is_standstill(witness->symptom.kind));
}

static void inspect(void *state, const RunResult *result)
{
    const Hearing *hearing = state;
    const Witness *witness = hearing->witness;
    GPtrArray *findings = (GPtrArray *)result->findings;
    hearing->replay->outcome = result->outcome;
    hearing->replay->is_legal = result->is_legal;
    if (witness->symptom.kind == FINDING_DIVERGENCE) {
        hear_divergence(hearing);
        return;
    }
    bool has_reasons = false;
    for (unsigned i = 0; i < findings->len;) {
        Finding *finding = findings->pdata[i];
        hearing->replay->has_shown_fault |= is_about(witness, finding);
        const uint64_t signature = symptom_of(finding, false).signature;
        if (!g_hash_table_add(hearing->told, GSIZE_TO_POINTER(signature))) {
            i++;
            continue;
        }
        if (!has_reasons && is_about(witness, finding) &&
            (witness->run > 1 || finding->severity == SEVERITY_ERROR))
            reasons_add_to(hearing->reasons, finding);
        has_reasons |= is_about(witness, finding);
        keep(hearing, g_ptr_array_steal_index(findings, i), signature);
    }
}

Replay *replay_witness(const Mission *mission, const Quest *quest, const Discoveries *discoveries,
                       const Witness *witness, GHashTable *told, const char *trace)
{
    Replay *replay = g_new(Replay, 1);
    *replay = (Replay){words_for(mission, witness, discoveries->overdue_after),
                       g_ptr_array_new_with_free_func((GDestroyNotify)finding_free),
                       .stacks = g_ptr_array_new_with_free_func(g_free),
                       .signatures = g_array_new(FALSE, FALSE, sizeof(uint64_t))};
    g_auto(RunOptions) options = {0};
    g_auto(Venue) venue = {0};
    g_autoptr(Harvest) harvest = harvest_new();
    if (!run_options_parse(&options, replay->words, NULL))
        return replay;
    mission_adapt(mission, &options);
    options.trace = g_strdup(trace);
    Hearing hearing = {quest, discoveries, witness, told, replay, NULL, harvest, &venue, &options};
    const Inspector inspector = {inspect,      &hearing, observe, .is_reporter = true, .hides_output = true,
                                 REASONS_WANT, begin};
    g_autoptr(GError) error = NULL;
    if (venue_prepare(&venue, &options, &error))
        venue_run(&venue, &options, NULL, inspector, &error);
    close(options.input);
    g_clear_pointer(&hearing.reasons, reasons_free);
    return replay;
}

void replay_free(Replay *replay)
{
    g_strfreev(replay->words);
    g_ptr_array_unref(replay->findings);
    g_ptr_array_unref(replay->stacks);
    g_array_unref(replay->signatures);
    g_free(replay);
}
