#include "sim/loader/sharing.h"

#include "sim/loader/capacity.h"

enum {
    LEAST_RANKS = 64, /* the copies of fewer load in no time */
    /* A copy costs more the more ranks there are, so larger variables become worth swapping. */
    SWAPPED_BYTES_PER_RANK = 16,
};

/* How the names begin of the functions that need a copy for each rank. */
static const char *const NEED_COPIES[] = {
    /* Code would run while another rank's values are in place. */
    "pthread_create", "thrd_create", "clone", "timer_create", "aio_", "lio_listio", "mq_notify",
    "__register_atfork", "pthread_atfork", "sg_actor_", "simgrid_register",
    /* Other ranks would use its variables, through fflush(NULL) or a window. */
    "fmemopen", "open_memstream", "open_wmemstream", "fopencookie", "MPI_Win_create", "PMPI_Win_create",
    "mpi_win_create", "pmpi_win_create",
    /* The image would change, or this list would be passed by. */
    "mprotect", "dlopen", "dlmopen", "dlsym", "dlvsym", NULL};

/* A new string that says why each rank needs a copy of the module; or NULL. */
static char *obstacle_in(const Module *module)
{
    if (!module->file)
        return NULL;
    if (module->role != MODULE_APPLICATION)
        return g_strdup_printf("it uses %s", module->name);
    g_autofree char *name = g_path_get_basename(module->name);
    if (elf_file_segment(module->file, PT_TLS))
        return g_strdup_printf("%s has thread-local variables", name);
    const char *function = elf_file_import(module->file, NEED_COPIES);
    return function ? g_strdup_printf("%s calls %s", name, function) : NULL;
}

static int64_t variable_bytes(const Module *module)
{
    int64_t bytes = 0;
    for (int i = 0; module->file && i < module->file->header->e_shnum; i++)
        if (elf_file_holds_variables(module->file, &module->file->sections[i]))
            bytes += (int64_t)module->file->sections[i].sh_size;
    return bytes;
}

/* Swapping touches every byte, whether the program does or not. */
static char *obstacle_of_size(int64_t ranks, int64_t bytes)
{
    return bytes <= capacity_memory().bytes / 2 / ranks
               ? NULL
               : g_strdup("their static data would fill over half of the memory");
}

bool sharing_decide(const GPtrArray *modules, int64_t ranks, bool (*is_in_copy)(const void *), bool *swaps,
                    GError **error)
{
    *swaps = false;
    if (ranks < LEAST_RANKS)
        return true;
    g_autofree char *obstacle = NULL;
    int64_t bytes = 0;
    for (unsigned i = 0; i < modules->len && !obstacle; i++) {
        obstacle = obstacle_in(modules->pdata[i]);
        bytes += variable_bytes(modules->pdata[i]);
    }
    if (!obstacle)
        obstacle = obstacle_of_size(ranks, bytes);
    g_autoptr(GError) shortage = NULL;
    *swaps = !obstacle && bytes <= ranks * SWAPPED_BYTES_PER_RANK;
    if (*swaps || capacity_allows(ranks, capacity_count_mappings(is_in_copy), &shortage))
        return true;
    *swaps = !obstacle;
    return *swaps || fail(error, STATUS_UNABLE, "%s copies of this program; ranks cannot share one, as %s",
                          shortage->message, obstacle);
}
