#include "sim/mpi/handle.h"

#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/mpi/process.h"
#include "sim/mpi/stock.h"
#include "sim/run/run.h"

/* A kind in the top byte makes a handle an address that no process has. */
enum { KIND_SHIFT = 56, FIRST_KIND_BYTE = 0x41, GENERATION_SHIFT = 32, GENERATIONS = 1 << 24 };

/* The kind counts from 1 here, which leaves the numbers below the first kind's to the predefined handles. */
enum {
    FORTRAN_NULL = -1,
    FORTRAN_KIND_UNIT = 1 << 27,
    FORTRAN_SLOTS = 1 << 23,
    FORTRAN_GENERATIONS = 1 << 4
};
_Static_assert(HANDLE_KINDS <= INT_MAX / FORTRAN_KIND_UNIT, "each kind needs a range of Fortran's integers");

/* Freed slots wait their turn, so that a report can still say who freed one. */
enum { FREE_SLOTS_KEPT = 64 };

typedef struct {
    void *object; /* NULL while it is free */
    uint32_t generation;
    uint32_t next_free;
    CallId call; /* that made its object, or else freed the last */
    SiteId site;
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
    [HANDLE_FILE] = {"file", "MPI_FILE_NULL", MPI_ERR_FILE},
    [HANDLE_WIN] = {"window", "MPI_WIN_NULL", MPI_ERR_WIN},
};

/* The linker gives the bounds of the section that DEFINE_PREDEFINED fills. */
extern const Predefined all_predefined[] __asm__("__start_mpistep_predefined");
extern const Predefined end_of_predefined[] __asm__("__stop_mpistep_predefined");

static const Predefined *as_predefined(const void *handle)
{
    const uintptr_t offset = (uintptr_t)handle - (uintptr_t)all_predefined;
    if (offset >= (uintptr_t)end_of_predefined - (uintptr_t)all_predefined || offset % sizeof(Predefined))
        return NULL;
    return handle;
}

const Predefined *handle_predefined(HandleKind kind, const void *handle)
{
    const Predefined *predefined = as_predefined(handle);
    return predefined && predefined->kind == kind ? predefined : NULL;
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
    const Predefined *predefined = as_predefined(handle);
    if (predefined)
        return predefined->kind;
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
    const uint32_t generation = table->slots[index].generation;
    table->slots[index] = (Slot){object, generation, .call = call->id, .site = call_site(call)};
    return encode(kind, generation, index);
}

void handle_free(Call *call, HandleKind kind, const void *handle)
{
    HandleTable *table = table_of(call, kind);
    const uint32_t index = index_of(handle);
    g_assert(table->slots && index < table->size);
    table->slots[index] = (Slot){
        .generation = (generation_of(handle) + 1) % GENERATIONS, .call = call->id, .site = call_site(call)};
    if (table->free_count++)
        table->slots[table->last_free].next_free = index;
    else
        table->first_free = index;
    table->last_free = index;
}

static void reject(Call *call, HandleKind kind, const char *argument, const void *handle)
{
    const HandleTable *table = table_of(call, kind);
    const char *noun = KINDS[kind].noun, *article = text_article(noun);
    const int error = KINDS[kind].error;
    const HandleKind actual = kind_of(handle);
    const Slot *slot =
        actual == kind && index_of(handle) < table->size ? &table->slots[index_of(handle)] : NULL;

    if (!handle) {
        call_reject(call, error, "%s is %s", argument, KINDS[kind].null_name);
    } else if (actual != kind && actual != HANDLE_KINDS) {
        call_reject(call, error, "%s is %s %s, not %s %s", argument, text_article(KINDS[actual].noun),
                    KINDS[actual].noun, article, noun);
    } else if (slot && generation_of(handle) < slot->generation) {
        const bool was_last = generation_of(handle) + 1 == slot->generation;
        const MisuseEvent misuse = {MISUSE_ARGUMENT, .earlier_call = was_last ? slot->call : CALL_NONE,
                                    .earlier_site = was_last ? slot->site : 0};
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

void handle_make_permanent(const Call *call, HandleKind kind, const void *handle)
{
    HandleTable *table = table_of(call, kind);
    g_assert(table->slots && index_of(handle) < table->size);
    table->slots[index_of(handle)].call = CALL_NONE;
}

GArray *handles_alive(const Call *call, HandleKind kind)
{
    const HandleTable *table = table_of(call, kind);
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(LiveHandle));
    for (uint32_t index = 0; index < table->size; index++) {
        const Slot *slot = &table->slots[index];
        if (slot->object)
            g_array_append_val(handles, ((LiveHandle){slot->object, slot->call, slot->site}));
    }
    return handles;
}

GPtrArray *handle_live_objects(const Call *call, HandleKind kind)
{
    g_autoptr(GArray) handles = handles_alive(call, kind);
    GPtrArray *objects = g_ptr_array_sized_new(handles->len);
    for (unsigned i = 0; i < handles->len; i++)
        g_ptr_array_add(objects, g_array_index(handles, LiveHandle, i).object);
    return objects;
}

const char *handle_noun(HandleKind kind)
{
    return KINDS[kind].noun;
}

/* ---- Fortran ---- */

MPI_Fint handle_to_fortran(const void *handle)
{
    const Predefined *predefined = as_predefined(handle);
    if (predefined)
        return stock_is_program() ? stock_handle_to_fortran(predefined) : predefined->fortran;
    if (!handle)
        return FORTRAN_NULL;
    if (index_of(handle) >= FORTRAN_SLOTS)
        run_refuse(0, "a rank holds more than %d handles of one kind, the limit for Fortran", FORTRAN_SLOTS);
    return (kind_of(handle) + 1) * FORTRAN_KIND_UNIT +
           generation_of(handle) % FORTRAN_GENERATIONS * FORTRAN_SLOTS + index_of(handle);
}

/* The latest handle of the slot whose generation has the same low bits; NULL if there never was one. */
static void *slot_from_fortran(const Call *call, uint32_t handle)
{
    const HandleKind kind = handle / FORTRAN_KIND_UNIT - 1;
    const uint32_t index = handle % FORTRAN_SLOTS;
    if (kind >= HANDLE_KINDS || index >= table_of(call, kind)->size)
        return NULL;
    const Slot *slot = &table_of(call, kind)->slots[index];
    const uint32_t latest = (slot->generation - !slot->object) % GENERATIONS;
    const uint32_t age = (latest - handle / FORTRAN_SLOTS) % FORTRAN_GENERATIONS;
    return age <= latest ? encode(kind, latest - age, index) : NULL;
}

void *handle_from_fortran(const Call *call, HandleKind kind, MPI_Fint handle)
{
    if (handle == FORTRAN_NULL)
        return kind == HANDLE_DATATYPE ? MPI_DATATYPE_NULL : NULL;
    void *found =
        handle >= FORTRAN_KIND_UNIT ? slot_from_fortran(call, handle) : predefined_from_fortran(handle);
    if (!found && stock_is_program())
        found = stock_handle_from_fortran(kind, handle);
    return found ? found : encode(HANDLE_KINDS, 0, 0);
}

MPI_Fint mpi_c2f(Call *call, HandleKind kind, void *handle)
{
    const bool is_valid =
        handle && (handle_predefined(kind, handle) || handle_resolve(call, kind, "the handle", handle));
    return is_valid ? handle_to_fortran(handle) : FORTRAN_NULL;
}

void *mpi_f2c(Call *call, HandleKind kind, MPI_Fint handle)
{
    return handle_from_fortran(call, kind, handle);
}
