#include "sim/check/timeline.h"

enum { RECENT_CALLS = 1024 };

typedef struct {
    const Stack *from, *to;
    int64_t count;
} Transition;

struct Viewpoint {
    const Stack *model;
    unsigned shared;   /* how many of its outermost frames lead to the function */
    GHashTable *lines; /* by stack */
    GPtrArray *distinct;
};

static guint transition_hash(const void *key)
{
    const Transition *transition = key;
    return 65599 * (transition->from ? transition->from->id : 0) + transition->to->id;
}

static gboolean transition_equal(const void *left_key, const void *right_key)
{
    const Transition *left = left_key, *right = right_key;
    return left->from == right->from && left->to == right->to;
}

void calls_record(Calls *calls, const Stack *stack)
{
    if (!calls->transitions) {
        calls->transitions = g_hash_table_new_full(transition_hash, transition_equal, g_free, NULL);
        calls->recent = g_new(const Stack *, RECENT_CALLS);
    }
    const Transition first = {calls->last, stack, 1};
    Transition *known = g_hash_table_lookup(calls->transitions, &first);
    if (known)
        known->count++;
    else
        g_hash_table_add(calls->transitions, g_memdup2(&first, sizeof first));
    if (stack != calls->last)
        calls->recent[calls->recorded++ % RECENT_CALLS] = calls->last = stack;
}

void calls_clear(Calls *calls)
{
    g_clear_pointer(&calls->transitions, g_hash_table_unref);
    g_free(calls->recent);
}

static GList *transitions_of(const Calls *calls)
{
    return calls->transitions ? g_hash_table_get_keys(calls->transitions) : NULL;
}

int64_t calls_count(const Calls *calls, const Stack *stack)
{
    int64_t count = 0;
    g_autoptr(GList) transitions = transitions_of(calls);
    for (const GList *link = transitions; link; link = link->next) {
        const Transition *transition = link->data;
        count += transition->to == stack ? transition->count : 0;
    }
    return count;
}

static const Frame *from_outside(const Stack *stack, unsigned level)
{
    return &stack->frames[stack->depth - 1 - level];
}

/* The level at which the stack leaves the model; at most `limit`, and always one of its own frames. */
static unsigned departure(const Stack *stack, const Stack *model, unsigned limit)
{
    unsigned level = 0;
    while (level < MIN(limit, stack->depth - 1) &&
           frame_equal(from_outside(stack, level), from_outside(model, level)))
        level++;
    return level;
}

Viewpoint *viewpoint_new(const Stack *one, const Stack *other)
{
    const Viewpoint viewpoint = {one, departure(other, one, one->depth - 1), g_hash_table_new(NULL, NULL),
                                 g_ptr_array_new()};
    return g_memdup2(&viewpoint, sizeof viewpoint);
}

void viewpoint_free(Viewpoint *viewpoint)
{
    g_hash_table_unref(viewpoint->lines);
    g_ptr_array_unref(viewpoint->distinct);
    g_free(viewpoint);
}

static gboolean is_same_line(const void *left, const void *right)
{
    return frame_equal(left, right);
}

const Frame *viewpoint_line(Viewpoint *viewpoint, const Stack *stack)
{
    const Frame *line = g_hash_table_lookup(viewpoint->lines, stack);
    if (line)
        return line;
    line = from_outside(stack, departure(stack, viewpoint->model, viewpoint->shared));
    unsigned index;
    if (g_ptr_array_find_with_equal_func(viewpoint->distinct, line, is_same_line, &index))
        line = viewpoint->distinct->pdata[index];
    else
        g_ptr_array_add(viewpoint->distinct, (void *)line);
    g_hash_table_insert(viewpoint->lines, (void *)stack, (void *)line);
    return line;
}

/* Returns the count as it was. */
static int64_t add_visits(GHashTable *visits, const Frame *line, int64_t more)
{
    const intptr_t before = (intptr_t)g_hash_table_lookup(visits, line);
    g_hash_table_insert(visits, (void *)line, (void *)(before + more));
    return before;
}

static GHashTable *count_visits(const Calls *calls, Viewpoint *viewpoint)
{
    GHashTable *visits = g_hash_table_new(NULL, NULL);
    g_autoptr(GList) transitions = transitions_of(calls);
    for (const GList *link = transitions; link; link = link->next) {
        const Transition *transition = link->data;
        const Frame *line = viewpoint_line(viewpoint, transition->to);
        if (!transition->from || viewpoint_line(viewpoint, transition->from) != line)
            add_visits(visits, line, transition->count);
    }
    return visits;
}

/* It walks back from the present, counting each line's total down. */
GArray *timeline_of(const Calls *calls, Viewpoint *viewpoint, const Stack *until)
{
    g_autoptr(GHashTable) visits = count_visits(calls, viewpoint);
    GArray *timeline = g_array_new(FALSE, FALSE, sizeof(Visit));
    Visit visit = {0};
    for (uint64_t back = 1; back <= MIN(calls->recorded, RECENT_CALLS); back++) {
        const Stack *stack = calls->recent[(calls->recorded - back) % RECENT_CALLS];
        const Frame *line = viewpoint_line(viewpoint, stack);
        const bool is_new_visit = line != visit.line;
        if (is_new_visit)
            visit = (Visit){line, add_visits(visits, line, -1)};
        if (until ? stack == until : is_new_visit) {
            g_array_append_val(timeline, visit);
            until = NULL;
        }
    }
    return timeline;
}
