#include "sim/mpi/handle.h"

#include "generated/implementations.h"
#include "sim/mpi/process.h"

/* A kind in the top byte makes a handle an address that no process has. */
enum { KIND_SHIFT = 56, FIRST_KIND_BYTE = 0x41, GENERATION_SHIFT = 32, GENERATIONS = 1 << 24 };

enum {
    /* Freed slots wait their turn, so that a report can still say who freed one. */
    FREE_SLOTS_KEPT = 64,
    /* A Fortran handle is -1 for null, a predefined one's index, or a slot from here on. */
    FIRST_FORTRAN_SLOT = 256,
};

typedef struct {
    void *object; /* NULL while it is free */
    uint32_t generation;
    uint32_t next_free;
    CallId freed_by;
    SiteId freed_at;
} Slot;

typedef struct HandleTable {
    Slot *slots;
    uint32_t size, capacity;
    uint32_t first_free, last_free, free_count;
} HandleTable;

static const struct {
    const char *noun, *null_name;
    int error;
} KINDS[HANDLE_KINDS] = {
    [HANDLE_COMM] = {"communicator", "MPI_COMM_NULL", MPI_ERR_COMM},
    [HANDLE_DATATYPE] = {"datatype", "a null pointer", MPI_ERR_TYPE},
    [HANDLE_ERRHANDLER] = {"error handler", "MPI_ERRHANDLER_NULL", MPI_ERR_ARG},
    [HANDLE_GROUP] = {"group", "MPI_GROUP_NULL", MPI_ERR_GROUP},
    [HANDLE_INFO] = {"info object", "MPI_INFO_NULL", MPI_ERR_INFO},
    [HANDLE_MESSAGE] = {"message", "MPI_MESSAGE_NULL", MPI_ERR_REQUEST},
    [HANDLE_OP] = {"operation", "MPI_OP_NULL", MPI_ERR_OP},
    [HANDLE_REQUEST] = {"request", "MPI_REQUEST_NULL", MPI_ERR_REQUEST},
};

/* The linker gives the bounds of the section that DEFINE_PREDEFINED fills. */
extern const Predefined all_predefined[] __asm__("__start_mpistep_predefined");
extern const Predefined end_of_predefined[] __asm__("__stop_mpistep_predefined");

const Predefined *handle_predefined(HandleKind kind, const void *handle)
{
    const uintptr_t offset = (uintptr_t)handle - (uintptr_t)all_predefined;
    if (offset >= (uintptr_t)end_of_predefined - (uintptr_t)all_predefined || offset % sizeof(Predefined))
        return NULL;
    const Predefined *predefined = handle;
    return predefined->kind == kind ? predefined : NULL;
}

void *handle_of_predefined(HandleKind kind, int index)
{
    for (const Predefined *predefined = all_predefined; predefined < end_of_predefined; predefined++)
        if (predefined->kind == kind && predefined->index == index)
            return (void *)predefined;
    return NULL;
}

static HandleTable *table_of(const Call *call, HandleKind kind)
{
    if (!call->process->handles)
        call->process->handles = g_new0(HandleTable, HANDLE_KINDS);
    return &call->process->handles[kind];
}

static void *encode(HandleKind kind, uint32_t generation, uint32_t index)
{
    return (void *)((uintptr_t)(FIRST_KIND_BYTE + kind) << KIND_SHIFT |
                    (uintptr_t)generation << GENERATION_SHIFT | index);
}

static uint32_t index_of(const void *handle)
{
    return (uint32_t)(uintptr_t)handle;
}

static uint32_t generation_of(const void *handle)
{
    return ((uintptr_t)handle >> GENERATION_SHIFT) % GENERATIONS;
}

/* HANDLE_KINDS if it is no handle at all. */
static HandleKind kind_of(const void *handle)
{
    for (HandleKind kind = 0; kind < HANDLE_KINDS; kind++)
        if (handle_predefined(kind, handle))
            return kind;
    return MIN(((uintptr_t)handle >> KIND_SHIFT) - FIRST_KIND_BYTE, HANDLE_KINDS);
}

static uint32_t take_slot(HandleTable *table)
{
    if (table->free_count > FREE_SLOTS_KEPT) {
        const uint32_t index = table->first_free;
        table->first_free = table->slots[index].next_free;
        table->free_count--;
        return index;
    }
    if (table->size == table->capacity) {
        table->capacity = MAX(2 * table->capacity, 4);
        table->slots = g_renew(Slot, table->slots, table->capacity);
    }
    table->slots[table->size] = (Slot){0};
    return table->size++;
}

