#include "sim/check/history.h"

#include "sim/check/timeline.h"

#include <inttypes.h>

enum { WAYS_SHOWN = 4 };

typedef struct {
    Position one, other;
    FindingLine *remark;
} Explanation;

struct History {
    int rank_count;
    Calls *ranks;
    GArray *explanations;
};

History *history_new(int ranks)
{
    const History history = {ranks, g_new0(Calls, ranks), g_array_new(FALSE, FALSE, sizeof(Explanation))};
    return g_memdup2(&history, sizeof history);
}

void history_free(History *history)
{
    for (int rank = 0; rank < history->rank_count; rank++)
        calls_clear(&history->ranks[rank]);
    g_free(history->ranks);
    g_array_unref(history->explanations);
    g_free(history);
}

void history_record(History *history, int rank, const Stack *stack)
{
    calls_record(&history->ranks[rank], stack);
}

static Visit visit_at(const GArray *timeline, int index)
{
    return g_array_index(timeline, Visit, index);
}

/* -1 if the rank has not made this visit lately. */
static int find_visit(const GArray *timeline, Visit wanted)
{
    for (int i = 0; i < (int)timeline->len; i++)
        if (visit_at(timeline, i).line == wanted.line && visit_at(timeline, i).number == wanted.number)
            return i;
    return -1;
}

static const Frame *line_after(const GArray *timeline, Visit visit)
{
    const int index = find_visit(timeline, visit);
    return index > 0 ? visit_at(timeline, index - 1).line : NULL;
}

/* ---- Words ---- */

/* The ranks that went on from a visit to one line. */
typedef struct {
    const Frame *line;
    RankSet ranks;
} Way;

static int sort_into_ways(const History *history, Viewpoint *viewpoint, Visit visit, Way *ways, int count,
                          RankSet *visitors)
{
    for (int rank = 0; rank < history->rank_count; rank++) {
        g_autoptr(GArray) timeline = timeline_of(&history->ranks[rank], viewpoint, NULL);
        const Frame *line = line_after(timeline, visit);
        if (find_visit(timeline, visit) >= 0)
            rankset_add(visitors, rank);
        int way = 0;
        while (way < count && ways[way].line != line)
            way++;
        if (!line || way == WAYS_SHOWN)
            continue;
        ways[way].line = line;
        rankset_add(&ways[way].ranks, rank);
        count = MAX(count, way + 1);
    }
    return count;
}

static char *phrase_fork(const History *history, Viewpoint *viewpoint, Visit last_common,
                         const Frame *one_way, const Frame *other_way)
{
    Way ways[WAYS_SHOWN] = {{.line = one_way}, {.line = other_way}};
    g_auto(RankSet) visitors = {0};
    const int count = sort_into_ways(history, viewpoint, last_common, ways, 2, &visitors);

    g_autofree char *who =
        rankset_size(&visitors) == history->rank_count ? g_strdup("all ranks") : rankset_phrase(&visitors);
    g_autofree char *where = frame_format(last_common.line);
    GString *text = g_string_new(who);
    if (last_common.number > 1)
        g_string_append_printf(text, " made the same calls for %" PRId64 " rounds; then", last_common.number);
    else
        g_string_append_printf(text, " came to %s; then", where);
    for (int way = 0; way < count; way++) {
        g_autofree char *ranks = rankset_phrase(&ways[way].ranks);
        g_autofree char *line = frame_format(ways[way].line);
        g_string_append_printf(text,
                               !way              ? " %s went to %s"
                               : way + 1 < count ? ", %s to %s"
                                                 : " and %s to %s",
                               ranks, line);
        rankset_clear(&ways[way].ranks);
    }
    return g_string_free(text, FALSE);
}

/* A loop of just one line is a single visit, so only the count of its calls shows who left it early. */
static char *phrase_early_leaver(const History *history, Position stayer, int leaver,
                                 const Frame *leaver_went_to)
{
    const int64_t stayer_calls = calls_count(&history->ranks[stayer.rank], stayer.stack);
    const int64_t leaver_calls = calls_count(&history->ranks[leaver], stayer.stack);
    if (!leaver_calls || stayer_calls <= leaver_calls)
        return NULL;
    g_autofree char *call = frame_format(&stayer.stack->frames[0]);
    g_autofree char *line = frame_format(leaver_went_to);
    return g_strdup_printf("rank %d made the call at %s %" PRId64
                           " times; rank %d went on to %s after %" PRId64,
                           stayer.rank, call, stayer_calls, leaver, line, leaver_calls);
}

/* ---- Finding the place ---- */

static bool find_last_common(const GArray *one, const GArray *other, Visit *common)
{
    for (int i = 0; i < (int)one->len; i++)
        if (find_visit(other, *common = visit_at(one, i)) >= 0)
            return true;
    return false;
}

/* NULL if they did not part, or did so just as they always had. */
static char *phrase_parting(const History *history, Position one, Position other, bool *broke_habit)
{
    g_autoptr(Viewpoint) viewpoint = viewpoint_new(one.stack, other.stack);
    g_autoptr(GArray) one_visits = timeline_of(&history->ranks[one.rank], viewpoint, one.stack);
    g_autoptr(GArray) other_visits = timeline_of(&history->ranks[other.rank], viewpoint, other.stack);
    Visit common;
    if (!find_last_common(one_visits, other_visits, &common))
        return NULL;
    const Frame *one_way = line_after(one_visits, common), *other_way = line_after(other_visits, common);
    if (one_way == other_way)
        return NULL;
    if (!one_way || !other_way) {
        const Position stayer = one_way ? other : one;
        return common.number > 1 ? NULL
                                 : phrase_early_leaver(history, stayer, one_way ? one.rank : other.rank,
                                                       one_way ? one_way : other_way);
    }
    const Visit previous = {common.line, common.number - 1};
    if (line_after(one_visits, previous) != line_after(other_visits, previous))
        return NULL;
    *broke_habit = common.number > 1;
    return phrase_fork(history, viewpoint, common, one_way, other_way);
}

void history_explain(History *history, Finding *finding, Position one, Position other)
{
    if (!one.stack || !other.stack || one.stack == other.stack || one.rank == other.rank)
        return;
    if (one.rank > other.rank) {
        history_explain(history, finding, other, one);
        return;
    }
    bool broke_habit = false;
    g_autofree char *text = phrase_parting(history, one, other, &broke_habit);
    if (!text)
        return;
    const Explanation explanation = {
        one, other, finding_add_remark(finding, broke_habit ? "cause" : "parted", "%s", text)};
    g_array_append_val(history->explanations, explanation);
}

void history_explain_again(History *history)
{
    for (unsigned i = 0; i < history->explanations->len; i++) {
        const Explanation *explanation = &g_array_index(history->explanations, Explanation, i);
        bool broke_habit;
        char *text = phrase_parting(history, explanation->one, explanation->other, &broke_habit);
        if (text) {
            g_free(explanation->remark->text);
            explanation->remark->text = text;
        }
    }
}
