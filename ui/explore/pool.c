#include "ui/explore/pool.h"

#include "sim/base/socket.h"
#include "sim/debuginfo/informant.h"
#include "ui/cli/cores.h"
#include "ui/cli/interruption.h"
#include "ui/report/notice.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    int64_t ticket;
    Limits limits;
    GBytes *plan;
} Order;

typedef struct {
    pid_t pid; /* 0 until it is needed */
    int socket;
    int64_t ticket;      /* that it works on, or 0 */
    int64_t next_ticket; /* that waits in its socket, or 0 */
    bool was_quick;      /* with its last order */
} Hand;

struct Pool {
    Mission *mission;
    Runner first;
    int size;
    Hand *hands;
    int64_t tickets;
    GQueue orders;
    GHashTable *accounts; /* by ticket */
};

/* ---- Letters: a size, and that many bytes ---- */

typedef struct {
    size_t size;
    Limits limits; /* of an order */
} Envelope;

static bool send_letter(int socket, Limits limits, GBytes *content)
{
    Envelope envelope = {.limits = limits};
    const guint8 *bytes = g_bytes_get_data(content, &envelope.size);
    g_autoptr(GByteArray) whole = g_byte_array_new(); /* so that the reader wakes once */
    g_byte_array_append(whole, (const guint8 *)&envelope, sizeof envelope);
    g_byte_array_append(whole, bytes, envelope.size);
    return socket_send_all(socket, whole->data, whole->len);
}

static void *receive_letter(int socket, Envelope *envelope)
{
    g_autofree void *bytes =
        socket_receive_all(socket, envelope, sizeof *envelope) ? g_malloc(envelope->size) : NULL;
    return bytes && socket_receive_all(socket, bytes, envelope->size) ? g_steal_pointer(&bytes) : NULL;
}

/* ---- The hands ---- */

static _Noreturn void work(const Mission *mission, int socket)
{
    Runner runner = {mission, .forks = true};
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    for (Envelope envelope;;) {
        g_autofree void *order = interruption_pending() ? NULL : receive_letter(socket, &envelope);
        if (!order)
            break;
        g_autoptr(Plan) plan = plan_unpack(order, envelope.size);
        g_autoptr(Account) account = runner_run(&runner, plan, envelope.limits);
        g_autoptr(GBytes) packed = account_pack(account);
        send_letter(socket, envelope.limits, packed);
    }
    runner_clear(&runner);
    _exit(STATUS_CLEAN);
}

static void hire(Pool *pool, Hand *hand)
{
    int sockets[2] = {-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets);
    fflush(NULL);
    *hand = (Hand){fork(), .socket = sockets[0]};
    if (hand->pid == 0) {
        for (const Hand *other = pool->hands; other < pool->hands + pool->size; other++)
            if (other->pid || other == hand)
                close(other->socket);
        cores_keep_to_one((int)(hand - pool->hands), pool->size);
        work(pool->mission, sockets[1]);
    }
    close(sockets[1]);
}

static void dismiss(Hand *hand)
{
    if (hand->pid)
        close(hand->socket);
    if (hand->pid > 0) {
        kill(hand->pid, SIGTERM);
        TEMP_FAILURE_RETRY(waitpid(hand->pid, NULL, 0));
    }
    *hand = (Hand){0};
}

static void order_free(void *order)
{
    g_bytes_unref(((Order *)order)->plan);
    g_free(order);
}

/* Returns its ticket. A letter that cannot be sent shows as a reply that cannot be read. */
static int64_t give_first_order(Pool *pool, const Hand *hand)
{
    Order *order = g_queue_pop_head(&pool->orders);
    const int64_t ticket = order->ticket;
    send_letter(hand->socket, order->limits, order->plan);
    order_free(order);
    return ticket;
}

/* With an order in reserve, a hand need not wait for us between two quick runs. The order must fit in the
 * socket, or both sides could block in writing. */
static bool can_hold_in_reserve(const Hand *hand, const Order *order)
{
    enum { SURELY_BUFFERED = 16 << 10 };
    return hand->was_quick && !hand->next_ticket && g_bytes_get_size(order->plan) < SURELY_BUFFERED;
}

static void hand_out(Pool *pool)
{
    Hand *const end = pool->hands + pool->size;
    for (Hand *hand = pool->hands; hand < end && pool->orders.length; hand++) {
        if (!hand->pid)
            hire(pool, hand);
        if (!hand->ticket)
            hand->ticket = give_first_order(pool, hand);
    }
    for (Hand *hand = pool->hands; hand < end && pool->orders.length; hand++)
        if (can_hold_in_reserve(hand, g_queue_peek_head(&pool->orders)))
            hand->next_ticket = give_first_order(pool, hand);
}