void *handle_new(Call *call, HandleKind kind, void *object)
{
    HandleTable *table = table_of(call, kind);
    const uint32_t index = take_slot(table);
    table->slots[index].object = object;
    return encode(kind, table->slots[index].generation, index);
}

void handle_free(Call *call, HandleKind kind, const void *handle)
{
    HandleTable *table = table_of(call, kind);
    const uint32_t index = index_of(handle);
    g_assert(table->slots && index < table->size);
    table->slots[index] = (Slot){.generation = (generation_of(handle) + 1) % GENERATIONS,
                                 .freed_by = call->id,
                                 .freed_at = call_site(call)};
    if (table->free_count++)
        table->slots[table->last_free].next_free = index;
    else
        table->first_free = index;
    table->last_free = index;
}

static const char *article_for(const char *noun)
{
    return *noun == 'e' || *noun == 'i' || *noun == 'o' ? "an" : "a";
}

static void reject(Call *call, HandleKind kind, const char *argument, const void *handle)
{
    const HandleTable *table = table_of(call, kind);
    const char *noun = KINDS[kind].noun, *article = article_for(noun);
    const int error = KINDS[kind].error;
    const HandleKind actual = kind_of(handle);
    const Slot *slot =
        actual == kind && index_of(handle) < table->size ? &table->slots[index_of(handle)] : NULL;

    if (!handle) {
        call_reject(call, error, "%s is %s", argument, KINDS[kind].null_name);
    } else if (actual != kind && actual != HANDLE_KINDS) {
        call_reject(call, error, "%s is %s %s, not %s %s", argument, article_for(KINDS[actual].noun),
                    KINDS[actual].noun, article, noun);
    } else if (slot && generation_of(handle) < slot->generation) {
        const bool was_last = generation_of(handle) + 1 == slot->generation;
        const MisuseEvent misuse = {MISUSE_ARGUMENT, .earlier_call = was_last ? slot->freed_by : CALL_NONE,
                                    .earlier_site = was_last ? slot->freed_at : 0};
        call_reject_citing(call, error, misuse, "%s has already been %s", argument,
                           kind == HANDLE_REQUEST   ? "completed or freed"
                           : kind == HANDLE_MESSAGE ? "received"
                                                    : "freed");
    } else {
        call_reject(call, error, "%s is not %s %s; was it never set, or overwritten?", argument, article,
                    noun);
    }
}

void *handle_look_up(const Call *call, HandleKind kind, const void *handle)
{
    const HandleTable *table = table_of(call, kind);
    const uint32_t index = index_of(handle);
    const bool is_current =
        index < table->size && handle == encode(kind, table->slots[index].generation, index);
    return is_current ? table->slots[index].object : NULL;
}

void *handle_resolve(Call *call, HandleKind kind, const char *argument, const void *handle)
{
    void *object = handle_look_up(call, kind, handle);
    if (G_UNLIKELY(!object))
        reject(call, kind, argument, handle);
    return object;
}

void *handle_resolve_to_free(Call *call, HandleKind kind, const char *argument, const void *handle)
{
    const Predefined *predefined = handle_predefined(kind, handle);
    if (!predefined)
        return handle_resolve(call, kind, argument, handle);
    call_reject(call, KINDS[kind].error, "%s is %s, which cannot be freed", argument, predefined->name);
    return NULL;
}

GPtrArray *handle_live_objects(const Call *call, HandleKind kind)
{
    const HandleTable *table = table_of(call, kind);
    GPtrArray *objects = g_ptr_array_new();
    for (uint32_t index = 0; index < table->size; index++)
        if (table->slots[index].object)
            g_ptr_array_add(objects, table->slots[index].object);
    return objects;
}

MPI_Fint mpi_c2f(Call *call, HandleKind kind, void *handle)
{
    const Predefined *predefined = handle_predefined(kind, handle);
    if (predefined)
        return predefined->index;
    if (!handle || !handle_resolve(call, kind, "the handle", handle))
        return -1;
    return (MPI_Fint)(FIRST_FORTRAN_SLOT + index_of(handle));
}

void *mpi_f2c(Call *call, HandleKind kind, MPI_Fint handle)
{
    const HandleTable *table = table_of(call, kind);
    if (handle == -1)
        return NULL;
    if (handle >= 0 && handle < FIRST_FORTRAN_SLOT && handle_of_predefined(kind, handle))
        return handle_of_predefined(kind, handle);
    /* An invalid handle converts to an invalid one, which its first use rejects. */
    const uint32_t index = (uint32_t)handle - FIRST_FORTRAN_SLOT;
    const Slot *slot = index < table->size ? &table->slots[index] : NULL;
    return encode(kind, slot ? (slot->generation - !slot->object) % GENERATIONS : 0, index);
}
