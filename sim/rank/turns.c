#include "sim/rank/turns.h"

#include "sim/engine/engine.h"
#include "sim/rank/context.h"
#include "sim/rank/statics.h"
#include "sim/run/run.h"
#include "sim/smpi/actors.h"

#include <errno.h>
#include <stdio.h>

static _Thread_local __attribute__((tls_model("initial-exec"))) int holder = NO_RANK;
static Context **contexts;
static void (*describe_end)(void);

void turn_describe_end_with(void (*describe)(void))
{
    describe_end = describe;
}

static _Noreturn void end_run(void)
{
    fflush(NULL);
    run_settle_output();
    engine_describe_end(run_engine());
    if (describe_end)
        describe_end();
    run_end((EndEvent){.outcome = engine_outcome(run_engine())});
}

/* Returns when it is the calling rank's turn again. `next` may be NO_RANK, for SimGrid to start the next
 * actor.
 */
static void hand_over(int self, int next)
{
    const int error_number = errno;
    run_settle_output();
    context_leave(contexts[self]);
    holder = NO_RANK;
    actors_hand_over(self, next);
    holder = self;
    run_set_running_rank(self);
    statics_show(self);
    context_enter(contexts[self]);
    errno = error_number;
}

void turn_yield(void)
{
    const int next = engine_next_rank(run_engine());
    if (next == NO_RANK)
        end_run();
    if (next == holder)
        return;
    actors_expect(next);
    context_expect(contexts[next]);
    hand_over(holder, next);
}

int turn_join(void)
{
    if (!contexts) {
        run_begin();
        contexts = g_new0(Context *, run_ranks());
    }
    holder = actors_self();
    run_set_running_rank(holder);
    contexts[holder] = context_begin(holder);
    return holder;
}

void turn_await_first(void)
{
    if (holder + 1 < run_ranks()) {
        hand_over(holder, NO_RANK);
    } else {
        run_when_loaded();
        turn_yield();
    }
}

int turn_self(void)
{
    return holder;
}
