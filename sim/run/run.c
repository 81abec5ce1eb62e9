#include "sim/run/run.h"

#include "sim/engine/engine.h"
#include "sim/event/sender.h"
#include "sim/run/checks.h"
#include "sim/run/connection.h"
#include "sim/run/policy.h"
#include "sim/run/prompter.h"
#include "sim/smpi/actors.h"
#include "sim/smpi/flow.h"
#include "sim/smpi/routes.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <string.h>

static struct {
    Channel channel;
    Invocation invocation;
    Engine *engine;
    int ranks;
    int running_rank;
    struct {
        bool under_way;
        int from, to;
    } routing;
} run;

PlaybackSettings run_playback;
Trap run_trap;
const Prompter *run_prompter;

static void send_event(const Event *event)
{
    if (!channel_send(&run.channel, event))
        connection_leave(&run.channel);
}

Answer run_ask(QuestionEvent question, const void *data, size_t size)
{
    const Event event = {EVENT_QUESTION, MAX(run.running_rank, 0), engine_now(run.engine), data,
                         size,           .question = question};
    if (!channel_ask(&run.channel, &event))
        connection_leave(&run.channel);
    return run.channel.ring->answer;
}

static void publish(G_GNUC_UNUSED void *state, const Event *event)
{
    send_event(event);
    if (G_UNLIKELY(engine_holds_messages(run.engine)))
        policy_after_event(event);
}

static void publish_played(void *state, const Event *event)
{
    Event whole = *event;
    if (event->kind == EVENT_SEND)
        whole.send.payload_hash = run_prompter->hash_of_send(&event->send.send);
    publish(state, &whole);
}

static void announce_route(int from, int to, const char *links)
{
    run_emit(&(Event){EVENT_ROUTE, .data = links, .data_size = strlen(links), .route = {from, to}});
}

void run_blame_missing_route(void)
{
    if (run.routing.under_way)
        run_refuse(0, "the platform has no route from %s to %s", actors_host_name(run.routing.from),
                   actors_host_name(run.routing.to));
    if (flow_is_running())
        run_refuse(0, "SimGrid could not carry a message; does the platform switch a link off?");
}

static const Route *route_between(G_GNUC_UNUSED void *state, int from, int to)
{
    run.routing.under_way = true;
    run.routing.from = from;
    run.routing.to = to;
    const Route *route = routes_between(
        from, to, &(RouteWatcher){policy_slowdown_of, run_wants(EVENT_ROUTE) ? announce_route : NULL});
    if (!route)
        run_blame_missing_route();
    run.routing.under_way = false;
    return route;
}

static bool share_host(int rank, int other)
{
    return g_str_equal(actors_host_name(rank), actors_host_name(other));
}

static void emit_named(Event event, const char *name)
{
    event.data = name;
    event.data_size = strlen(name);
    run_emit(&event);
}

static void start_engine(void)
{
    run_disabled_checks = run.invocation.settings.disabled_checks;
    run_playback = run.invocation.settings.playback;
    run_trap = run.invocation.settings.trap;
    run.running_rank = NO_RANK;
    if (run.invocation.settings.curiosity.links) /* SimGrid changes a link only through its scheduler */
        actors_use_scheduler();
    run.engine = engine_new(&(EngineSetup){
        .ranks = run.ranks,
        .settings = run.invocation.settings,
        .router = {route_between, NULL, share_host},
        .carrier = run.invocation.settings.uses_flows ? flow_carrier_new() : (Carrier){0},
        .policy = policy_of_run(&run.invocation),
        .observer = {run.invocation.settings.wanted, run_playback.is_on ? publish_played : publish, NULL},
    });

    run_emit(&(Event){EVENT_BEGIN, .begin = {run.ranks}});
    emit_named((Event){EVENT_MODULE, .module = {0}}, run.invocation.executable);
    for (int rank = 0; rank < run.ranks; rank++)
        emit_named((Event){EVENT_HOST, .host = {(uint32_t)rank, actors_switch(rank)}},
                   actors_host_name(rank));
}

void run_begin(void)
{
    connection_open(&run.channel, &run.invocation);
    run.ranks = actors_init();
    start_engine();
}

void run_when_loaded(void)
{
    if (!run.invocation.settings.is_template)
        return;
    const int rank = run.running_rank;
    connection_fork(&run.channel, &run.invocation);
    engine_free(run.engine);
    start_engine();
    run_set_running_rank(rank);
}

Engine *run_engine(void)
{
    return run.engine;
}

int run_ranks(void)
{
    return run.ranks;
}

int64_t run_payload_cap(void)
{
    return run.invocation.settings.payload_cap;
}

char **run_arguments(void)
{
    return run.invocation.arguments;
}

const char *run_executable(void)
{
    return run.invocation.executable;
}

const struct Library *run_library(void)
{
    return run.invocation.library;
}

bool run_wants(EventKind kind)
{
    return run.invocation.settings.wanted & EVENT_BIT(kind);
}

void run_emit(Event *event)
{
    event->rank = run.running_rank;
    event->time = engine_now(run.engine);
    if (run_wants(event->kind))
        publish(NULL, event);
    if (G_UNLIKELY(event->kind == EVENT_SITE))
        policy_learn_site(event);
}

void run_set_running_rank(int rank)
{
    run.running_rank = rank;
    atomic_store_explicit(&run.channel.ring->running_rank, rank, memory_order_release);
}

int run_running_rank(void)
{
    return run.running_rank;
}

void run_settle_output(void)
{
    if (__fpending(stdout))
        fflush_unlocked(stdout);
    if (__fpending(stderr))
        fflush_unlocked(stderr);
    if (!channel_settle_output(&run.channel))
        connection_leave(&run.channel);
}

void run_end(EndEvent end)
{
    channel_settle_output(&run.channel);
    run_emit(&(Event){EVENT_END, .end = end});
    connection_leave(&run.channel);
}

static _Noreturn void give_up(RefusalEvent refusal, const char *reason)
{
    fflush(NULL);
    run_settle_output();
    emit_named((Event){EVENT_REFUSAL, .refusal = refusal}, reason);
    run_end((EndEvent){.outcome = OUTCOME_STOPPED});
}

void run_refuse(SiteId site, const char *format, ...)
{
    char reason[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    give_up((RefusalEvent){site, false}, reason);
}

void run_reject(SiteId site, const char *reason)
{
    give_up((RefusalEvent){site, true}, reason);
}

void run_out_of_memory(int64_t bytes)
{
    run_refuse(0, "out of memory for a copy of %" PRId64 " bytes of the program's data", bytes);
}

void *run_allocate(int64_t bytes)
{
    void *memory = g_try_malloc0((size_t)MAX(bytes, 1));
    if (!memory)
        run_out_of_memory(bytes);
    return memory;
}
