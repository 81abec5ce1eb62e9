#include "sim/race/polls.h"

#include "sim/race/report.h"

/* A read that has missed a write, and is a race unless its rank tries again. */
typedef struct {
    uintptr_t address;
    int rank;
    uint64_t serial;
    Touch *read, *write;
} Suspicion;

static GTree *suspicions; /* by address and rank */

static int compare_places(const void *left, const void *right)
{
    const Suspicion *a = left, *b = right;
    return a->address != b->address ? (a->address > b->address) - (a->address < b->address)
                                    : a->rank - b->rank;
}

static Suspicion *find_suspicion(uintptr_t address, int rank)
{
    return suspicions ? g_tree_lookup(suspicions, &(Suspicion){address, .rank = rank}) : NULL;
}

static void settle(Suspicion *suspicion, bool is_race)
{
    if (is_race)
        race_report(suspicion->read, suspicion->write, suspicion->address);
    g_tree_remove(suspicions, suspicion);
    touch_unref(suspicion->read);
    touch_unref(suspicion->write);
    g_free(suspicion);
}

static bool may_poll(const Touch *read)
{
    return !read->writes && read->is_scalar &&
           (touch_is_local(read) ? !read->call : read->guard == GUARD_LOCK);
}

/* Between two operations MPI promises nothing. */
static bool may_be_flag(const Touch *read, const Touch *write)
{
    return may_poll(read) && touch_is_signal(write) && (touch_is_local(read) || touch_is_local(write)) &&
           read->start.rank != write->start.rank;
}

/* The rank's previous read, unless it has since learnt of a write. */
static const Touch *previous_try(const Touch *read, const Past *past)
{
    for (unsigned i = past ? past->count : 0; i-- > 0;) {
        const Touch *earlier = past->touches[i];
        if (earlier->writes && touch_precedes(earlier, read))
            break;
        if (earlier != read && may_poll(earlier) && earlier->start.rank == read->start.rank)
            return earlier;
    }
    return NULL;
}

void poll_note(Touch *touch, const Past *past, uintptr_t address)
{
    if (!may_poll(touch))
        return;
    const Touch *previous = previous_try(touch, past);
    touch->is_retry |= previous && (previous->is_retry || previous->site == touch->site);
    Suspicion *suspicion = find_suspicion(address, touch->start.rank);
    if (suspicion)
        settle(suspicion, touch_precedes(suspicion->write, touch));
}

bool poll_sees(const Touch *read, const Touch *write, const Past *past)
{
    if (!may_be_flag(read, write))
        return false;
    const Touch *previous = previous_try(read, past);
    return touch_is_lone(write) ? previous || read->is_in_a_lock || read->is_atomic
                                : previous && touch_is_lone(previous);
}

bool poll_misses(Touch *read, Touch *write, uintptr_t address)
{
    static uint64_t serials;
    if (!may_be_flag(read, write) || !(touch_is_lone(read) || touch_is_lone(write)))
        return false;
    if (read->is_retry || read->is_atomic || find_suspicion(address, read->start.rank))
        return true;
    if (!suspicions)
        suspicions = g_tree_new(compare_places);
    const Suspicion suspicion = {address, read->start.rank, ++serials, touch_ref(read), touch_ref(write)};
    Suspicion *kept = g_memdup2(&suspicion, sizeof suspicion);
    g_tree_insert(suspicions, kept, kept);
    return true;
}

static int compare_serials(const void *left, const void *right)
{
    const Suspicion *a = *(Suspicion *const *)left, *b = *(Suspicion *const *)right;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

void polls_conclude(Span span)
{
    if (!suspicions)
        return;
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    for (GTreeNode *node = g_tree_lower_bound(suspicions, &(Suspicion){.address = span.low});
         node && ((Suspicion *)g_tree_node_key(node))->address < span.high; node = g_tree_node_next(node))
        g_ptr_array_add(found, g_tree_node_key(node));
    g_ptr_array_sort(found, compare_serials);
    for (unsigned i = 0; i < found->len; i++)
        settle(found->pdata[i], true);
}
