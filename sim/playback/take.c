#include "sim/playback/take.h"

#include "sim/run/run.h"

enum { LARGEST_CAPACITY = 1 << 24 };

/* Handles that the call may write. */
typedef struct {
    LogValue ids;
    void **handles;
} HandleRoom;

static void *keep(Take *take, void *block)
{
    take->blocks = g_slist_prepend(take->blocks, block);
    return block;
}

static bool is_made_by_call(int64_t id)
{
    return id > 0 && id < LOG_HANDLE_FIRST_PREDEFINED;
}

void take_finish(Take *take)
{
    for (const GSList *link = take->obstacle ? NULL : take->places; link; link = link->next) {
        const HandleRoom *place = link->data;
        for (size_t i = 0; i < place->ids.count; i++)
            if (is_made_by_call(place->ids.items[i]))
                g_hash_table_insert(take->handles, GINT_TO_POINTER(place->ids.items[i]), place->handles[i]);
    }
    g_slist_free(take->places);
    g_slist_free_full(take->blocks, g_free);
}

/* ---- Scalars ---- */

int64_t take_number(const Take *take, size_t position)
{
    return log_item(log_argument(take->call, position), 0);
}

static size_t longest_argument(const LogCall *call)
{
    size_t longest = 0;
    for (size_t i = 0; i < call->argument_count; i++)
        longest = MAX(longest, call->arguments[i].count);
    return longest;
}

int take_length(Take *take, size_t position)
{
    const int length = (int)take_number(take, position);
    take->length = MAX(take->length, length);
    return length;
}

int take_capacity(Take *take, size_t position)
{
    const int capacity = (int)MIN(take_number(take, position), LARGEST_CAPACITY);
    take->capacity = MAX(take->capacity, (size_t)MAX(capacity, 0));
    return capacity;
}

void *take_buffer(const Take *take, size_t position)
{
    const int64_t address = take_number(take, position);
    return address == LOG_BUFFER_IN_PLACE ? MPI_IN_PLACE : (void *)(uintptr_t)address;
}

char *take_text(Take *take, size_t position)
{
    return keep(take, log_text(log_argument(take->call, position)));
}

void take_combine_nothing(G_GNUC_UNUSED void *in, G_GNUC_UNUSED void *inout, G_GNUC_UNUSED int *count,
                          G_GNUC_UNUSED MPI_Datatype *type)
{
}

/* ---- Arrays ---- */

/* A collective's arrays have an element for each member, and a range of ranks has three numbers. */
static void *new_array(Take *take, size_t element_size)
{
    const size_t members = PLAYED_CALLS[take->call->id].comm >= 0 ? (size_t)run_ranks() : 0;
    const size_t length = MAX(MAX(3 * longest_argument(take->call), members), take->capacity);
    return keep(take, g_malloc0_n(length + 1, element_size));
}

static void *new_array_for(Take *take, LogValue value, size_t element_size)
{
    if (!value.count && take->has_failed && !take->capacity)
        return NULL;
    if (take->length > (int64_t)longest_argument(take->call))
        take->obstacle = "has an array that is shorter than its length";
    return new_array(take, element_size);
}

void *take_room(Take *take)
{
    return new_array(take, sizeof(MPI_Aint));
}

int *take_ints(Take *take, size_t position)
{
    const LogValue value = log_argument(take->call, position);
    int *numbers = new_array_for(take, value, sizeof *numbers);
    for (size_t i = 0; i < value.count; i++)
        numbers[i] = (int)value.items[i];
    return numbers;
}

int *take_lengths(Take *take, size_t position, bool are_cumulative)
{
    const LogValue value = log_argument(take->call, position);
    int64_t total = 0;
    for (size_t i = 0; i < value.count; i++) {
        total = (are_cumulative ? 0 : total) + (int)value.items[i];
        take->length = MAX(take->length, total);
    }
    return take_ints(take, position);
}

int *take_weights(Take *take, size_t position)
{
    const LogValue value = log_argument(take->call, position);
    return !value.count                                           ? MPI_WEIGHTS_EMPTY
           : value.count == 1 && value.items[0] == LOG_UNWEIGHTED ? MPI_UNWEIGHTED
                                                                  : take_ints(take, position);
}

MPI_Aint *take_addresses(Take *take, size_t position)
{
    const LogValue value = log_argument(take->call, position);
    MPI_Aint *addresses = new_array_for(take, value, sizeof *addresses);
    for (size_t i = 0; i < value.count; i++)
        addresses[i] = value.items[i];
    return addresses;
}

/* ---- Handles ---- */

void *handle_of_id(GHashTable *handles, HandleKind kind, int64_t id)
{
    if (is_made_by_call(id))
        return g_hash_table_lookup(handles, GINT_TO_POINTER(id));
    void *predefined = id > 0 && id <= INT_MAX ? predefined_from_fortran((MPI_Fint)id) : NULL;
    return predefined ? predefined : handle_from_fortran(NULL, kind, id == LOG_HANDLE_NULL ? -1 : 0);
}

static bool can_do_without_request(CallId call)
{
    return call == CALL_Wait || call == CALL_Waitall || call == CALL_Test || call == CALL_Testall ||
           call == CALL_Request_get_status;
}

static void *convert(Take *take, HandleKind kind, int64_t id)
{
    if (id == LOG_HANDLE_UNKNOWN && !take->has_failed) {
        /* The program's own handler has let the recorded calls return, or else its log shows what it did. */
        if (kind == HANDLE_ERRHANDLER)
            return MPI_ERRORS_RETURN;
        if (kind == HANDLE_REQUEST && can_do_without_request(take->call->id))
            return MPI_REQUEST_NULL;
        if (take->follows_gap)
            take->obstacle = "uses a handle from a call that was left out";
    }
    return handle_of_id(take->handles, kind, id);
}

void *take_handle(Take *take, size_t position, HandleKind kind)
{
    return convert(take, kind, take_number(take, position));
}

static void **fill_place(Take *take, HandleRoom place, HandleKind kind)
{
    for (size_t i = 0; i < place.ids.count; i++)
        place.handles[i] = convert(take, kind, place.ids.items[i]);
    /* In order, since MPI_Imrecv's request may get the id that its message has just given up. */
    take->places = g_slist_append(take->places, keep(take, g_memdup2(&place, sizeof place)));
    return place.handles;
}

void *take_handle_place(Take *take, size_t position, HandleKind kind)
{
    LogValue id = log_argument(take->call, position);
    id.count = MIN(id.count, 1);
    return fill_place(take, (HandleRoom){id, keep(take, g_new0(void *, 1))}, kind);
}

void *take_handles(Take *take, size_t position, HandleKind kind)
{
    const LogValue ids = log_argument(take->call, position);
    return fill_place(take, (HandleRoom){ids, new_array_for(take, ids, sizeof(void *))}, kind);
}
