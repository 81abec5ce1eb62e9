#include "sim/playback/part.h"

#include "sim/engine/engine.h"
#include "sim/mpi/process.h"
#include "sim/playback/take.h"
#include "sim/run/run.h"

const Recording *played_recording(void)
{
    static Recording *recording;
    g_autoptr(GError) error = NULL;
    if (!recording && !(recording = recording_open(run_executable(), &error)))
        run_reject(0, error->message);
    if (recording->ranks != run_ranks())
        run_reject(0, "the recording has changed since the run began");
    return recording;
}

static GHashTable *new_table(void)
{
    return g_hash_table_new(NULL, NULL);
}

Part *part_of(int rank)
{
    static Part *parts;
    if (!parts)
        parts = g_new0(Part, run_ranks());
    if (!parts[rank].handles)
        parts[rank] =
            (Part){rank,
                   recording_read(played_recording(), rank),
                   foresight_read(played_recording(), rank),
                   .handles = new_table(),
                   .sites = new_table(),
                   .cues = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free),
                   .wildcard_comms = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)comm_unref),
                   .completed = new_table(),
                   .uncancellable = new_table(),
                   .contributions = new_table()};
    return &parts[rank];
}

void part_say(const Part *part, Aside aside, CallId call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    engine_emit(run_engine(), part->rank,
                &(Event){EVENT_STEER, .data = text, .data_size = strlen(text),
                         .steer = {.aside = aside, .call = call, .site = part->site}});
}

void *part_object(const Part *part, HandleKind kind, int64_t id)
{
    return handle_look_up(&(Call){.process = process_self()}, kind, handle_of_id(part->handles, kind, id));
}

static Comm *part_comm(const Part *part, int64_t id)
{
    const void *handle = handle_of_id(part->handles, HANDLE_COMM, id);
    return handle == MPI_COMM_WORLD  ? process_self()->world
           : handle == MPI_COMM_SELF ? process_self()->self
                                     : part_object(part, HANDLE_COMM, id);
}

Comm *part_call_comm(const Part *part)
{
    const int position = PLAYED_CALLS[part->call->id].comm;
    return position < 0 ? NULL : part_comm(part, log_item(log_argument(part->call, (size_t)position), 0));
}
