#include "ui/cli/supervisor.h"

#include "sim/base/progress.h"
#include "sim/base/text.h"
#include "sim/event/receiver.h"
#include "ui/cli/gdb.h"
#include "ui/cli/interruption.h"
#include "ui/cli/output.h"
#include "ui/cli/vitals.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_MS = 100, /* how long output may be held while a rank computes */
    TICKS_PER_CHECKPOINT = 5,
    SECONDS_BEFORE_PROGRESS = 2,
    TICKS_TO_STOP = 20, /* for a simulator to say where it is, before it is killed */
    MOST_OUTPUT_HELD = 1 << 20,
};

typedef struct {
    Supervision given;
    Receiver receiver;
    Output *output;
    SimTime now;
    bool has_ended, has_hung_up;
    Event end;
    int64_t calls;
    int64_t processor_time; /* the simulator's, at the last tick */
    int64_t started_at, ticks, last_tick_at;
    int64_t asked_to_stop_at; /* a tick from 1, or 0 */
    GPid gdb;
    GError *failure;
} Supervisor;

static void start_gdb(Supervisor *supervisor, const Event *question)
{
    TrapSite site;
    if (supervisor->gdb || supervisor->failure || question->data_size != sizeof site)
        return;
    progress_erase();
    memcpy(&site, question->data, sizeof site);
    if (gdb_attach(supervisor->given.simulator, supervisor->given.executable, site, &supervisor->gdb,
                   &supervisor->failure))
        interruption_ignore_keyboard();
}

