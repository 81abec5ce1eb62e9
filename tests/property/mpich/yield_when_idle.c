/* Preloaded into MPICH, which polls without pause and so crawls with more ranks than cores. */
#include <dlfcn.h>
#include <sched.h>

unsigned ucp_worker_progress(void *worker)
{
    static unsigned (*progress)(void *);
    if (!progress)
        progress = (unsigned (*)(void *))dlsym(RTLD_NEXT, __func__);
    const unsigned events = progress(worker);
    if (!events)
        sched_yield();
    return events;
}
