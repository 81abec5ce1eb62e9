/* An engine on a toy network, for tests that play all the ranks' parts in turn.
 *
 * Each ordered pair of ranks has a link of its own, so a lone packet takes 1000 ps, 16 more for its header
 * and one for each byte. There is one engine at a time. */
#pragma once

#include "sim/engine/engine.h"

#include <setjmp.h>

#include <cmocka.h>

extern Engine *toy_engine;

/* Ends any earlier run. The events in setup.observer.wanted go to the log. */
void toy_start(EngineSetup setup);
void toy_let_packets_pass(void); /* no link is shared from now on */
int toy_stop(void **state);

/* Asserts that this rank is the next to run. */
void toy_turn(int rank);

/* The running rank retires, and the next must be this one. */
void toy_hand_over(int rank);

/* The running rank sleeps for a microsecond, and the next must be this one. */
void toy_nap_then(int rank);

/* Retires each rank as its turn comes. */
Outcome toy_finish(void);

/* These act for the running rank. Each transfer has a batch to itself, and lasts until the run ends. */
TransferInfo toy_envelope(int peer, int64_t tag);
Transfer *toy_transfer(int peer, int64_t tag);
Transfer *toy_send_as(Buffering buffering, int peer, int64_t tag, int64_t bytes);
Transfer *toy_send(int peer, int64_t tag, int64_t bytes);
Transfer *toy_receive(int peer, int64_t tag);
void toy_wait(Transfer *transfer);

bool toy_is_complete(const Transfer *transfer);
void toy_assert_received(const Transfer *receive, const Transfer *send);

/* Compares the log, a line for each event, and empties it. */
void toy_assert_log(const char *expected);