static bool child_has_ended(GPid pid)
{
    siginfo_t child = {0};
    return waitid(P_PID, (id_t)pid, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid;
}

static void observe(void *state, const Event *event)
{
    Supervisor *supervisor = state;
    if (supervisor->has_ended)
        return;
    supervisor->now = MAX(supervisor->now, event->time);
    supervisor->calls += event->kind == EVENT_CALL;
    if (event->kind == EVENT_CALL && supervisor->given.workspace)
        workspace_remove(g_steal_pointer(&supervisor->given.workspace));
    if (event->kind == EVENT_END) { /* it comes after the last output */
        supervisor->has_ended = true;
        supervisor->end = (Event){EVENT_END, event->rank, event->time, .end = event->end};
    } else if (event->kind == EVENT_QUESTION && event->question.kind == QUESTION_GDB) {
        start_gdb(supervisor, event);
    } else if (event->kind == EVENT_QUESTION) {
        supervisor->given.channel->ring->answer = session_answer(supervisor->given.session, event);
    } else {
        session_observe(supervisor->given.session, event);
    }
}

static void observe_output(void *session, const Event *event)
{
    session_observe(session, event);
}

static void take_events(Supervisor *supervisor)
{
    receiver_drain(&supervisor->receiver, &(Observer){ALL_EVENTS | SEARCH_EVENTS, observe, supervisor});
}

static int running_rank(const Supervisor *supervisor)
{
    const int rank = supervisor->given.channel->ring->running_rank;
    return CLAMP(rank, 0, supervisor->receiver.ranks - 1);
}

/* Events first: those in the ring came before the output that is in hand. */
static void pass_output(Supervisor *supervisor, bool is_settled)
{
    take_events(supervisor);
    if (supervisor->receiver.ranks)
        output_release(supervisor->output, running_rank(supervisor), supervisor->now, is_settled);
}

static void answer_requests(Supervisor *supervisor)
{
    const int socket = supervisor->given.channel->socket;
    char requests[64];
    const ssize_t count = recv(socket, requests, sizeof requests, MSG_DONTWAIT);
    supervisor->has_hung_up = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
    for (ssize_t i = 0; i < count; i++) {
        if (requests[i] == REQUEST_OUTPUT) {
            output_collect(supervisor->output);
            pass_output(supervisor, true);
        } else {
            take_events(supervisor);
        }
        if (requests[i] != REQUEST_NUDGE)
            send(socket, &requests[i], 1, MSG_NOSIGNAL | MSG_DONTWAIT);
    }
}

static void ask_to_stop(Supervisor *supervisor)
{
    if (supervisor->asked_to_stop_at)
        return;
    supervisor->asked_to_stop_at = supervisor->ticks + 1;
    kill(supervisor->given.simulator, SIGTERM);
}

/* A process that the program forked may keep the socket open after the simulator has died. */
static bool simulator_is_gone(const Supervisor *supervisor)
{
    return supervisor->given.is_our_child ? child_has_ended(supervisor->given.simulator)
                                          : getppid() != supervisor->given.simulator;
}

/* A simulator that is idle may be waiting for the user to type. */
static void show_progress(Supervisor *supervisor)
{
    const int seconds = (int)((supervisor->last_tick_at - supervisor->started_at) / G_USEC_PER_SEC);
    const int64_t before = supervisor->processor_time;
    supervisor->processor_time = vitals_processor_time(supervisor->given.simulator);
    if (seconds < SECONDS_BEFORE_PROGRESS || supervisor->processor_time == before || supervisor->gdb ||
        !output_leaves_terminal_free(supervisor->output)) {
        progress_erase();
    } else if (!supervisor->calls) {
        progress_show("%d s: no MPI call yet; Ctrl-C stops and reports", seconds);
    } else {
        g_autofree char *calls = text_of_count(supervisor->calls);
        g_autofree char *time = time_format(supervisor->now);
        progress_show("%d s: %s MPI call%s, %s simulated; Ctrl-C stops and reports", seconds, calls,
                      plural(supervisor->calls), time);
    }
}

static void tick(Supervisor *supervisor)
{
    supervisor->ticks++;
    pass_output(supervisor, false);
    if (!supervisor->failure)
        vitals_check_memory(supervisor->given.simulator, &supervisor->failure);
    if (!session_hides_output(supervisor->given.session))
        show_progress(supervisor);
    if (supervisor->ticks % TICKS_PER_CHECKPOINT == 0)
        session_checkpoint(supervisor->given.session);
    if (simulator_is_gone(supervisor))
        supervisor->has_hung_up = true;
    else if (supervisor->asked_to_stop_at && supervisor->ticks > supervisor->asked_to_stop_at + TICKS_TO_STOP)
        kill(supervisor->given.simulator, SIGKILL);
}

static void attend(Supervisor *supervisor)
{
    const Channel *channel = supervisor->given.channel;
    struct pollfd sources[] = {
        {channel->socket, POLLIN, 0},
        {supervisor->asked_to_stop_at ? -1 : supervisor->given.interruptions, POLLIN, 0},
        {output_is_open(supervisor->output, 0) ? channel->output[0] : -1, POLLIN, 0},
        {output_is_open(supervisor->output, 1) ? channel->output[1] : -1, POLLIN, 0},
    };
    poll(sources, G_N_ELEMENTS(sources), TICK_MS);
    if (sources[2].revents || sources[3].revents)
        output_collect(supervisor->output);
    if (sources[0].revents)
        answer_requests(supervisor);
    if (output_held(supervisor->output) > MOST_OUTPUT_HELD)
        pass_output(supervisor, false);
    if (sources[1].revents || output_failure(supervisor->output) ||
        session_has_failed(supervisor->given.session) || session_is_overdue(supervisor->given.session) ||
        supervisor->failure || (supervisor->gdb && child_has_ended(supervisor->gdb)))
        ask_to_stop(supervisor);

    const int64_t now = g_get_monotonic_time();
    if (now - supervisor->last_tick_at >= TICK_MS * 1000) {
        supervisor->last_tick_at = now;
        tick(supervisor);
    }
}

/* Returns the signal that killed the simulator, if that is known. */
static int reap(Supervisor *supervisor)
{
    const Supervision *given = &supervisor->given;
    if (!given->is_our_child) {
        if (supervisor->receiver.is_damaged)
            kill(given->simulator, SIGKILL);
        return 0;
    }
    /* One that hung up without an end is dying, and its own cause of death is worth a moment. */
    for (int waited_ms = 0; !supervisor->has_ended && waited_ms < TICK_MS && !simulator_is_gone(supervisor);
         waited_ms++)
        g_usleep(1000);
    const bool died_by_itself = simulator_is_gone(supervisor);
    kill(given->simulator, SIGKILL);
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(given->simulator, &status, 0));
    return died_by_itself && WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

/* The first line of SimGrid's complaint names the cause. */
static Status explain_failed_start(Supervisor *supervisor, GError **error)
{
    g_autofree char *complaint = output_take_errors(supervisor->output);
    char *line = g_strchug(complaint);
    line[strcspn(line, "\n")] = '\0';
    const char *cause =
        g_str_has_prefix(line, "Uncaught exception") && strstr(line, ": ") ? strstr(line, ": ") + 2 : line;
    if (!interruption_pending() && !*error)
        fail(error, *cause ? STATUS_BAD_INPUT : STATUS_UNABLE, "the simulator could not start: %s",
             *cause ? cause : "it died without a word");
    return STATUS_UNABLE;
}

static Status conclude(Supervisor *supervisor, int fatal_signal, GError **error)
{
    output_collect(supervisor->output);
    pass_output(supervisor, true);
    if (!supervisor->receiver.ranks)
        return explain_failed_start(supervisor, error);
    output_finish(supervisor->output, supervisor->now);
    if (!supervisor->has_ended) {
        const Outcome outcome =
            supervisor->asked_to_stop_at || supervisor->gdb ? OUTCOME_INTERRUPTED : OUTCOME_KILLED;
        supervisor->end =
            (Event){EVENT_END, running_rank(supervisor), supervisor->now, .end = {outcome, 0, fatal_signal}};
    }
    session_observe(supervisor->given.session, &supervisor->end);

    const int failure = output_failure(supervisor->output);
    if (failure && !interruption_pending() && !*error)
        fail(error, STATUS_UNABLE, "cannot write the program's output: %s", g_strerror(failure));
    return session_conclude(supervisor->given.session, supervisor->gdb != 0, error);
}

Status supervise(Supervision supervision, GError **error)
{
    const int64_t now = g_get_monotonic_time();
    Supervisor supervisor = {supervision, .started_at = now, .last_tick_at = now};
    receiver_init(&supervisor.receiver, supervision.channel->ring);
    supervisor.output =
        output_new(supervision.channel, (Observer){ALL_EVENTS, observe_output, supervision.session});
    if (session_tags_output(supervision.session))
        output_tag_lines(supervisor.output);
    if (session_awaits_gdb(supervision.session))
        output_make_printable(supervisor.output);
    if (session_hides_output(supervision.session))
        output_hide(supervisor.output);
    while (!supervisor.has_ended && !supervisor.has_hung_up && !supervisor.receiver.is_damaged)
        attend(&supervisor);
    progress_erase();
    take_events(&supervisor);
    if (supervisor.gdb)
        TEMP_FAILURE_RETRY(waitpid(supervisor.gdb, NULL, 0));
    if (supervisor.failure)
        g_propagate_error(error, supervisor.failure);

    const Status status = conclude(&supervisor, reap(&supervisor), error);
    output_free(supervisor.output);
    receiver_clear(&supervisor.receiver);
    return status;
}
