#include "sim/mpi/info.h"

#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/mpi/process.h"
#include "sim/run/run.h"

#include <string.h>

struct Info {
    GPtrArray *keys;    /* in the order in which they were first set */
    GHashTable *values; /* owns the keys too */
};

static Info *info_new(void)
{
    Info *info = g_new(Info, 1);
    info->keys = g_ptr_array_new();
    info->values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return info;
}

static const char *value_of(const Info *info, const char *key)
{
    return g_hash_table_lookup(info->values, key);
}

/* Programs size their buffers by MPI_MAX_INFO_VAL, so even a long command line is cut to fit. */
static void put(Info *info, const char *key, const char *value)
{
    char *own_key = g_strdup(key);
    if (g_hash_table_insert(info->values, own_key, g_strndup(value, MPI_MAX_INFO_VAL)))
        g_ptr_array_add(info->keys, own_key);
}

static Info *environment_of(Process *process)
{
    if (!process->environment) {
        char **arguments = run_arguments();
        g_autofree char *argv = g_strjoinv(" ", arguments + 1);
        g_autofree char *maxprocs = g_strdup_printf("%d", run_ranks());
        process->environment = info_new();
        put(process->environment, "command", arguments[0]);
        put(process->environment, "argv", argv);
        put(process->environment, "maxprocs", maxprocs);
    }
    return process->environment;
}

MPI_Info info_new_handle(Call *call)
{
    return handle_new(call, HANDLE_INFO, info_new());
}

char *info_hint(const Info *hints, const char *key)
{
    const char *value = hints ? value_of(hints, key) : NULL;
    return value ? g_strstrip(g_strdup(value)) : NULL;
}

bool arg_info(Call *call, const char *name, MPI_Info handle, Info **info)
{
    if (handle_predefined(HANDLE_INFO, handle))
        *info = environment_of(call->process);
    else
        *info = handle_resolve(call, HANDLE_INFO, name, handle);
    return *info != NULL;
}

bool arg_info_or_null(Call *call, const char *name, MPI_Info handle, Info **info)
{
    *info = NULL;
    return handle == MPI_INFO_NULL || arg_info(call, name, handle, info);
}

static bool arg_key(Call *call, const char *key)
{
    const size_t length = strlen(key);
    if (length == 0)
        return call_reject(call, MPI_ERR_INFO_KEY, "key is \"\"; it must not be empty");
    return length <= MPI_MAX_INFO_KEY ||
           call_reject(call, MPI_ERR_INFO_KEY, "key has %zu characters, but MPI_MAX_INFO_KEY is %d", length,
                       MPI_MAX_INFO_KEY);
}

static bool arg_value(Call *call, const char *value)
{
    const size_t length = strlen(value);
    return length <= MPI_MAX_INFO_VAL ||
           call_reject(call, MPI_ERR_INFO_VALUE, "value has %zu characters, but MPI_MAX_INFO_VAL is %d",
                       length, MPI_MAX_INFO_VAL);
}

/* The key's value, if the key is valid and set. */
static const char *look_up(Call *call, const Info *info, const char *key, int *flag)
{
    if (!arg_key(call, key))
        return NULL;
    const char *value = value_of(info, key);
    *flag = value != NULL;
    return value;
}

void mpi_info_create(Call *call, MPI_Info *info)
{
    *info = info_new_handle(call);
}

void mpi_info_dup(Call *call, Info *info, MPI_Info *newinfo)
{
    Info *copy = info_new();
    for (guint i = 0; i < info->keys->len; i++) {
        const char *key = g_ptr_array_index(info->keys, i);
        put(copy, key, value_of(info, key));
    }
    *newinfo = handle_new(call, HANDLE_INFO, copy);
}

void mpi_info_free(Call *call, MPI_Info *handle)
{
    Info *info = handle_resolve_to_free(call, HANDLE_INFO, "info", *handle);
    if (!info)
        return;
    handle_free(call, HANDLE_INFO, *handle);
    *handle = MPI_INFO_NULL;
    g_ptr_array_unref(info->keys);
    g_hash_table_unref(info->values);
    g_free(info);
}

void mpi_info_set(Call *call, Info *info, const char *key, const char *value)
{
    if (arg_key(call, key) && arg_value(call, value))
        put(info, key, value);
}

void mpi_info_delete(Call *call, Info *info, const char *key)
{
    if (!arg_key(call, key))
        return;
    void *own_key;
    if (g_hash_table_lookup_extended(info->values, key, &own_key, NULL)) {
        g_ptr_array_remove(info->keys, own_key);
        g_hash_table_remove(info->values, key);
    } else {
        g_autofree char *printable = text_printable(key, strlen(key));
        call_reject(call, MPI_ERR_INFO_NOKEY, "key is \"%s\", but info has no such key", printable);
    }
}

/* Unlike MPI's other lengths of buffers, `valuelen` leaves out the terminator. */
void mpi_info_get(Call *call, Info *info, const char *key, int valuelen, char *value, int *flag)
{
    const char *found = look_up(call, info, key, flag);
    if (found)
        g_strlcpy(value, found, (size_t)valuelen + 1);
}

void mpi_info_get_valuelen(Call *call, Info *info, const char *key, int *valuelen, int *flag)
{
    const char *found = look_up(call, info, key, flag);
    if (found)
        *valuelen = strlen(found);
}

void mpi_info_get_nkeys(Call *call G_GNUC_UNUSED, Info *info, int *nkeys)
{
    *nkeys = info->keys->len;
}

void mpi_info_get_nthkey(Call *call, Info *info, int n, char *key)
{
    const int count = info->keys->len;
    if (n >= 0 && n < count)
        g_strlcpy(key, g_ptr_array_index(info->keys, n), MPI_MAX_INFO_KEY);
    else
        call_reject(call, MPI_ERR_ARG, "n is %d, but info has %d key%s, counted from 0", n, count,
                    plural(count));
}
