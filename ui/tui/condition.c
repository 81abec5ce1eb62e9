#include "ui/tui/condition.h"

#include "ui/tui/criteria.h"

#include <string.h>

/* What the selectors make of a shape. */
enum { SHAPE_JUDGED = 1, SITE_FITS = 2, ENVELOPE_FITS = 4 };

struct Condition {
    char *text;
    ConditionUse use;
    Criteria criteria;
    bool is_on_messages;
    Trace *trace;
    const Outline *outline;

    GArray *shapes;        /* of guint8: the flags above */
    GArray *verdicts;      /* of bool, for the events judged so far */
    int64_t count;         /* of those that hold */
    GHashTable *crossings; /* by pair of ranks */
    GHashTable *counts;    /* for nth: by kind, and for calls by rank */
};

static bool is_on_messages(const Selector *selector)
{
    return selector->from.ranges || selector->to.ranges || selector->tags.ranges || selector->smallest ||
           selector->largest != SIZE_UNLIMITED || selector->crossing >= 0 || selector->collective >= 0;
}

Condition *condition_new(const char *text, ConditionUse use, Trace *trace, const Outline *outline,
                         GError **error)
{
    Condition *condition = g_new(Condition, 1);
    *condition = (Condition){
        .text = g_strdup(text),
        .use = use,
        .trace = trace,
        .outline = outline,
        .shapes = g_array_new(FALSE, TRUE, sizeof(guint8)),
        .verdicts = g_array_new(FALSE, TRUE, sizeof(bool)),
        .crossings = g_hash_table_new(NULL, NULL),
        .counts = g_hash_table_new(NULL, NULL),
    };
    if (!criteria_parse(&condition->criteria, text, error))
        g_clear_pointer(&condition, condition_free);
    else
        condition->is_on_messages = is_on_messages(&condition->criteria.selector);
    return condition;
}

void condition_free(Condition *condition)
{
    g_free(condition->text);
    criteria_clear(&condition->criteria);
    g_array_unref(condition->shapes);
    g_array_unref(condition->verdicts);
    g_hash_table_unref(condition->crossings);
    g_hash_table_unref(condition->counts);
    g_free(condition);
}

const char *condition_text(const Condition *condition)
{
    return condition->text;
}

static bool is_among(int64_t number, const RankSet *set)
{
    return !set->ranges || (number >= 0 && number < INT_MAX && rankset_contains(set, (int)number));
}

/* By its name, or by the place that made it. */
static bool is_comm(Trace *trace, int64_t comm, const char *wanted)
{
    if (!comm || (comm == WORLD_COMM &&
                  g_regex_match_simple("^(MPI_COMM_)?world$", wanted, G_REGEX_CASELESS | G_REGEX_RAW, 0)))
        return comm;
    Database *database = trace_database(trace);
    sqlite3_stmt *row = DATABASE_QUERY(database, "SELECT stack FROM comms WHERE id = ?", value_number(comm));
    const Stack *origin =
        database_step(database, row) ? trace_stack(trace, sqlite3_column_int64(row, 0)) : NULL;
    g_autofree char *place = origin && origin->depth ? frame_format(&origin->frames[0]) : NULL;
    return g_strcmp0(place, wanted) == 0 || g_strcmp0(trace_comm_name(trace, comm), wanted) == 0;
}

static guint8 judge_shape(const Condition *condition, const Shape *shape)
{
    const Selector *selector = &condition->criteria.selector;
    const bool is_call = !selector->call || shape->traits == call_traits(selector->call) ||
                         shape->traits->blocking_twin == selector->call;
    const bool site_fits = is_call && (!selector->at.name || place_is_in(selector->at, shape->stack));
    const bool envelope_fits = is_among(shape->tag, &selector->tags) && shape->bytes >= selector->smallest &&
                               shape->bytes <= selector->largest &&
                               (!selector->comm || is_comm(condition->trace, shape->comm, selector->comm));
    return SHAPE_JUDGED | (site_fits ? SITE_FITS : 0) | (envelope_fits ? ENVELOPE_FITS : 0);
}

static bool shape_has(Condition *condition, const Brief *brief, guint8 flag)
{
    if (brief->shape >= condition->shapes->len)
        g_array_set_size(condition->shapes, brief->shape + 1);
    guint8 *flags = &g_array_index(condition->shapes, guint8, brief->shape);
    if (!*flags)
        *flags = judge_shape(condition, outline_shape(condition->outline, brief->shape));
    return *flags & flag;
}

