#include "ui/models/progress.h"

void members_from(Trace *trace, int64_t comm, int first, int end, RankSet *members)
{
    Database *database = trace_database(trace);
    sqlite3_stmt *row = DATABASE_QUERY(database,
                                       "SELECT rank FROM members WHERE comm = ? AND member >= ? AND member < "
                                       "? AND rank >= 0 AND rank < ? ORDER BY rank",
                                       value_number(comm), value_number(first), value_number(end),
                                       value_number(trace_run(trace)->ranks));
    while (database_step(database, row))
        rankset_add(members, sqlite3_column_int(row, 0));
}

void members_of(Trace *trace, int64_t comm, RankSet *members)
{
    members_from(trace, comm, 0, INT_MAX, members);
}

static void add_milestone(Participant *participant, Milestone milestone)
{
    if (milestone.phase == PHASE_ENTRY)
        participant->entry = milestone.event;
    else if (milestone.phase == PHASE_DONE)
        participant->done = milestone.event;
    else if (participant->phases)
        g_array_append_val(participant->phases, milestone.event);
}

static Standing standing_of(Trace *trace, int rank, const Participant *participant, int64_t now)
{
    if (!participant->phases)
        return STANDING_OUTSIDER;
    if (!has_happened(participant->entry, now))
        return STANDING_ABSENT;
    if (participant->done || participant->phases->len)
        return has_happened(participant->done, now) ? STANDING_LEFT : STANDING_INSIDE;
    const CallSpan *call = index_call(trace, rank, participant->entry); /* it has no schedule to finish */
    return call && has_happened(call->exit, now) ? STANDING_LEFT : STANDING_INSIDE;
}

Progress *progress_at(Trace *trace, int64_t comm, int64_t ordinal, int64_t now)
{
    const int ranks = (int)trace_run(trace)->ranks;
    Progress *progress = g_new(Progress, 1);
    *progress = (Progress){comm, ordinal, ranks, .participants = g_new0(Participant, ranks)};
    g_auto(RankSet) members = {0};
    members_of(trace, comm, &members);
    for (int rank = 0; rank < ranks; rank++)
        if (rankset_contains(&members, rank))
            progress->participants[rank].phases = g_array_new(FALSE, FALSE, sizeof(EventNumber));

    const GArray *milestones = index_collective(trace, comm, ordinal);
    for (unsigned i = 0; milestones && i < milestones->len; i++) {
        const Milestone milestone = g_array_index(milestones, Milestone, i);
        add_milestone(&progress->participants[milestone.rank], milestone);
    }
    for (int rank = 0; rank < ranks; rank++) {
        Participant *participant = &progress->participants[rank];
        participant->standing = standing_of(trace, rank, participant, now);
        participant->begun = index_count(participant->phases, now);
        progress->most_phases =
            MAX(progress->most_phases, participant->phases ? participant->phases->len : 0);
        rankset_add(&progress->standings[participant->standing], rank);
    }
    return progress;
}

void progress_free(Progress *progress)
{
    for (int rank = 0; rank < progress->ranks; rank++)
        g_clear_pointer(&progress->participants[rank].phases, g_array_unref);
    for (Standing standing = 0; standing < STANDINGS; standing++)
        rankset_clear(&progress->standings[standing]);
    g_free(progress->participants);
    g_free(progress);
}
