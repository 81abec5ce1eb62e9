#include "sim/smpi/flow.h"

#include "sim/smpi/actors.h"
#include "sim/smpi/hosts.h"

#include <errno.h>
#include <simgrid/actor.h>
#include <simgrid/engine.h>
#include <simgrid/host.h>
#include <simgrid/semaphore.h>
#include <xbt/config.h>

#define COURIER_NAME "courier"

/* SimGrid does its work on its own stack, so a courier's holds a few frames. */
enum { COURIER_STACK_KIB = 32 };

typedef struct {
    GPtrArray *idle; /* of Courier */
    GTree *arrived;  /* Courier keys, whose packets the engine has yet to take */
    sg_sem_t bell;   /* rung at each arrival */
    uint64_t packets_given, packets_taken;
    struct {
        SimTime engine;
        double simgrid;
    } origin; /* one instant on both clocks: when the network last became busy */
} Flows;

/* SimGrid's C interface starts a flow only by a blocking call, so each packet under way has an actor. */
typedef struct {
    Flows *flows;
    sg_sem_t start;
    Packet *packet;
    sg_host_t from, to;
    uint64_t number;
    SimTime arrival;
} Courier;

static double seconds_busy(const Flows *flows)
{
    return simgrid_get_clock() - flows->origin.simgrid;
}

/* Packets of one instant arrive in the order they left. */
static int compare_arrivals(const void *one, const void *other)
{
    const Courier *a = one, *b = other;
    if (a->arrival != b->arrival)
        return a->arrival < b->arrival ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static void run_courier(G_GNUC_UNUSED int argc, G_GNUC_UNUSED char **argv)
{
    Courier *courier = sg_actor_self_get_data();
    Flows *flows = courier->flows;
    for (;;) {
        sg_sem_acquire(courier->start);
        if (courier->packet->route->length) /* SimGrid aborts on an empty route */
            sg_host_sendto(courier->from, courier->to, (double)courier->packet->bytes);
        courier->arrival = flows->origin.engine + (SimTime)(seconds_busy(flows) * (double)SECOND + 0.5);
        g_tree_insert(flows->arrived, courier, NULL);
        sg_sem_release(flows->bell);
    }
}

static Courier *courier_new(Flows *flows)
{
    Courier *courier = g_new(Courier, 1);
    *courier = (Courier){.flows = flows, .start = sg_sem_init(0)};
    sg_actor_t actor = sg_actor_init(COURIER_NAME, host_of_rank(0));
    sg_actor_set_data(actor, courier);
    sg_actor_set_stacksize(actor, COURIER_STACK_KIB);
    sg_actor_start(actor, run_courier, 0, NULL);
    return courier;
}

static void carry(void *state, Packet *packet, int from_rank, int to_rank, SimTime now)
{
    Flows *flows = state;
    const int programs_errno = errno;
    if (flows->packets_taken == flows->packets_given) {
        flows->origin.engine = now;
        flows->origin.simgrid = simgrid_get_clock();
    }
    Courier *courier =
        flows->idle->len ? g_ptr_array_steal_index(flows->idle, flows->idle->len - 1) : courier_new(flows);
    courier->packet = packet;
    courier->from = host_of_rank(from_rank);
    courier->to = host_of_rank(to_rank);
    courier->number = flows->packets_given++;
    sg_sem_release(courier->start);
    errno = programs_errno;
}

/* Lets SimGrid's clock run until a packet has arrived, or to the deadline. */
static void run_clock(Flows *flows, SimTime deadline)
{
    const double end = (double)(deadline - flows->origin.engine) / (double)SECOND;
    while (!g_tree_nnodes(flows->arrived)) {
        const double left = end - seconds_busy(flows);
        /* SimGrid loses an event that its clock oversteps by rounding. A step that at most doubles the clock
         * is exact, and below a second the error is far within its precision. */
        const double exact = MAX(simgrid_get_clock(), 1);
        if (left <= 0 || (sg_sem_acquire_timeout(flows->bell, MIN(left, exact)) && left <= exact))
            return;
    }
}

static Packet *await(void *state, SimTime deadline, SimTime *arrival)
{
    Flows *flows = state;
    const int programs_errno = errno;
    run_clock(flows, deadline);
    errno = programs_errno;
    GTreeNode *first = g_tree_node_first(flows->arrived);
    if (!first)
        return NULL;
    Courier *courier = g_tree_node_key(first);
    g_tree_remove(flows->arrived, courier);
    g_ptr_array_add(flows->idle, courier);
    flows->packets_taken++;
    *arrival = courier->arrival;
    return courier->packet;
}

Carrier flow_carrier_new(void)
{
    /* The ranks have their stacks by now. A guard for each courier's would take two memory mappings, and a
     * large all-to-all would run out of those. */
    sg_cfg_set_int("contexts/guard-size", 0);
    actors_use_scheduler();
    Flows *flows = g_new(Flows, 1);
    *flows =
        (Flows){.idle = g_ptr_array_new(), .arrived = g_tree_new(compare_arrivals), .bell = sg_sem_init(0)};
    return (Carrier){carry, await, flows};
}

bool flow_is_running(void)
{
    return sg_actor_self() && g_str_equal(sg_actor_self_get_name(), COURIER_NAME);
}
