/* Vector clocks. Transfers are numbered in the order in which they start, so their ids serve as times. */
#include "sim/engine/hearsay.h"

#include "sim/engine/internal.h"

/* A clock costs each message time in proportion to the ranks. */
enum { MOST_RANKS_UNASKED = 64, MOST_RANKS = 1024 };

/* For each rank, its latest transfer of whose start the holder has heard. Messages share their sender's clock
 * until that changes. */
typedef struct Clock {
    unsigned holders;
    TransferId latest[];
} Clock;

typedef struct Hearsay {
    TransferId since; /* the first transfer that was tracked */
    Clock *clocks[];
} Hearsay;

struct Receipt {
    int sender, receiver;
    TransferId next; /* the first transfer to start afterwards; 0 until then */
};

static size_t clock_size(const Engine *engine)
{
    return sizeof(Clock) + (size_t)engine->setup.ranks * sizeof(TransferId);
}

static void clock_release(Clock *clock)
{
    if (clock && !--clock->holders)
        g_free(clock);
}

static Clock *clock_to_change(const Engine *engine, int rank)
{
    Clock **clock = &engine->hearsay->clocks[rank];
    if ((*clock)->holders > 1) {
        (*clock)->holders--;
        *clock = g_memdup2(*clock, clock_size(engine));
        (*clock)->holders = 1;
    }
    return *clock;
}

/* `rank` hears of a transfer, and of all that its rank knew. */
static void hear(const Engine *engine, int rank, const TransferInfo *transfer, const Clock *known)
{
    TransferId *latest = clock_to_change(engine, rank)->latest;
    for (int other = 0, ranks = engine->setup.ranks; other < ranks; other++)
        latest[other] = MAX(latest[other], known->latest[other]);
    latest[transfer->rank] = MAX(latest[transfer->rank], transfer->id);
}

void engine_track_hearsay(Engine *engine)
{
    const int ranks = engine->setup.ranks;
    if (engine->hearsay || ranks > MOST_RANKS)
        return;
    Clock *blank = g_malloc0(clock_size(engine));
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
    message->clock = engine->hearsay->clocks[message->info.rank];
    message->clock->holders++;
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
           receive->id < engine->hearsay->since || receive->id <= message->clock->latest[receive->rank];
}

void hearsay_deliver(Engine *engine, const Message *message)
{
    hearsay_see(engine, message);
    if (message->receipt)
        message->receipt->next = engine->transfers + 1;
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
    return receipt->next &&
           (receipt->sender == receipt->receiver ||
            receipt->next <= engine->hearsay->clocks[receipt->sender]->latest[receipt->receiver]);
}
