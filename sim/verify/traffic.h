/* All sends and receives of an ensemble, sorted into mailboxes: a send can match only a receive in its own.
 *
 * Without overtaking, each side of a mailbox matches in the order of posting. Of that order only this much is
 * certain: a call's own steps keep theirs, and its first phase comes before all of any later call. */
#pragma once

#include "sim/verify/ensemble.h"

enum { NO_POST = -1 };

/* A send or a receive, known by its index in Traffic.posts. */
typedef struct {
    uint64_t key; /* private */
    StepId id;
    int phase;
    int mailbox;
    int after; /* the nearest post on its side that is certain to be posted before it, or NO_POST */
} Post;

/* The posts with one sender, receiver and tag: the sends, then the receives, each by call and step. */
typedef struct {
    int first_send, first_receive, end;
    bool is_ordered; /* on both sides, the whole order of posting is certain */
} Mailbox;

typedef struct {
    const Ensemble *ensemble;
    int count;
    Post *posts;
    GArray *mailboxes;
    int *first_steps; /* by part: its place in `by_step` */
    int *by_step;
} Traffic;

/* Every peer must be in range. */
void traffic_init(Traffic *traffic, const Ensemble *ensemble);
void traffic_clear(Traffic *traffic);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Traffic, traffic_clear)

/* NO_POST for a copy or a reduction. */
static inline int traffic_post(const Traffic *traffic, int part, unsigned step)
{
    return traffic->by_step[traffic->first_steps[part] + step];
}

static inline const Step *traffic_step(const Traffic *traffic, int post)
{
    return ensemble_step(traffic->ensemble, traffic->posts[post].id);
}

static inline const Mailbox *traffic_mailbox(const Traffic *traffic, unsigned index)
{
    return &g_array_index(traffic->mailboxes, Mailbox, index);
}

static inline bool traffic_is_send(const Traffic *traffic, int post)
{
    return post < traffic_mailbox(traffic, (unsigned)traffic->posts[post].mailbox)->first_receive;
}