/* A route names its two hosts and the switches between them. */
static int crossing_between(Condition *condition, int from, int to)
{
    void *pair = GSIZE_TO_POINTER((size_t)from * trace_run(condition->trace)->ranks + to), *known;
    if (g_hash_table_lookup_extended(condition->crossings, pair, NULL, &known))
        return GPOINTER_TO_INT(known);
    int crossing = CROSSING_NONE;
    if (g_strcmp0(trace_host(condition->trace, from), trace_host(condition->trace, to)) != 0) {
        g_autofree char *route = trace_route(condition->trace, from, to);
        g_auto(GStrv) stops = g_strsplit(route ? route : "", " > ", -1);
        crossing = g_strv_length(stops) > 3 ? CROSSING_SWITCH : CROSSING_HOST;
    }
    g_hash_table_insert(condition->crossings, pair, GINT_TO_POINTER(crossing));
    return crossing;
}

static bool transfer_fits(Condition *condition, const Brief *transfer)
{
    const Selector *selector = &condition->criteria.selector;
    const bool is_send = transfer->kind == EVENT_SEND;
    const int from = is_send ? transfer->rank : transfer->peer,
              to = is_send ? transfer->peer : transfer->rank;
    return (is_send || transfer->kind == EVENT_RECEIVE) && shape_has(condition, transfer, ENVELOPE_FITS) &&
           is_among(from, &selector->from) && is_among(to, &selector->to) &&
           (selector->collective < 0 || selector->collective == transfer->is_inner) &&
           !(selector->tags.ranges && transfer->is_inner) &&
           (selector->crossing < 0 ||
            (from >= 0 && to >= 0 && selector->crossing == crossing_between(condition, from, to)));
}

static bool own_end_fits(Condition *condition, const Brief *brief)
{
    return is_among(brief->rank, &condition->criteria.ranks) && shape_has(condition, brief, SITE_FITS);
}

/* A message stops at its send; or at its match, if it is the receive that the selectors name. */
static bool is_stop(Condition *condition, const Brief *brief)
{
    if (!condition->is_on_messages)
        return brief->kind == EVENT_CALL;
    return brief->kind == EVENT_SEND ||
           (brief->kind == EVENT_MATCH &&
            !own_end_fits(condition, outline_at(condition->outline, brief->transfer)));
}

static bool fits(Condition *condition, const Brief *brief)
{
    const EventMask kinds = condition->criteria.kinds;
    if (kinds ? !(kinds & EVENT_BIT(brief->kind))
              : condition->use == CONDITION_BREAKPOINT && !is_stop(condition, brief))
        return false;
    if (condition->is_on_messages ? !brief->transfer : !shape_has(condition, brief, ENVELOPE_FITS))
        return false;
    if (!own_end_fits(condition, brief) &&
        !(brief->kind == EVENT_MATCH && own_end_fits(condition, outline_at(condition->outline, brief->link))))
        return false;
    return !condition->is_on_messages ||
           transfer_fits(condition, outline_at(condition->outline, brief->transfer));
}

static bool is_nth(Condition *condition, const Brief *brief)
{
    const Selector *selector = &condition->criteria.selector;
    if (!selector->nth.ranges)
        return true;
    void *key =
        GSIZE_TO_POINTER(brief->kind + (condition->is_on_messages ? 0 : (size_t)brief->rank * EVENT_KINDS));
    const size_t nth = GPOINTER_TO_SIZE(g_hash_table_lookup(condition->counts, key)) + 1;
    g_hash_table_insert(condition->counts, key, GSIZE_TO_POINTER(nth));
    return selector_takes_nth(selector, (int64_t)nth);
}

/* Events are judged in order, since nth depends on all before. */
static void judge_up_to(Condition *condition, int64_t last)
{
    const int64_t first = MAX(condition->verdicts->len, 1);
    last = MIN(last, outline_length(condition->outline));
    if (last < first)
        return;
    g_array_set_size(condition->verdicts, last + 1);
    for (int64_t event = first; event <= last; event++) {
        const Brief *brief = outline_at(condition->outline, event);
        if (fits(condition, brief) && is_nth(condition, brief)) {
            g_array_index(condition->verdicts, bool, event) = true;
            condition->count++;
        }
    }
}

bool condition_holds(Condition *condition, int64_t event)
{
    enum { AHEAD = 4096 };
    if (event >= condition->verdicts->len)
        judge_up_to(condition, event + AHEAD);
    return event > 0 && event < condition->verdicts->len && g_array_index(condition->verdicts, bool, event);
}

int64_t condition_count(Condition *condition)
{
    judge_up_to(condition, INT64_MAX);
    return condition->count;
}
