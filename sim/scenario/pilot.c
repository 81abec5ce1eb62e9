#include "sim/scenario/flight.h"
#include "sim/scenario/hooks.h"

static void add_curiosity(const Rule *rule, Settings *settings)
{
    Curiosity *curiosity = &settings->curiosity;
    curiosity->sends |= rule_is_on_messages(rule);
    curiosity->calls |= rule_is_on_calls(rule);
    curiosity->links |= rule->ends[0] != NULL;
    curiosity->choices[rule->choice] |= rule_is_on_choices(rule);
}

static void add_hooks_curiosity(const Pilot *pilot, Settings *settings)
{
    Curiosity *curiosity = &settings->curiosity;
    curiosity->payloads =
        has_hook(pilot, HOOK_SEND) || has_hook(pilot, HOOK_ARRIVAL) || has_hook(pilot, HOOK_MATCH);
    curiosity->sends |= curiosity->payloads;
    for (ChoiceKind kind = 0; kind <= CHOICE_SYNCHRONY; kind++) /* a hook need not know of other kinds */
        curiosity->choices[kind] |= has_hook(pilot, HOOK_CHOICE);
    if (curiosity->sends)
        settings->wanted |= EVENT_BIT(EVENT_SEND) | EVENT_BIT(EVENT_ARRIVAL) | EVENT_BIT(EVENT_CHOICE);
}

static bool find_links(const Pilot *pilot, RuleState *state, GError **error)
{
    const Rule *rule = state->rule;
    if (!rule->ends[0] ||
        platform_find_links(pilot->briefing.platform, rule->ends[0], rule->ends[1], state->links, error))
        return true;
    g_prefix_error(error, "%s: ", rule->where);
    return false;
}

Pilot *pilot_new(Briefing briefing, Settings *settings, GError **error)
{
    Pilot *pilot = g_new(Pilot, 1);
    *pilot = (Pilot){.briefing = briefing,
                     .placement = {.platform = briefing.platform},
                     .world = {briefing.catalog, &pilot->placement},
                     .settings = settings,
                     .rule_count = (int)g_strv_length((char **)briefing.scenario->rules),
                     .unmet_pins = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                     .failures_by_line = g_hash_table_new(NULL, NULL),
                     .failures = g_ptr_array_new_with_free_func((GDestroyNotify)finding_free)};
    treatment_init(pilot);
    pilot->rules = g_new(RuleState, pilot->rule_count);
    bool is_sound = true;
    for (int i = 0; i < pilot->rule_count; i++) {
        pilot->rules[i] =
            (RuleState){briefing.scenario->rules[i], .counts = g_hash_table_new(NULL, NULL),
                        .numbers = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                        .links = g_ptr_array_new_with_free_func(g_free)};
        add_curiosity(pilot->rules[i].rule, settings);
        is_sound = is_sound && find_links(pilot, &pilot->rules[i], error);
    }
    add_hooks_curiosity(pilot, settings);
    hooks_attach(pilot);
    if (!is_sound)
        g_clear_pointer(&pilot, pilot_free);
    return pilot;
}

void pilot_free(Pilot *pilot)
{
    for (RuleState *state = pilot->rules; state < pilot->rules + pilot->rule_count; state++) {
        g_hash_table_unref(state->counts);
        g_hash_table_unref(state->numbers);
        g_ptr_array_unref(state->links);
        g_queue_clear(&state->held);
    }
    treatment_clear(pilot);
    g_hash_table_unref(pilot->unmet_pins);
    g_ptr_array_unref(pilot->failures);
    g_hash_table_unref(pilot->failures_by_line);
    g_clear_pointer(&pilot->outside, finding_free);
    g_clear_error(&pilot->error);
    g_free(pilot->rules);
    g_free(pilot->placement.hosts);
    g_free(pilot->collective_types);
    g_free(pilot);
}

bool pilot_has_failed(const Pilot *pilot)
{
    return pilot->error != NULL;
}

bool pilot_kept_guarantees(const Pilot *pilot)
{
    return !pilot->has_left_guarantees;
}

int64_t rule_count_one(RuleState *state, int counted_under)
{
    const intptr_t count = (intptr_t)g_hash_table_lookup(state->counts, GINT_TO_POINTER(counted_under)) + 1;
    g_hash_table_insert(state->counts, GINT_TO_POINTER(counted_under), (void *)count);
    return count;
}

bool rule_selects(Pilot *pilot, RuleState *state, RuleSubject subject, int counted_under)
{
    const Selector *selector = &state->rule->selector;
    const bool is_selected = selector_fits(selector, &pilot->world, subject) &&
                             selector_takes_nth(selector, rule_count_one(state, counted_under));
    state->selected += is_selected;
    return is_selected;
}