static void file_account(Pool *pool, Hand *hand, Account *account)
{
    enum { QUICK_MICROSECONDS = 20000 };
    g_hash_table_insert(pool->accounts, GSIZE_TO_POINTER(hand->ticket), account);
    hand->was_quick = account->summary.microseconds < QUICK_MICROSECONDS;
    hand->ticket = hand->next_ticket;
    hand->next_ticket = 0;
}

static void take_reply(Pool *pool, Hand *hand)
{
    Envelope envelope;
    g_autofree void *reply = receive_letter(hand->socket, &envelope);
    if (reply) {
        file_account(pool, hand, account_unpack(reply));
        return;
    }
    while (hand->ticket) {
        Account *account = account_new();
        account->summary =
            (Summary){STATUS_UNABLE, .complaint = "a process of the search could not start, or has died"};
        file_account(pool, hand, account);
    }
    dismiss(hand);
}

/* Returns false at the deadline, or if the user interrupts. */
static bool await_replies(Pool *pool, int64_t deadline)
{
    g_autofree struct pollfd *sources = g_new(struct pollfd, pool->size + 1);
    for (int i = 0; i < pool->size; i++)
        sources[i] = (struct pollfd){pool->hands[i].ticket ? pool->hands[i].socket : -1, POLLIN, 0};
    sources[pool->size] = (struct pollfd){pool->first.venue.interruptions, POLLIN, 0};
    const int64_t left_ms = (deadline - g_get_monotonic_time()) / 1000;
    if (left_ms < 0 || poll(sources, (nfds_t)pool->size + 1, (int)MIN(left_ms, G_MAXINT)) == 0 ||
        sources[pool->size].revents)
        return false;
    for (int i = 0; i < pool->size; i++)
        if (sources[i].revents)
            take_reply(pool, &pool->hands[i]);
    return true;
}

/* ---- The crew ---- */

static int64_t order(void *state, const Plan *plan, Limits limits, bool is_urgent)
{
    Pool *pool = state;
    const Order next = {++pool->tickets, limits, plan_pack(plan)};
    g_queue_push_nth(&pool->orders, g_memdup2(&next, sizeof next), is_urgent ? 0 : -1);
    return next.ticket;
}

static Account *run_first(Pool *pool, int64_t deadline)
{
    Order *first = g_queue_pop_head(&pool->orders);
    g_autoptr(Plan) plan = plan_unpack(g_bytes_get_data(first->plan, NULL), g_bytes_get_size(first->plan));
    order_free(first);
    g_autoptr(Account) account =
        runner_run(&pool->first, plan, (Limits){MAX(deadline - g_get_monotonic_time(), 1), 0});

    Mission *mission = pool->mission;
    g_autoptr(Input) unsettled = mission->input;
    mission->input = input_settled(unsettled);
    mission->executable = pool->first.venue.program.executable;
    notice_hush(true);
    const bool is_out_of_time = account->summary.is_overdue && !mission->options->time_limit;
    return is_out_of_time || interruption_pending() ? NULL : g_steal_pointer(&account);
}

static Account *collect(void *state, int64_t ticket, int64_t deadline)
{
    Pool *pool = state;
    if (ticket == 1)
        return run_first(pool, deadline);
    void *account = NULL;
    do
        hand_out(pool);
    while (!g_hash_table_steal_extended(pool->accounts, GSIZE_TO_POINTER(ticket), NULL, &account) &&
           await_replies(pool, deadline));
    if (interruption_pending())
        g_clear_pointer(&account, account_free);
    return account;
}

Crew pool_crew(Pool *pool)
{
    return (Crew){order, collect, pool};
}

Pool *pool_new(Mission *mission, int size)
{
    Pool *pool = g_new(Pool, 1);
    *pool = (Pool){mission,
                   {.mission = mission},
                   size,
                   g_new0(Hand, size),
                   .accounts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)account_free)};
    informant_keep();
    return pool;
}

void pool_dismiss(Pool *pool)
{
    for (int i = 0; i < pool->size; i++)
        if (pool->hands[i].pid > 0)
            kill(pool->hands[i].pid, SIGTERM);
    for (int i = 0; i < pool->size; i++)
        dismiss(&pool->hands[i]);
}

void pool_free(Pool *pool)
{
    pool_dismiss(pool);
    notice_hush(false);
    runner_clear(&pool->first);
    g_queue_clear_full(&pool->orders, order_free);
    g_hash_table_unref(pool->accounts);
    g_free(pool->hands);
    g_free(pool);
}

const Placement *pool_placement(const Pool *pool)
{
    return &pool->first.venue.placement;
}
