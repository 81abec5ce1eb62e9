/* Vector clocks. Transfers are numbered in the order in which they start, so their ids serve as times;
 * the low bits of a time count the news that has been told since the latest transfer. */
#include "sim/engine/hearsay.h"

#include "sim/base/spares.h"
#include "sim/engine/internal.h"

#include <string.h>

/* A clock costs each message time in proportion to the ranks. */
enum { MOST_RANKS_UNASKED = 64, MOST_RANKS = 1024 };

enum { TICK_BITS = 24 };

/* For each rank, its latest time of which the holder has heard. Messages and news share their rank's clock
 * until that changes. */
typedef struct Clock {
    unsigned holders;
    Tick latest[];
} Clock;

typedef struct Hearsay {
    TransferId since; /* the first transfer that was tracked */
    Clock *clocks[];
} Hearsay;

struct Receipt {
    int sender, receiver;
    Tick time; /* 0 until then */
};

static Tick time_of(TransferId transfer)
{
    return transfer << TICK_BITS;
}

static Tick time_now(const Engine *engine)
{
    return MAX(engine->tick, time_of(engine->transfers) + 1);
}

static size_t clock_size(const Engine *engine)
{
    return sizeof(Clock) + (size_t)engine->setup.ranks * sizeof(Tick);
}

static void clock_release(Clock *clock)
{
    if (clock && !--clock->holders)
        spare_give_back(clock);
}

static Clock *clock_share(Clock *clock)
{
    if (clock)
        clock->holders++;
    return clock;
}

/* The clock comes to know of an instant, and of all that was known then. */
static void join(const Engine *engine, Clock **clock, Instant instant, const Clock *known)
{
    if ((*clock)->holders > 1) {
        (*clock)->holders--;
        *clock = memcpy(spare_take(clock_size(engine)), *clock, clock_size(engine));
        (*clock)->holders = 1;
    }
    Tick *latest = (*clock)->latest;
    for (int other = 0, ranks = engine->setup.ranks; other < ranks; other++)
        latest[other] = MAX(latest[other], known->latest[other]);
    latest[instant.rank] = MAX(latest[instant.rank], instant.time);
}

static void hear(const Engine *engine, int rank, const TransferInfo *transfer, const Clock *known)
{
    join(engine, &engine->hearsay->clocks[rank], (Instant){transfer->rank, time_of(transfer->id)}, known);
}

void engine_track_hearsay(Engine *engine)
{
    const int ranks = engine->setup.ranks;
    if (engine->hearsay || ranks > MOST_RANKS)
        return;
    Clock *blank = memset(spare_take(clock_size(engine)), 0, clock_size(engine));
    blank->holders = (unsigned)ranks;
    engine->hearsay = g_malloc(sizeof(Hearsay) + (size_t)ranks * sizeof(Clock *));
    engine->hearsay->since = engine->transfers + 1;
    for (int rank = 0; rank < ranks; rank++)
        engine->hearsay->clocks[rank] = blank;
}

void hearsay_init(Engine *engine)
{
    if (engine->setup.ranks <= MOST_RANKS_UNASKED)
        engine_track_hearsay(engine);
}

void hearsay_clear(Engine *engine)
{
    for (int rank = 0; engine->hearsay && rank < engine->setup.ranks; rank++)
        clock_release(engine->hearsay->clocks[rank]);
    g_free(engine->hearsay);
}

/* ---- Messages ---- */

void hearsay_send(Engine *engine, Message *message)
{
    if (!engine->hearsay)
        return;
    message->clock = clock_share(engine->hearsay->clocks[message->info.rank]);
}

void hearsay_see(Engine *engine, const Message *message)
{
    if (message->clock)
        hear(engine, message->info.peer, &message->info, message->clock);
}

bool hearsay_match(Engine *engine, const Message *message, const TransferInfo *receive)
{
    const TransferInfo *send = &message->info;
    if (engine->hearsay && message->synchronous)
        hear(engine, send->rank, receive, engine->hearsay->clocks[receive->rank]);
    if (receive->id > send->id)
        return false;
    return !engine->hearsay || !message->clock || receive->rank == send->rank ||
           receive->id < engine->hearsay->since ||
           time_of(receive->id) <= message->clock->latest[receive->rank];
}

void hearsay_deliver(Engine *engine, const Message *message)
{
    hearsay_see(engine, message);
    if (message->receipt)
        message->receipt->time = time_now(engine);
}

void hearsay_forget(Message *message)
{
    clock_release(message->clock);
    g_clear_pointer(&message->receipt, receipt_release);
}

/* ---- Receipts ---- */

Receipt *engine_ask_receipt(Engine *engine, const Transfer *send)
{
    Message *message = send->message;
    if (!message)
        return NULL;
    engine_track_hearsay(engine);
    if (!message->receipt) {
        message->receipt = g_rc_box_new(Receipt);
        *message->receipt = (Receipt){message->info.rank, message->info.peer, 0};
    }
    return g_rc_box_acquire(message->receipt);
}

void receipt_release(Receipt *receipt)
{
    g_rc_box_release(receipt);
}

bool engine_knows_of(const Engine *engine, const Receipt *receipt)
{
    if (!receipt || !engine->hearsay)
        return true;
    return receipt->time &&
           (receipt->sender == receipt->receiver ||
            receipt->time <= engine->hearsay->clocks[receipt->sender]->latest[receipt->receiver]);
}

/* ---- News ---- */

static Clock *clock_of(const Engine *engine, int rank)
{
    return engine->hearsay ? engine->hearsay->clocks[rank] : NULL;
}

Instant engine_instant(const Engine *engine, int rank)
{
    return (Instant){rank, time_now(engine)};
}

News news_so_far(const Engine *engine, int rank)
{
    return (News){engine_instant(engine, rank), clock_share(clock_of(engine, rank))};
}

News news_tell(Engine *engine, int rank)
{
    const News news = news_so_far(engine, rank);
    engine->tick = MIN(news.instant.time + 1, time_of(engine->transfers + 1) - 1);
    return news;
}

bool news_is_current(const Engine *engine, const News *news)
{
    return news->instant.time == time_now(engine) && news->clock == clock_of(engine, news->instant.rank);
}

void news_hear(Engine *engine, int rank, const News *news)
{
    if (news->clock)
        join(engine, &engine->hearsay->clocks[rank], news->instant, news->clock);
}

void news_add(const Engine *engine, News *news, const News *more)
{
    if (!news->instant.time)
        *news = (News){more->instant, clock_share(more->clock)};
    else if (news->clock && more->clock)
        join(engine, &news->clock, more->instant, more->clock);
}

bool news_covers(const News *news, Instant instant)
{
    if (instant.rank == news->instant.rank && instant.time <= news->instant.time)
        return true;
    return news->clock ? instant.time <= news->clock->latest[instant.rank]
                       : instant.rank != news->instant.rank;
}

void news_clear(News *news)
{
    clock_release(news->clock);
    *news = (News){0};
}
