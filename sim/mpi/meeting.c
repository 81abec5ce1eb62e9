/* A waiting rank posts a receive that nothing fits, and the last to enter cancels it. So the others need not
 * know of the wait, and a deadlock shows it like any other within the collective. */
#include "sim/mpi/meeting.h"

#include "sim/run/run.h"

typedef struct {
    int entered;
    GSList *waits;
} Meeting;

static Meeting *find_meeting(CommShared *shared, uint32_t ordinal)
{
    if (!shared->meetings)
        shared->meetings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Meeting *meeting = g_hash_table_lookup(shared->meetings, GUINT_TO_POINTER(ordinal));
    if (!meeting)
        g_hash_table_insert(shared->meetings, GUINT_TO_POINTER(ordinal), meeting = g_new0(Meeting, 1));
    return meeting;
}

static void end_wait(void *wait)
{
    engine_cancel(run_engine(), wait);
}

void meeting_enter(Comm *comm, const TransferInfo *collective, Batch *batch, Transfer *wait)
{
    const bool synchronises = chooser_decide(engine_chooser(run_engine()), CHOICE_SYNCHRONY, collective->rank,
                                             collective->site, collective, false);
    Meeting *meeting = find_meeting(comm->shared, collective->collective);
    if (++meeting->entered == comm->places) {
        g_slist_free_full(g_slist_reverse(meeting->waits), end_wait);
        g_hash_table_remove(comm->shared->meetings, GUINT_TO_POINTER(collective->collective));
    } else if (synchronises) {
        *wait = (Transfer){.info = *collective, .batch = batch};
        wait->info.peer = collective->rank;
        wait->info.tag = NO_TAG;
        engine_receive(run_engine(), wait);
        meeting->waits = g_slist_prepend(meeting->waits, wait);
    }
}
