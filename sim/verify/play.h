/* One way for the messages to match, played until nothing more can: who is paired with whom, and in what
 * order phases end. No data moves here. */
#pragma once

#include "sim/verify/traffic.h"
#include "sim/verify/verify.h"

typedef struct {
    const Traffic *traffic;
    Conditions conditions;
    GArray *contested; /* of unsigned: the mailboxes whose posts might pair up in more than one way */

    int *partners;    /* by post, or NO_POST */
    unsigned *phases; /* by part: the one that it is stuck in, or their number */
    GArray *matches;  /* of int: the sends, in the order of their matches */
    GArray *endings;  /* of int: the part, each time that one of its phases ended */

    /* private */
    int *wishes;
    int *open;      /* by part: the transfers that its phase still waits for */
    GArray *agenda; /* of int: posts that may have become able to match */
} Play;

/* The eager limit must be a real one. */
void play_init(Play *play, const Traffic *traffic, Conditions conditions);
void play_clear(Play *play);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Play, play_clear)

/* Pairs the kth send of each mailbox with its kth receive, wherever that can be. */
void play_in_order(Play *play);

/* Keeps to an earlier play's partners wherever it can, but pairs this send with this receive. Returns false,
 * and is then unfinished, if the two are never both ready. */
bool play_deviation(Play *play, const int *partners, int send, int receive);

bool play_is_buffered(const Play *play, int post);

static inline bool play_is_stuck(const Play *play, int part)
{
    return play->phases[part] < play->traffic->ensemble->parts[part].schedule.phases->len;
}

static inline bool play_has_posted(const Play *play, int post)
{
    return play->phases[play->traffic->posts[post].id.part] >= (unsigned)play->traffic->posts[post].phase;
}
