#include "recorder/results.h"

#include "recorder/arguments.h"
#include "recorder/payloads.h"
#include "recorder/support.h"
#include "recorder/table.h"
#include "recorder/writer.h"

#include <stdlib.h>

/* ---- Before the call ---- */

static int position_of_objects(const Call *call)
{
    const Parameter *parameters = call->routine->parameters;
    for (int position = 0; parameters[position].meaning; position++) {
        const Parameter parameter = parameters[position];
        if (parameter.meaning == REQUEST
                ? parameter.passing != MADE
                : is_handle(parameter.meaning) && parameter.passing == POINTED && parameter.length == SCALAR)
            return position;
    }
    return -1;
}

void results_prepare(Call *call, Before *before)
{
    const int position = before->position = position_of_objects(call);
    const size_t count = before->count = position < 0 ? 0 : argument_length(call, position);
    const bool are_few = count <= FEW_OBJECTS;
    before->objects = are_few ? before->few_objects : resized(NULL, count * sizeof(Object *));
    for (size_t i = 0; i < count; i++)
        before->objects[i] =
            object_find(call->routine->parameters[position].meaning, (int)argument_item(call, position, i));

    const int statuses = argument_find(call, STATUS, 0);
    before->own_statuses = before->few_statuses;
    if (statuses >= 0 && (MPI_Status *)call->words[statuses] == MPI_STATUS_IGNORE) {
        if (!are_few && call->routine->parameters[statuses].length != SCALAR)
            before->own_statuses = resized(NULL, count * sizeof(MPI_Status));
        call->words[statuses] = (Word)before->own_statuses;
    }
}

void results_clear(Before *before)
{
    if (before->objects != before->few_objects)
        free((void *)before->objects);
    if (before->own_statuses != before->few_statuses)
        free(before->own_statuses);
}

/* ---- Outcomes ---- */

/* Where the call wrote such a result, or NULL. */
static void *result_of(const Call *call, Meaning meaning)
{
    const int position = argument_find(call, meaning, 0);
    return position < 0 ? NULL : (void *)call->words[position];
}

bool results_are_miss(const Call *call, int error)
{
    const int *flag = result_of(call, FLAG), *completed = result_of(call, COMPLETED);
    return error == MPI_SUCCESS && ((flag && !*flag) || (completed && *completed == 0));
}

/* Any other error means that the call was refused, and wrote nothing. */
static bool took_effect(int error)
{
    int class = MPI_SUCCESS;
    if (error != MPI_SUCCESS)
        mpi.Error_class(error, &class);
    return class == MPI_SUCCESS || class == MPI_ERR_TRUNCATE || class == MPI_ERR_IN_STATUS;
}

static LogOutcome outcome_of(size_t index, const MPI_Status *status, bool receives, bool may_be_cancelled)
{
    int is_cancelled = false;
    if (may_be_cancelled)
        mpi.Test_cancelled(status, &is_cancelled);
    if (!receives || is_cancelled)
        return (LogOutcome){(int64_t)index, OUR_UNDEFINED, OUR_UNDEFINED, 0, is_cancelled};
    MPI_Count bytes = 0;
    mpi.Get_elements_x(status, MPI_BYTE, &bytes);
    return (LogOutcome){(int64_t)index, our_constant(RANK, status->MPI_SOURCE),
                        our_constant(TAG, status->MPI_TAG), bytes, false};
}

/* Returns how many requests the call completed. */
static size_t complete_requests(const Call *call, const Before *before, int error, LogOutcome *outcomes)
{
    const MPI_Status *statuses = result_of(call, STATUS);
    const int *indices = result_of(call, INDEX), *completed = result_of(call, COMPLETED);
    const int64_t reported = completed ? *completed : indices ? 1 : (int64_t)before->count;
    size_t count = 0;
    for (int64_t i = 0; i < reported; i++) {
        const size_t index = indices ? indices[i] : i;
        Object *request = index < before->count ? before->objects[index] : NULL;
        if (!request || !request->is_active ||
            (error && !indices && reported > 1 && statuses[i].MPI_ERROR == MPI_ERR_PENDING))
            continue;
        outcomes[count++] = outcome_of(index, &statuses[i], request->receives, request->was_cancelled);
        request->is_active =
            call->routine->parameters[before->position].passing == BY_VALUE; /* it only looked */
    }
    return count;
}

