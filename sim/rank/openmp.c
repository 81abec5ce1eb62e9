#include "sim/rank/openmp.h"

#include "sim/base/export.h"
#include "sim/rank/context.h"
#include "sim/rank/images.h"
#include "sim/rank/sites.h"
#include "sim/run/run.h"

#include <link.h>
#include <string.h>

/* The psABI's way to a module's thread-local block. */
typedef struct {
    size_t module, offset;
} TlsIndex;
void *__tls_get_addr(TlsIndex *index);

static struct {
    int (*is_in_team)(void); /* of more than one thread */
    int (*level)(void);
    void (*start_critical)(void **lock), (*end_critical)(void **lock);
    TlsIndex block;
    size_t block_size; /* 0 for any library but GCC's */
} runtime;

PER_RANK static void *saved_block;
PER_RANK static void *critical_lock;

void openmp_set_default(void)
{
    g_setenv("OMP_NUM_THREADS", "1", FALSE);
}

static int find_block(struct dl_phdr_info *module, G_GNUC_UNUSED size_t size, void *name)
{
    if (strcmp(module->dlpi_name, name) != 0)
        return 0;
    runtime.block.module = module->dlpi_tls_modid;
    for (int i = 0; i < module->dlpi_phnum; i++)
        if (module->dlpi_phdr[i].p_type == PT_TLS && !module->dlpi_phdr[i].p_filesz)
            runtime.block_size = module->dlpi_phdr[i].p_memsz;
    return 1;
}

void openmp_notice(void *handle)
{
    void *level = runtime.level ? NULL : dlsym(handle, "omp_get_level");
    Dl_info library;
    if (!level || images_hold(level) || !dladdr(level, &library))
        return;
    runtime.level = level;
    runtime.is_in_team = dlsym(handle, "omp_in_parallel");
    runtime.start_critical = dlsym(handle, "GOMP_critical_name_start");
    runtime.end_critical = dlsym(handle, "GOMP_critical_name_end");
    if (strstr(library.dli_fname, "/libgomp"))
        dl_iterate_phdr(find_block, (void *)library.dli_fname);
}

bool openmp_holds_turn(void)
{
    return runtime.level && (runtime.block_size ? runtime.is_in_team() : runtime.level() > 0);
}

void openmp_leave(void)
{
    /* The team's other threads would run on, among another rank's descriptors and variables. */
    if (openmp_holds_turn())
        run_refuse(
            site_of_caller(CALLER),
            "waiting inside an OpenMP parallel region is not supported%s; call MPI between the regions",
            runtime.block_size ? " with more than one thread" : "");
    if (!runtime.block_size)
        return;
    if (!saved_block)
        saved_block = g_malloc(runtime.block_size);
    void *block = __tls_get_addr(&runtime.block);
    memcpy(saved_block, block, runtime.block_size);
    memset(block, 0, runtime.block_size);
}

void openmp_enter(void)
{
    if (saved_block)
        memcpy(__tls_get_addr(&runtime.block), saved_block, runtime.block_size);
}

/* The library has one lock for all unnamed critical sections, and a rank may wait for another inside one. */

EXPORT void GOMP_critical_start(void);
EXPORT void GOMP_critical_start(void)
{
    if (runtime.start_critical)
        runtime.start_critical(&critical_lock);
}

EXPORT void GOMP_critical_end(void);
EXPORT void GOMP_critical_end(void)
{
    if (runtime.end_critical)
        runtime.end_critical(&critical_lock);
}
