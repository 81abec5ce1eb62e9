/* What a rank can know of the others, whatever the timing: what came before the messages that it has received
 * or probed, a collective's among them, and that its synchronous sends have been matched.
 *
 * Where the engine has not kept track, the answer is yes; so a no is always right. */
#pragma once

#include "sim/engine/engine.h"

/* Stands for the moment at which a message has been received in full. */
typedef struct Receipt Receipt;

/* For a send that has just started; NULL once it has been received. */
Receipt *engine_ask_receipt(Engine *engine, const Transfer *send);
void receipt_release(Receipt *receipt);

/* Whether the running rank has heard of that moment. */
bool engine_knows_of(const Engine *engine, const Receipt *receipt);

/* A large run keeps track only from the first time that somebody will ask. */
void engine_track_hearsay(Engine *engine);

/* ---- News: what ranks tell each other without a message, through a lock, say ---- */

typedef uint64_t Tick;

/* A point in one rank's history. No time is 0. */
typedef struct {
    int rank;
    Tick time;
} Instant;

Instant engine_instant(const Engine *engine, int rank);

/* An instant and all that came before it. All zero is no news. */
typedef struct {
    Instant instant;
    struct Clock *clock; /* private */
} News;

/* Each is to be cleared. The first also covers what the rank does until it next tells or sends. */
News news_so_far(const Engine *engine, int rank);
News news_tell(Engine *engine, int rank);
void news_clear(News *news);

/* Whether news_so_far() would still give the same. */
bool news_is_current(const Engine *engine, const News *news);

void news_hear(Engine *engine, int rank, const News *news);
void news_add(const Engine *engine, News *news, const News *more);
bool news_covers(const News *news, Instant instant);

/* ---- For the engine itself ---- */

void hearsay_init(Engine *engine);
void hearsay_clear(Engine *engine);

void hearsay_send(Engine *engine, Message *message);
void hearsay_see(Engine *engine, const Message *message);

/* Returns whether the sender knew, as it sent, that the receive had been posted. */
bool hearsay_match(Engine *engine, const Message *message, const TransferInfo *receive);

void hearsay_deliver(Engine *engine, const Message *message);
void hearsay_forget(Message *message);