static void write_outcomes(const Call *call, const Before *before, int error)
{
    static LogOutcome *outcomes;
    static size_t room;
    if (room <= before->count) {
        room = 2 * before->count + 1;
        outcomes = resized(outcomes, room * sizeof *outcomes);
    }
    const MPI_Status *status = result_of(call, STATUS);
    size_t count = 0;
    if (status && took_effect(error) && !results_are_miss(call, error)) {
        if (argument_find(call, REQUEST, 0) >= 0)
            count = complete_requests(call, before, error, outcomes);
        else
            outcomes[count++] = outcome_of(0, status, true, false);
    }
    writer_items((const int64_t *)outcomes, count * sizeof *outcomes / sizeof(int64_t));
}

/* ---- Objects ---- */

static void update_objects(const Call *call, const Before *before, int error)
{
    for (size_t i = 0; i < before->count; i++) {
        Object *object = before->objects[i];
        if (!object || object_is_predefined(object))
            continue;
        object->is_active |= !error && call->routine->traits & STARTS;
        object->was_cancelled =
            object->is_active && (object->was_cancelled || call->routine->traits & CANCELS);
        if (argument_item(call, before->position, i) != object->handle)
            object_release(object);
    }
}

static int world_rank_of_leader(MPI_Comm comm)
{
    MPI_Group own, world;
    int leader = 0;
    mpi.Comm_group(comm, &own);
    mpi.Comm_group(MPI_COMM_WORLD, &world);
    mpi.Group_translate_ranks(own, 1, (int[]){0}, world, &leader);
    mpi.Group_free(&own);
    mpi.Group_free(&world);
    return leader;
}

static void write_communicator(int position, MPI_Comm *comm)
{
    const int64_t id = object_make(COMM, comm)->id;
    int rank = 0, size = 0;
    mpi.Comm_rank(*comm, &rank);
    mpi.Comm_size(*comm, &size);
    WRITE_FIELD(position, id, rank, size, world_rank_of_leader(*comm));
}

static void describe_request(Object *request, const Call *call)
{
    const bool persists = call->routine->traits & PERSISTS;
    const int source = argument_find(call, RANK, 0);
    /* MPICH 4.0 gives a wrong status for a request on MPI_PROC_NULL. */
    request->receives =
        call->routine->traits & RECEIVES && (source < 0 || argument_item(call, source, 0) != MPI_PROC_NULL);
    request->is_active = !persists;
    if (persists)
        request->payload = payload_to_keep(call);
}

static void write_made(const Call *call, int position)
{
    const Meaning type = call->routine->parameters[position].meaning;
    int *handles = (int *)call->words[position];
    if (type == COMM && *handles != MPI_COMM_NULL && argument_find(call, REQUEST, 0) < 0) {
        write_communicator(position, handles);
        return;
    }
    const size_t length = argument_length(call, position);
    writer_field(1 + length);
    writer_item(position);
    for (size_t i = 0; i < length; i++) {
        Object *object = object_make(type, &handles[i]);
        if (type == REQUEST && !object_is_predefined(object))
            describe_request(object, call);
        writer_item(object->id);
    }
}

void results_write(const Call *call, const Before *before, int error)
{
    write_outcomes(call, before, error);
    if (!error && !results_are_miss(call, error))
        for (int position = 0; call->routine->parameters[position].meaning; position++)
            if (call->routine->parameters[position].passing == MADE)
                write_made(call, position);
    update_objects(call, before, error); /* last, so that no id has two meanings in one call */
}
