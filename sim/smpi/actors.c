#include "sim/smpi/actors.h"

#include "sim/platform/export.h"
#include "sim/smpi/hosts.h"

#include <glib.h>
#include <simgrid/actor.h>
#include <simgrid/host.h>
#include <simgrid/semaphore.h>
#include <stdlib.h>
#include <xbt/config.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

typedef struct {
    sg_host_t host;
    sg_sem_t turn;
    const char *stack_top; /* near enough */
} Actor;

static Actor *actors;

/* SimGrid switches stacks without telling AddressSanitizer, so each actor does as it gets the processor. */
static void announce_stack(G_GNUC_UNUSED Actor *actor)
{
#ifdef __SANITIZE_ADDRESS__
    const size_t size = (size_t)sg_cfg_get_int("contexts/stack-size") * 1024;
    if (!actor->stack_top)
        actor->stack_top = __builtin_frame_address(0);
    __sanitizer_start_switch_fiber(NULL, actor->stack_top - size, size + 4096);
    __sanitizer_finish_switch_fiber(NULL, NULL, NULL);
#endif
}

/* SMPI names each actor after its rank. */
static int rank_of(sg_actor_t actor)
{
    return atoi(sg_actor_get_name(actor));
}

int actors_init(void)
{
    const int count = (int)sg_actor_count();
    sg_actor_t *list = sg_actor_list();
    actors = g_new(Actor, count);
    for (int i = 0; i < count; i++)
        actors[rank_of(list[i])] = (Actor){sg_actor_get_host(list[i]), sg_sem_init(0), NULL};
    free(list);
    return count;
}

int actors_self(void)
{
    const int rank = rank_of(sg_actor_self());
    announce_stack(&actors[rank]);
    return rank;
}

sg_host_t host_of_rank(int rank)
{
    return actors[rank].host;
}

const char *actors_host_name(int rank)
{
    return sg_host_get_name(actors[rank].host);
}

int actors_switch(int rank)
{
    const char *number = sg_host_get_property_value(actors[rank].host, EXPORT_HOST_SWITCH);
    return number ? atoi(number) : 0;
}

int actors_first_rank_on_host(int rank)
{
    int first = 0;
    while (actors[first].host != actors[rank].host)
        first++;
    return first;
}

void actors_park(int rank)
{
    sg_sem_acquire(actors[rank].turn);
    announce_stack(&actors[rank]);
}

void actors_wake(int rank)
{
    sg_sem_release(actors[rank].turn);
}
