/* The engine: ranks, their messages and simulated time, as a state machine that never blocks.
 *
 * One rank runs at a time, at no cost in simulated time. It starts transfers and then suspends itself;
 * its driver calls engine_next_rank() to learn who runs next. How ranks are really stopped and resumed, be
 * they SimGrid actors or lines of a recording, is the driver's business. */
#pragma once

#include "sim/engine/chooser.h"
#include "sim/engine/transfer.h"
#include "sim/event/invocation.h"

typedef struct Engine Engine;

typedef struct {
    int ranks;
    Settings settings;
    Router router;
    Carrier carrier; /* if it is set, it takes the place of the queue model */
    Policy policy;
    Observer observer;
} EngineSetup;

/* All ranks are ready, in order, and none runs yet. */
Engine *engine_new(const EngineSetup *setup);
void engine_free(Engine *engine);

SimTime engine_now(const Engine *engine);
Chooser *engine_chooser(Engine *engine);
const Settings *engine_settings(const Engine *engine);

bool engine_wants(const Engine *engine, EventKind kind);

/* Stamps the event with the rank and the time, and passes it to the observer. */
void engine_emit(const Engine *engine, int rank, Event *event);

/* ---- Taking turns ---- */

/* The running rank if it is not suspended; else the next one, once enough has happened on the network.
 * NO_RANK when none will ever run again: engine_outcome() then says why. */
int engine_next_rank(Engine *engine);
Outcome engine_outcome(const Engine *engine);

/* Emits what each rank is stuck on, and every message and receive that is left over. */
void engine_describe_end(const Engine *engine);

/* The running rank enters a call that may wait, for the description of a standstill. */
void engine_note_call(Engine *engine, CallId call, SiteId site);

/* It is evaluated whenever something changes for the rank, and must not touch the rank's own memory. */
typedef struct {
    bool (*holds)(void *state);
    void *state;
} Condition;

/* The next wait's condition cannot hold, and so is not evaluated, before this many batches have completed. */
void engine_expect_batches(Engine *engine, unsigned count);

/* These suspend the running rank. An urgent batch ends a wait early. */
void engine_wait(Engine *engine, Condition condition);
void engine_sleep(Engine *engine, SimTime duration);
void engine_wait_for_all_ranks(Engine *engine); /* until they are here or retired, and the network is empty */
void engine_retire(Engine *engine);

/* Lets the other ranks get a little further, so that they show the same fault too, then stops the run. */
void engine_fail_rank(Engine *engine);

/* What the running rank would do next is unknown, so the run can only end unfinished. */
void engine_lose_rank(Engine *engine);

/* ---- Idling: each may suspend the running rank ---- */

/* A test or probe has found nothing new. */
void engine_poll_in_vain(Engine *engine);

/* The rank's clock, which moves with each reading. */
SimTime engine_read_clock(Engine *engine);

/* Comes before a transfer starts. A rank that sends without ever waiting, or whose clock has run ahead, must
 * let the others keep up. */
void engine_throttle(Engine *engine);

/* ---- Rounds of polls: see CHOICE_POLLING ---- */

typedef enum { POLL_LOOKS, POLL_FAILS, POLL_WAITS } PollVerdict;

/* If not, the rest need not be called. */
bool engine_follows_polls(const Engine *engine);

/* Says what a test or probe is to do, and fills in its part in the round. `target` tells apart what it asks
 * for. */
PollVerdict engine_begin_poll(Engine *engine, InquiryEvent *poll, uint64_t target);
void engine_end_poll(Engine *engine, bool has_succeeded);

/* Counts failures in the running rank's round that nobody need play. */
void engine_skip_polls(Engine *engine, uint64_t count);

/* The running rank has given up polling, if it was. */
void engine_end_round(Engine *engine);

/* ---- For protocols that need no receive, and so go on while their ranks do not run ---- */

TransferId engine_new_transfer_id(Engine *engine);

/* Fires the timer at once; or after the delay that the policy wants for `subject`, which has no tag. */
void engine_delay(Engine *engine, const TransferInfo *subject, Timer *timer);

/* Packets between two ranks may arrive in any order. */
void engine_transmit(Engine *engine, Packet *packet, int from, int to, int64_t bytes,
                     void (*arrive)(Packet *));

/* Something has happened for the rank, which may end its wait or the pause between its polls. */
void engine_alert(Engine *engine, int rank);

/* As engine_close_batch(), for a rank that need not be running. */
void engine_close_batch_of(Engine *engine, int rank, Batch *batch);

/* ---- Transfers of the running rank ---- */

typedef enum {
    BUFFERING_OPEN, /* as the chooser says; naturally, by the eager limit */
    BUFFERING_NEVER,
} Buffering;

/* Takes over the message. */
void engine_send(Engine *engine, Transfer *send, Message *message, Buffering buffering);
void engine_receive(Engine *engine, Transfer *receive);

/* Holds a batch open while its transfers are started, since the first may complete before the second exists.
 */
void engine_open_batch(Batch *batch);
void engine_close_batch(Engine *engine, Batch *batch);

/* The rank's batches as they complete, each once; then NULL. */
Batch *engine_take_completed(Engine *engine);

/* Marks a batch as one that the current call waits or tests for. */
void engine_want(const Engine *engine, Batch *batch);

/* Sets transfer->cancelled and completes it, unless it has been matched. */
void engine_cancel(Engine *engine, Transfer *transfer);

/* Lets a message go on that the policy has held. It is safe to call from an observer. */
void engine_let_go(Engine *engine, TransferId id);
bool engine_holds_messages(const Engine *engine);

/* Ends the engine's interest in a completed transfer, and frees a receive's message. */
void engine_release(Transfer *transfer);

/* The message that a probe sees, or NULL. A probe that does not block may miss one that is there. */
Message *engine_probe(Engine *engine, const TransferInfo *probe, bool blocks);

/* For matched probes: takes a probed message out of the queue, and later receives it. */
void engine_claim(Engine *engine, Message *message);
void engine_receive_claimed(Engine *engine, Transfer *receive, Message *message);
