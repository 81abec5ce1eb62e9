#include "ui/playback/commentary.h"

#include "sim/base/text.h"
#include "sim/search/account.h"
#include "ui/report/json.h"
#include "ui/report/notice.h"
#include "ui/report/text.h"

#include <inttypes.h>

#define NO_PROOF "a possibility, not a proof"

enum { MOST_LINES = 12 };

struct Commentary {
    const RunOptions *options;
    const Catalog *catalog;
    Finding *asides[ASIDE_CUT_SHORT + 1]; /* as lists of sites, one for each text and place */
    Finding *guesses;    /* those on a run that is cut short in a test or a wait for any request */
    GHashTable *lines;   /* those sites */
    bool has_choices;    /* whose outcome the program saw */
    int64_t stuck_bytes; /* of the largest send that a rank waits for at the end, for want of buffering */
    Outcome outcome;
    char *doubt; /* why the whole answer is a possibility only; or NULL */
};

Commentary *commentary_new(const RunOptions *options, const Catalog *catalog)
{
    Commentary *commentary = g_new(Commentary, 1);
    *commentary =
        (Commentary){options, catalog, .lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (size_t i = 0; i < G_N_ELEMENTS(commentary->asides); i++)
        commentary->asides[i] = finding_new(FINDING_KINDS, "aside");
    commentary->guesses = finding_new(FINDING_KINDS, "aside");
    for (unsigned i = 0; i < options->recording->problems->len; i++)
        notice("%s", (const char *)options->recording->problems->pdata[i]);
    return commentary;
}

void commentary_free(Commentary *commentary)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commentary->asides); i++)
        finding_free(commentary->asides[i]);
    finding_free(commentary->guesses);
    g_hash_table_unref(commentary->lines);
    g_free(commentary->doubt);
    g_free(commentary);
}

static const GPtrArray *lines_of(const Commentary *commentary, Aside aside)
{
    return commentary->asides[aside]->lines;
}

/* Whether timing decides what it returns. */
static bool is_open_ended(CallId call)
{
    return call_traits(call)->polls && call != CALL_Probe;
}

static void note_aside(Commentary *commentary, const Event *event)
{
    const SteerEvent *steer = &event->steer;
    commentary->has_choices |= steer->call == CALL_Cancel;
    const Stack *stack = catalog_stack(commentary->catalog, steer->site);
    g_autofree char *text = event_text(event, 0);
    char *key = g_strdup_printf("%d %d %u %s", steer->aside, steer->call, stack ? stack->id : 0, text);
    FindingLine *line = g_hash_table_lookup(commentary->lines, key);
    const bool is_guess = steer->aside == ASIDE_CUT_SHORT && is_open_ended(steer->call);
    if (!line)
        line = finding_add_site(is_guess ? commentary->guesses : commentary->asides[steer->aside], "log",
                                event->rank, call_traits(steer->call)->name, text, stack);
    rankset_add(&line->ranks, event->rank);
    g_hash_table_insert(commentary->lines, key, line);
}

void commentary_observe(Commentary *commentary, const Event *event)
{
    if (event->kind == EVENT_STEER && (unsigned)event->steer.aside < G_N_ELEMENTS(commentary->asides))
        note_aside(commentary, event);
    else if (event->kind == EVENT_CHOICE)
        commentary->has_choices |= event->choice.kind == CHOICE_MATCH;
    else if (event->kind == EVENT_CALL)
        commentary->has_choices |= is_open_ended(event->call.call) || event->call.call == CALL_Cancel;
    else if (event->kind == EVENT_PENDING && event->pending.role == ROLE_SEND && event->pending.awaited &&
             !event->pending.synchronous)
        commentary->stuck_bytes = MAX(commentary->stuck_bytes, event->pending.transfer.bytes);
    else if (event->kind == EVENT_END)
        commentary->outcome = event->end.outcome;
}

/* ---- How sure ---- */

static char *phrase_aside(const FindingLine *line)
{
    g_autofree char *place = line->stack ? frame_format(&line->stack->frames[0]) : NULL;
    return g_strdup_printf("rank %d's %s%s%s %s", line->rank, line->call ? line->call : "call",
                           place ? " at " : "", place ? place : "", line->text);
}

static bool asks_what_if(const RunOptions *options)
{
    const PlaybackSettings *playback = &options->settings.playback;
    return !playback->keeps_waits || playback->is_moved || playback->frees_matches ||
           options->placement.order || options->placement.platform || options->tuning.library ||
           options->settings.uses_flows || (options->scenario && *options->scenario->rules);
}

