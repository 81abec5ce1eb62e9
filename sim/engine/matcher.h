/* One rank's posted receives and unexpected messages.
 *
 * MPI's ordering rule is the invariant: a receive and a message may match only if the message is the
 * earliest from its sender that fits the receive, and the receive is the earliest posted that fits the
 * message. Both queues are indexed by envelope, so their length costs nothing. */
#pragma once

#include "sim/engine/chooser.h"
#include "sim/engine/transfer.h"

typedef struct Matcher Matcher;

/* Called once both have left the queues. */
typedef void MatchFunction(Transfer *receive, Message *message);

Matcher *matcher_new(Chooser *chooser, MatchFunction *on_match);
void matcher_free(Matcher *matcher);

void matcher_post(Matcher *matcher, Transfer *receive);

/* Messages of one sender must come in the order that they may match in. */
void matcher_arrive(Matcher *matcher, Message *message);

void matcher_remove_receive(Matcher *matcher, Transfer *receive);
void matcher_remove_message(Matcher *matcher, Message *message);

/* Asks the policy again about the matches that it has deferred. */
void matcher_reconsider(Matcher *matcher);

/* Whether a probe with this envelope has any candidate; and the one that it takes, NULL if the policy defers.
 */
bool matcher_has_candidate(Matcher *matcher, const TransferInfo *probe);
Message *matcher_choose(Matcher *matcher, const TransferInfo *probe);

/* Of Transfer, in the order of posting. */
const GQueue *matcher_posted(const Matcher *matcher);
