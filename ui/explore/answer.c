#include "ui/explore/answer.h"

#include "sim/base/text.h"
#include "ui/explore/coverage.h"
#include "ui/explore/replay.h"
#include "ui/report/json.h"
#include "ui/report/notice.h"
#include "ui/report/sarif.h"
#include "ui/report/text.h"
#include "ui/rerun/saving.h"
#include "ui/shards/part.h"

#include <string.h>

typedef struct {
    const SearchOptions *options;
    const Mission *mission;
    GPtrArray *replays;  /* that have findings */
    GPtrArray *findings; /* of them all */
    const Replay *chief; /* the first that fails, or else the first */
    const Finding *chief_finding;
    int errors;
} Answers;

static bool fails(const Answers *answers, const Finding *finding)
{
    return run_options_fail_on(&answers->options->run, finding->kind, finding->severity);
}

static void take(Answers *answers, Replay *replay)
{
    g_ptr_array_add(answers->replays, replay);
    for (unsigned i = 0; i < replay->findings->len; i++) {
        const Finding *finding = replay->findings->pdata[i];
        g_ptr_array_add(answers->findings, (Finding *)finding);
        if (!answers->chief || (fails(answers, finding) && !answers->errors)) {
            answers->chief = replay;
            answers->chief_finding = finding;
        }
        answers->errors += fails(answers, finding);
    }
}

static const Witness *chief_witness(const Discoveries *discoveries)
{
    for (unsigned i = 0; i < discoveries->witnesses->len; i++)
        if (((const Witness *)discoveries->witnesses->pdata[i])->symptom.fails_run)
            return discoveries->witnesses->pdata[i];
    return discoveries->witnesses->len ? discoveries->witnesses->pdata[0] : NULL;
}

/* The other findings have passed the sieve in their own runs. */
static void sieve_divergences(const Answers *answers, Discoveries *discoveries)
{
    const Fate fate = sieve_fate_of_kind(run_options_sieve(&answers->options->run), FINDING_DIVERGENCE);
    for (unsigned i = discoveries->witnesses->len; fate != FATE_KEPT && i-- > 0;) {
        if (((const Witness *)discoveries->witnesses->pdata[i])->symptom.kind != FINDING_DIVERGENCE)
            continue;
        discoveries->coverage.suppressed += fate == FATE_SUPPRESSED;
        g_ptr_array_remove_index(discoveries->witnesses, i);
    }
}

static void add_unconfirmed(Replay *replay, const Witness *witness)
{
    const Symptom *symptom = &witness->symptom;
    if (!symptom->fails_run || symptom->kind == FINDING_DIVERGENCE || witness->is_overdue)
        return;
    Finding *finding = finding_new(symptom->kind, "%s", symptom->headline);
    finding->severity = symptom->severity;
    finding_add_remark(finding, "when",
                       "it happened in run %d of the search, but not when that run was replayed",
                       (int)witness->run);
    g_ptr_array_add(replay->findings, finding);
    g_array_append_val(replay->signatures, symptom->signature);
}

/* Shrinking may have brought two witnesses to one fault, which is then told once. */
static void replay_all(Answers *answers, const Quest *quest, Discoveries *discoveries)
{
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
    const char *trace = answers->options->run.trace;
    sieve_divergences(answers, discoveries);
    const Witness *chief = chief_witness(discoveries);
    for (unsigned i = 0; i < discoveries->witnesses->len; i++) {
        const Witness *witness = discoveries->witnesses->pdata[i];
        Replay *replay = replay_witness(answers->mission, quest, discoveries, witness, told,
                                        witness == chief ? trace : NULL);
        if (!replay->has_shown_fault) {
            discoveries->coverage.unconfirmed++;
            discoveries->coverage.is_exhaustive = false;
            add_unconfirmed(replay, witness);
        }
        if (replay->findings->len)
            take(answers, replay);
        else
            replay_free(replay);
    }
    g_autoptr(Plan) usual = plan_new((Temper){0}, NULL);
    if (trace && !chief)
        replay_free(replay_witness(answers->mission, quest, discoveries, &(Witness){.essence.plan = usual},
                                   told, trace));
}

static bool save(const Answers *answers, GError **error)
{
    const Finding *finding = answers->chief_finding;
    g_autoptr(GString) comment = g_string_new(NULL);
    g_string_printf(comment, "%s: %s", FINDING_KIND_NAMES[finding->kind], finding->message);
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        if (g_str_equal(line->label, "when"))
            g_string_append_printf(comment, "\n%s", line->text);
    }
    g_auto(RunOptions) options = {0};
    g_autoptr(GBytes) input = input_so_far(answers->mission->input);
    const bool is_of_one_run = finding->kind != FINDING_DIVERGENCE;
    return run_options_parse(&options, answers->chief->words, error) &&
           save_as_scenario(&options, (SavingNotes){comment->str, is_of_one_run ? finding : NULL, input},
                            answers->options->save, error);
}

