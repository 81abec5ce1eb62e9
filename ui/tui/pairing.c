#include "ui/tui/pairing.h"

#include "ui/report/difference.h"

/* Nobody has said which of two branches is the good one. */
static void rename_runs(char **text, char *const *names)
{
    static const char *const PATTERNS[RUNS] = {"the good( run)?\\b", "the bad( run)?\\b"};
    for (RunIndex run = 0; run < RUNS && *text; run++) {
        g_autoptr(GRegex) pattern = g_regex_new(PATTERNS[run], G_REGEX_RAW, 0, NULL);
        g_autofree char *old = *text;
        *text = g_regex_replace_literal(pattern, old, -1, 0, names[run], 0, NULL);
    }
}

static void name_runs(const Debugger *debugger, Pairing *pairing)
{
    const bool are_branches = pairing->tabs[GOOD]->parent || pairing->tabs[BAD]->parent;
    for (RunIndex run = 0; run < RUNS; run++)
        pairing->names[run] =
            are_branches ? g_strdup_printf("branch %d", debugger_number_of(debugger, pairing->tabs[run]))
                         : g_strdup(run == GOOD ? "good" : "bad");
    if (!are_branches)
        return;
    rename_runs(&pairing->difference->message, pairing->names);
    for (unsigned i = 0; i < pairing->difference->lines->len; i++) {
        FindingLine *line = pairing->difference->lines->pdata[i];
        if (g_str_equal(line->label, "cause"))
            rename_runs(&line->text, pairing->names);
    }
}

bool pairing_open(Debugger *debugger, Tab *left, Tab *right, GError **error)
{
    Pairing *pairing = &debugger->pairing;
    if (left->is_running || right->is_running)
        return fail(error, STATUS_BAD_INPUT, "only runs that have ended can be compared; Ctrl-C ends one");
    Comparison *comparison = comparison_new(left->focus->trace, right->focus->trace, error);
    if (!comparison)
        return false;
    pairing_clear(pairing);
    *pairing = (Pairing){{left, right}, comparison, difference_explain(comparison), {0}};
    name_runs(debugger, pairing);
    pairing_go_to_difference(pairing);
    return true;
}

void pairing_clear(Pairing *pairing)
{
    for (RunIndex run = 0; run < RUNS; run++)
        g_clear_pointer(&pairing->names[run], g_free);
    g_clear_pointer(&pairing->difference, finding_free);
    g_clear_pointer(&pairing->comparison, comparison_free);
}

void pairing_go_to_difference(Pairing *pairing)
{
    const Comparison *comparison = pairing->comparison;
    for (RunIndex run = 0; run < RUNS && comparison->kind != DIFFERENCE_NONE; run++) {
        Tab *tab = pairing->tabs[run];
        const Act *act = comparison->acts[run], *other = comparison->acts[!run];
        int64_t event = act ? act->event : outline_length(tab->focus->outline);
        const int64_t match = outline_message(tab->focus->outline, event).match;
        if (comparison->kind == DIFFERENCE_MATCH && match)
            event = match;
        /* Where one run lacks the act, what its rank did last is the next best. */
        while (!act && other && event > 1 && outline_at(tab->focus->outline, event)->rank != other->rank)
            event--;
        tab_jump(tab, event);
    }
}

static int order_by_event(const void *event, const void *act)
{
    const int64_t left = *(const int64_t *)event, right = (*(Act *const *)act)->event;
    return (left > right) - (left < right);
}

static int64_t twin_of(const Journal *journal, int64_t event)
{
    Act **act = journal->acts->len
                    ? bsearch(&event, journal->acts->pdata, journal->acts->len, sizeof *act, order_by_event)
                    : NULL;
    return act && (*act)->twin ? (*act)->twin->event : 0;
}

/* Only acts have twins. A match goes by its receive, an operation by its effect, and other events by the
 * transfer that they are about. */
void pairing_follow(Pairing *pairing, const Tab *leader)
{
    const RunIndex run = leader == pairing->tabs[GOOD] ? GOOD : BAD;
    const Journal *journal = pairing->comparison->runs.journals[run];
    Focus *follower = pairing->tabs[!run]->focus;
    const int64_t event = leader->focus->event;
    const Brief *brief = outline_at(leader->focus->outline, event);
    const bool is_match = brief->kind == EVENT_MATCH;
    const Brief *transfer = outline_at(leader->focus->outline, brief->transfer);
    int64_t twin = twin_of(journal, is_match                         ? brief->link
                                    : transfer->kind == EVENT_ACCESS ? transfer->link
                                    : brief->transfer                ? brief->transfer
                                    : brief->kind == EVENT_CALL      ? event + 1
                                                                     : event);
    if (is_match && outline_message(follower->outline, twin).match)
        twin = outline_message(follower->outline, twin).match;
    if (twin)
        focus_move(follower, twin);
}
