/* A switch through SimGrid's scheduler costs more than all else that a small message needs. So once all
 * actors have started, one jumps straight to another's stack. That overwrites what the scheduler keeps there,
 * so a run either jumps or uses the scheduler. */
#undef _FORTIFY_SOURCE /* whose longjmp() refuses another stack */
#include "sim/smpi/actors.h"

#include "sim/base/prefetch.h"
#include "sim/platform/export.h"
#include "sim/smpi/hosts.h"

#include <fenv.h>
#include <glib.h>
#include <setjmp.h>
#include <simgrid/actor.h>
#include <simgrid/host.h>
#include <simgrid/semaphore.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>
#include <xbt/config.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

typedef struct {
    sg_host_t host;
    sg_sem_t turn;
    const char *stack_top; /* near enough */
    const char *stack_end; /* likewise, where it stopped */
    jmp_buf place;         /* where it stopped */
} Actor;

static Actor *actors;
static bool needs_scheduler;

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
        actors[rank_of(list[i])] = (Actor){.host = sg_actor_get_host(list[i]), .turn = sg_sem_init(0)};
    free(list);
    needs_scheduler = gettid() != getpid(); /* smpirun can make each actor a thread */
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

void actors_use_scheduler(void)
{
    needs_scheduler = true;
}

void actors_notice_program(const ElfFile *program)
{
    static const char *const INTERFACES[] = {"sg_",          "simgrid_",    "_ZN7simgrid",
                                             "smpi_execute", "smpi_sample", NULL};
    needs_scheduler |= elf_file_import(program, INTERFACES) != NULL;
}

void actors_expect(int next)
{
    enum { FRAMES_OF_A_CALL = 1024 };
    prefetch(&actors[next], 2 * CACHE_LINE);
    prefetch(actors[next].stack_end, FRAMES_OF_A_CALL);
}

void actors_hand_over(int rank, int next)
{
    Actor *self = &actors[rank];
    self->stack_end = __builtin_frame_address(0);
    if (!_setjmp(self->place)) {
        if (next >= 0 && !needs_scheduler)
            _longjmp(actors[next].place, 1);
        fesetmode(FE_DFL_MODE); /* SimGrid must not meet the rank's traps */
        if (next >= 0)
            sg_sem_release(actors[next].turn);
        sg_sem_acquire(self->turn);
    }
    announce_stack(self);
}