static char *find_doubt(const Commentary *commentary)
{
    const GPtrArray *surmises = lines_of(commentary, ASIDE_SURMISE);
    g_autofree char *first = surmises->len ? phrase_aside(surmises->pdata[0]) : NULL;
    if (first)
        return g_strdup_printf("%s; the program's later calls might then have been others", first);
    if (commentary->has_choices && asks_what_if(commentary->options))
        return g_strdup(
            "under these options another match, or another result of a test, could have changed the "
            "program's later calls");
    return NULL;
}

/* The first of the asides that is on a rank which the finding cites, or NULL. */
static const FindingLine *aside_on(const Finding *finding, const GPtrArray *asides)
{
    for (unsigned i = 0; i < asides->len; i++) {
        const FindingLine *aside = asides->pdata[i];
        for (unsigned line = 0; line < finding->lines->len; line++)
            if (rankset_contains(&((const FindingLine *)finding->lines->pdata[line])->ranks, aside->rank))
                return aside;
    }
    return NULL;
}

static void qualify_standstill(Commentary *commentary, Finding *finding)
{
    const FindingLine *guess = aside_on(finding, commentary->guesses->lines);
    if (guess && !commentary->doubt)
        commentary->doubt = phrase_aside(guess);
    if (!aside_on(finding, lines_of(commentary, ASIDE_CUT_SHORT)))
        return;
    if (commentary->options->settings.playback.keeps_waits && commentary->stuck_bytes)
        finding_add_remark(
            finding, "recorded",
            "the real run buffered more and got further; follow it with --eager-limit %" PRId64,
            commentary->stuck_bytes);
    else
        finding_add_remark(finding, "recorded", "the real run got further");
}

void commentary_qualify(Commentary *commentary, const GPtrArray *findings)
{
    const bool doubts_all = (commentary->doubt = find_doubt(commentary));
    for (unsigned i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        if (is_standstill(finding->kind))
            qualify_standstill(commentary, finding);
        if (doubts_all || (commentary->doubt && is_standstill(finding->kind)))
            finding_add_remark(finding, "caution", "this is " NO_PROOF);
    }
}

/* ---- Reports ---- */

bool commentary_is_whole(const Commentary *commentary)
{
    return !commentary->options->recording->problems->len && !lines_of(commentary, ASIDE_GAP)->len;
}

static void print_asides(const Commentary *commentary, Aside aside)
{
    const GPtrArray *lines = lines_of(commentary, aside);
    for (unsigned i = 0; i < MIN(lines->len, MOST_LINES); i++) {
        const FindingLine *line = lines->pdata[i];
        g_autofree char *ranks = rankset_phrase(&line->ranks);
        g_autofree char *place = line->stack ? stack_format(line->stack) : NULL;
        if (aside == ASIDE_NO_LINES)
            notice("%s", line->text);
        else
            notice("%s: %s%s%s", ranks, line->text, place ? ", at " : "", place ? place : "");
    }
    if (lines->len > MOST_LINES)
        notice("and %u more like these, which --json lists", lines->len - MOST_LINES);
}

void commentary_print_gaps(const Commentary *commentary)
{
    print_asides(commentary, ASIDE_NO_LINES);
    print_asides(commentary, ASIDE_GAP);
}

void commentary_print(const Commentary *commentary)
{
    commentary_print_gaps(commentary);
    if (commentary->outcome == OUTCOME_UNFINISHED)
        print_asides(commentary, ASIDE_LOG_ENDS);
    notice("this was a recording: checks of memory, variables and output need the live program");
    if (commentary->doubt)
        notice("this answer is " NO_PROOF ": %s", commentary->doubt);
}

json_t *commentary_json(const Commentary *commentary)
{
    const GPtrArray *problems = commentary->options->recording->problems;
    json_t *lines = json_array();
    for (unsigned i = 0; i < problems->len; i++)
        json_array_append_new(lines, text_or_null(problems->pdata[i]));
    return json_pack("{ss so sb so so so s[sss]}", "certainty", commentary->doubt ? "possibility" : "certain",
                     "doubt", text_or_null(commentary->doubt), "whole", commentary_is_whole(commentary),
                     "problems", lines, "gaps", report_json_sites(commentary->asides[ASIDE_GAP]), "log_ends",
                     report_json_sites(commentary->asides[ASIDE_LOG_ENDS]), "unchecked", "memory",
                     "variables", "output");
}