/* A new string, or NULL if it is too long. */
static char *rest_of_command(const Answers *answers, const Replay *replay, bool is_saved)
{
    char *words = text_shell_command(is_saved && replay == answers->chief
                                         ? (char *[]){"--scenario", answers->options->save, NULL}
                                         : replay->words);
    g_autofree char *given = text_shell_command(answers->options->run.words);
    if (strlen(words) > strlen(given) + LONGEST_COMMAND)
        g_clear_pointer(&words, g_free);
    return words;
}

void answer_print_commands(const char *words)
{
    g_autofree char *printable = text_printable(words, strlen(words));
    fprintf(stderr, "  repeat it: mpistep run %s\n  step through it: mpistep debug %s\n\n", printable,
            printable);
}

static void print_replay(const Answers *answers, const Replay *replay, bool is_saved)
{
    g_autofree char *words = rest_of_command(answers, replay, is_saved);
    report_text(stderr, replay->findings);
    if (words)
        answer_print_commands(words);
    else
        fputs("  to repeat it or step through it, search again with --save FILE.lua\n\n", stderr);
}

static json_t *report_of(const Answers *answers, const Quest *quest, const Discoveries *discoveries)
{
    bool is_legal = true;
    for (unsigned i = 0; i < answers->replays->len; i++)
        is_legal &= ((const Replay *)answers->replays->pdata[i])->is_legal;
    json_t *report = report_json_new(
        answers->findings, answers->chief ? answers->chief->outcome : discoveries->usual->summary.outcome,
        is_legal);
    size_t index = 0;
    for (unsigned i = 0; i < answers->replays->len; i++) {
        const Replay *replay = answers->replays->pdata[i];
        g_autofree char *words = text_shell_command(replay->words);
        g_autofree char *command = g_strconcat("mpistep run ", words, NULL);
        for (unsigned j = 0; j < replay->findings->len; j++) {
            const Finding *finding = replay->findings->pdata[j];
            json_t *entry = json_array_get(json_object_get(report, "findings"), index++);
            json_object_set_new(entry, "repeat", text_or_null(command));
            if (answers->options->shard.is_given)
                part_describe_finding(entry, finding, g_array_index(replay->signatures, uint64_t, j),
                                      fails(answers, finding));
        }
    }
    report_json_note_suppressed(report, discoveries->coverage.suppressed);
    coverage_add_to_json(answers->options, quest, discoveries, report);
    if (answers->options->shard.is_given)
        part_describe_search(report, (PartFacts){discoveries->usual->summary.fingerprint, discoveries->error,
                                                 discoveries->tried, discoveries->boughs});
    return report;
}

Status answer(const SearchOptions *options, const Mission *mission, const Quest *quest,
              Discoveries *discoveries, GError **error)
{
    g_autoptr(GPtrArray) replays = g_ptr_array_new_with_free_func((GDestroyNotify)replay_free);
    g_autoptr(GPtrArray) findings = g_ptr_array_new();
    Answers answers = {options, mission, replays, .findings = findings};
    replay_all(&answers, quest, discoveries);
    notice_hush(false);

    const bool is_saved = options->save && answers.chief && save(&answers, error);
    for (unsigned i = 0; i < replays->len; i++)
        print_replay(&answers, replays->pdata[i], is_saved);
    if (discoveries->coverage.suppressed)
        notice("%d finding%s suppressed", discoveries->coverage.suppressed,
               plural(discoveries->coverage.suppressed));
    json_auto_t *report = report_of(&answers, quest, discoveries);
    if (!discoveries->error || answers.errors)
        coverage_print(report, answers.errors);
    if (options->save && !answers.chief)
        notice("nothing to save in %s", options->save);
    if (options->run.json)
        report_json_write(options->run.json, json_incref(report), *error ? NULL : error);
    if (options->run.sarif)
        report_sarif(options->run.sarif, (SarifRun){findings, options->run.arguments[0], !discoveries->error},
                     *error ? NULL : error);
    if (discoveries->error && answers.errors)
        notice("%s", discoveries->error->message);
    else if (discoveries->error && !*error)
        g_propagate_error(error, g_steal_pointer(&discoveries->error));
    return answers.errors ? STATUS_FOUND : STATUS_CLEAN;
}