/* The simulator says where the ranks are, since under stock smpirun nobody else knows. */
static void note_host(Pilot *pilot, const Event *event)
{
    g_autofree char *name = event_text(event, 0);
    if (pilot_knows_rank(pilot, (int)event->host.id))
        pilot->placement.hosts[event->host.id] = MAX(platform_find_host(pilot->briefing.platform, name), 0);
}

void pilot_observe(Pilot *pilot, const Event *event)
{
    pilot->now = event->time;
    if (event->kind == EVENT_BEGIN) {
        pilot->placement.ranks = event->begin.ranks;
        pilot->placement.hosts = g_new0(int, event->begin.ranks);
        pilot->collective_types = g_new0(TypeId, event->begin.ranks);
    } else if (event->kind == EVENT_HOST) {
        note_host(pilot, event);
    } else if (event->kind == EVENT_COLLECTIVE && event->data_size >= sizeof(Amount)) {
        pilot->collective_types[event->rank] = ((const Amount *)event->data)->type;
    } else {
        treatment_observe(pilot, event);
    }
}

static SimTime pause_before_call(Pilot *pilot, const Event *question)
{
    const RuleSubject call = {question->rank, question->rank, &question->question.subject, NULL};
    SimTime pause = 0;
    for (RuleState *state = pilot->rules; state < pilot->rules + pilot->rule_count; state++)
        if (rule_is_on_calls(state->rule) && rule_selects(pilot, state, call, question->rank))
            pause = MIN(pause + state->rule->time, TIME_LIMIT);
    return pause;
}

static double slowdown_of_link(Pilot *pilot, const Event *question)
{
    g_autofree char *name = event_text(question, 0);
    double factor = 1;
    for (RuleState *state = pilot->rules; state < pilot->rules + pilot->rule_count; state++) {
        if (g_ptr_array_find_with_equal_func(state->links, name, g_str_equal, NULL)) {
            state->selected++;
            factor *= state->rule->factor;
        }
    }
    return factor;
}

static void take_releases(Pilot *pilot, Answer *answer)
{
    GArray *releases = pilot->releases;
    answer->release_count = MIN(releases->len, RELEASES_PER_ANSWER);
    for (uint32_t i = 0; i < answer->release_count; i++)
        answer->releases[i] = g_array_index(releases, TransferId, i);
    if (answer->release_count)
        g_array_remove_range(releases, 0, answer->release_count);
}

Answer pilot_answer(Pilot *pilot, const Event *question)
{
    Answer answer = {0};
    pilot->now = question->time;
    switch (question->question.kind) {
    case QUESTION_CHOICE:
        answer = pins_answer(pilot, question);
        break;
    case QUESTION_SEND:
        answer.treatment = treatment_answer(pilot, question);
        break;
    case QUESTION_CALL:
        answer.pause = pause_before_call(pilot, question);
        break;
    case QUESTION_LINK:
        answer.slowdown = slowdown_of_link(pilot, question);
        break;
    case QUESTION_DEBUG_INFO:
    case QUESTION_PLAN:
    case QUESTION_SCOPES:
    case QUESTION_GDB: /* the supervisor has dealt with these */
        break;
    case QUESTION_RELEASES:
        take_releases(pilot, &answer);
        break;
    }
    return answer;
}

static void warn(GPtrArray *findings, const Rule *rule, const char *what)
{
    Finding *finding = finding_new(FINDING_SCENARIO, "%s: %s{} %s", rule->where, rule_name(rule), what);
    finding->severity = SEVERITY_WARNING;
    g_ptr_array_add(findings, finding);
}

bool pilot_conclude(Pilot *pilot, const RunResult *result, GPtrArray *findings, GError **error)
{
    const bool was_cut_short = result->outcome == OUTCOME_INTERRUPTED || result->outcome == OUTCOME_KILLED;
    const bool is_stuck = result->outcome == OUTCOME_DEADLOCK || result->outcome == OUTCOME_LIVELOCK ||
                          result->outcome == OUTCOME_COMPLETED;
    if (!pilot->error && is_stuck && !pins_were_met(pilot, error))
        return false;
    if (!was_cut_short)
        hook_on_finish(pilot, result);
    if (pilot->error) {
        g_propagate_error(error, g_error_copy(pilot->error));
        return false;
    }
    while (pilot->failures->len)
        g_ptr_array_add(findings, g_ptr_array_steal_index(pilot->failures, 0));
    for (const RuleState *state = pilot->rules; !was_cut_short && state < pilot->rules + pilot->rule_count;
         state++) {
        if (!state->selected)
            warn(findings, state->rule, "selected nothing");
        else if (state->rule->till && !state->events_selected)
            warn(findings, state->rule->till,
                 "never happened, so the hold lasted until nothing else could move");
    }
    if (pilot->outside)
        g_ptr_array_add(findings, g_steal_pointer(&pilot->outside));
    return true;
}
