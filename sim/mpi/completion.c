/* The Wait and Test families. */
#include "generated/implementations.h"
#include "sim/base/spares.h"
#include "sim/mpi/generalised.h"
#include "sim/mpi/inquiry.h"
#include "sim/mpi/process.h"
#include "sim/mpi/request_memory.h"
#include "sim/mpi/status.h"
#include "sim/run/run.h"

/* The program's array of handles, resolved. */
typedef struct {
    Call *call;
    HandleArray handles;
    int count;
    Request **requests;          /* NULL for a null or inactive one, and for one that awaits the program */
    int active;                  /* how many are not NULL */
    const Request *unfinishable; /* the first that awaits the program */
    int32_t *finished;           /* indices, ascending */
    int finished_count;
} RequestSet;

static void request_set_clear(RequestSet *set)
{
    spare_give_back(set->requests);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RequestSet, request_set_clear)

static bool reject_handle(RequestSet *set, const char *name, int index, bool is_repeat)
{
    g_autofree char *element =
        g_str_equal(name, "request") ? g_strdup(name) : g_strdup_printf("%s[%d]", name, index);
    if (is_repeat && set->count == 1)
        return call_reject(set->call, MPI_ERR_REQUEST, "%s is in use by the call that runs this callback",
                           element);
    if (is_repeat)
        return call_reject(set->call, MPI_ERR_REQUEST, "%s is the same request as an earlier element",
                           element);
    handle_resolve(set->call, HANDLE_REQUEST, element, handle_array_get(set->handles, index));
    return false;
}

static bool resolve_element(RequestSet *set, const char *name, int index)
{
    const void *handle = handle_array_get(set->handles, index);
    Request *request = handle ? handle_look_up(set->call, HANDLE_REQUEST, handle) : NULL;
    set->requests[index] = NULL;
    if (handle && (!request || request->is_listed))
        return reject_handle(set, name, index, request != NULL);
    if (request && G_UNLIKELY(request_awaits_program(request))) {
        set->unfinishable = set->unfinishable ? set->unfinishable : request;
    } else if (request && request->state != REQUEST_INACTIVE) {
        set->requests[index] = request;
        request->is_listed = true;
        engine_want(run_engine(), &request->batch);
        set->active++;
    }
    return true;
}

static bool resolve(RequestSet *set, Call *call, const char *name, HandleArray handles, int count)
{
    if (!arg_array(call, name, handles.elements, count))
        return false;
    Request **requests = spare_take((size_t)count * (sizeof(Request *) + sizeof(int32_t)));
    *set = (RequestSet){call, handles, count, requests, .finished = (int32_t *)(requests + count)};
    int resolved = 0;
    while (resolved < count && resolve_element(set, name, resolved))
        resolved++;
    for (int i = 0; i < resolved; i++)
        if (requests[i])
            requests[i]->is_listed = false;
    requests_progress();
    return resolved == count;
}

/* The binding has converted a single handle already. */
static bool resolve_one(RequestSet *set, Call *call, MPI_Request *handle)
{
    return resolve(set, call, "request", (HandleArray){call, HANDLE_REQUEST, handle, .is_fortran = false}, 1);
}

static bool resolve_array(RequestSet *set, Call *call, MPI_Request *handles, int count)
{
    return resolve(set, call, "requests", handle_array(call, HANDLE_REQUEST, handles), count);
}

static int find_finished(RequestSet *set)
{
    set->finished_count = 0;
    for (int i = 0; i < set->count; i++)
        if (set->requests[i] && set->requests[i]->state == REQUEST_FINISHED)
            set->finished[set->finished_count++] = i;
    return set->finished_count;
}

/* ---- Choices ---- */

static bool sees(const RequestSet *set)
{
    call_announce(set->call);
    return chooser_decide(engine_chooser(run_engine()), CHOICE_VISIBILITY, set->call->process->rank,
                          call_site(set->call), NULL, true);
}

/* An index; CHOICE_DEFERRED if none is finished or the policy wants one that is not. */
static int choose_finished(RequestSet *set)
{
    if (!find_finished(set))
        return CHOICE_DEFERRED;
    int32_t earliest = set->finished[0], latest = earliest;
    for (int i = 1; i < set->finished_count; i++) {
        const uint64_t completion = set->requests[set->finished[i]]->batch.completion;
        if (completion < set->requests[earliest]->batch.completion)
            earliest = set->finished[i];
        if (completion > set->requests[latest]->batch.completion)
            latest = set->finished[i];
    }
    const Choice choice = {CHOICE_COMPLETION,
                           set->call->process->rank,
                           .site = call_site(set->call),
                           .candidates = set->finished,
                           .count = set->finished_count,
                           .natural = earliest,
                           .latest = latest};
    return chooser_choose(engine_chooser(run_engine()), choice);
}

/* The index of a request to return; MPI_UNDEFINED if none is active; CHOICE_DEFERRED if a test finds none. */
static int take_any(RequestSet *set, bool blocks)
{
    if (!set->active && set->unfinishable) {
        if (blocks)
            generalised_wait_in_vain(set->call, set->unfinishable);
        requests_poll_in_vain();
        return CHOICE_DEFERRED;
    }
    if (!set->active) {
        requests_poll_again(set->call);
        return MPI_UNDEFINED;
    }
    Inquiry inquiry = inquiry_about_any(set->call, set->requests, set->count, blocks);
    int index = CHOICE_DEFERRED;
    if (inquiry.verdict == POLL_WAITS) {
        call_announce(set->call);
        while ((index = choose_finished(set)) == CHOICE_DEFERRED)
            requests_wait_for_news();
    } else if (inquiry.verdict == POLL_LOOKS && find_finished(set) && sees(set)) {
        index = choose_finished(set);
    }
    inquiry_end(&inquiry, index != CHOICE_DEFERRED);
    if (index == CHOICE_DEFERRED)
        requests_poll_in_vain();
    return index;
}

/* Whether the requests from `first` on, `count` of them, are all seen to be finished. */
static bool look_at(const RequestSet *set, int first, int count, bool is_subsumed)
{
    Request *const *requests = set->requests + first;
    Inquiry inquiry = inquiry_about_all(set->call, requests, count, is_subsumed);
    bool are_finished = inquiry.verdict != POLL_FAILS;
    if (inquiry.verdict == POLL_WAITS) {
        call_announce(set->call);
        requests_wait_all(requests, count);
    }
    for (int i = 0; i < count && are_finished; i++)
        are_finished = !requests[i] || requests[i]->state == REQUEST_FINISHED;
    const bool are_seen = are_finished && (inquiry.verdict == POLL_WAITS || sees(set));
    inquiry_end(&inquiry, are_seen);
    return are_seen;
}

static bool test_all(RequestSet *set)
{
    if (!set->active && !set->unfinishable) {
        requests_poll_again(set->call);
        return true;
    }
    const bool all_finished = !set->unfinishable && look_at(set, 0, set->count, false);
    if (!all_finished)
        requests_poll_in_vain();
    return all_finished;
}

static void wait_for_all(RequestSet *set)
{
    if (set->unfinishable)
        generalised_wait_in_vain(set->call, set->unfinishable);
    requests_wait_all(set->requests, set->count);
}

/* ---- Results ---- */

static int as_subscript(const Call *call, int index)
{
    return call->from_fortran ? index + 1 : index;
}

static void give_empty_status(MPI_Status *status)
{
    if (status)
        *status = status_empty();
}

/* Returns its error. The handle ends first, since a callback may free the variable that holds it. */
static int retire(RequestSet *set, int index, MPI_Status *status)
{
    Request *request = set->requests[index];
    if (!request) {
        give_empty_status(status);
        return MPI_SUCCESS;
    }
    if (!request->is_persistent) {
        handle_free(set->call, HANDLE_REQUEST, handle_array_get(set->handles, index));
        handle_array_set(set->handles, index, MPI_REQUEST_NULL);
    }
    if (G_UNLIKELY(request->class->conclude))
        request->class->conclude(set->call, request, true);
    const int error = request->status.MPI_ERROR;
    request_finish(set->call, request, status);
    return error;
}

/* `indices` is NULL for all of them. An error is then reported through each status. */
static void retire_several(RequestSet *set, const int *indices, int count, MPI_Status *statuses)
{
    bool some_failed = false;
    for (int i = 0; i < count; i++) {
        const int error = retire(set, indices ? indices[i] : i, statuses ? &statuses[i] : NULL);
        for (int earlier = 0; error && !some_failed && statuses && earlier < i; earlier++)
            statuses[earlier].MPI_ERROR = MPI_SUCCESS;
        some_failed |= error != MPI_SUCCESS;
        if (some_failed && statuses)
            statuses[i].MPI_ERROR = error;
    }
    if (some_failed)
        set->call->error = MPI_ERR_IN_STATUS;
}

/* ---- The calls ---- */

void mpi_wait(Call *call, MPI_Request *handle, MPI_Status *status)
{
    g_auto(RequestSet) set = {0};
    if (!resolve_one(&set, call, handle))
        return;
    wait_for_all(&set);
    retire(&set, 0, status);
}

void mpi_test(Call *call, MPI_Request *handle, int *flag, MPI_Status *status)
{
    g_auto(RequestSet) set = {0};
    if (resolve_one(&set, call, handle) && (*flag = test_all(&set)))
        retire(&set, 0, status);
}

void mpi_request_get_status(Call *call, MPI_Request handle, int *flag, MPI_Status *status)
{
    g_auto(RequestSet) set = {0};
    if (!resolve_one(&set, call, &handle))
        return;
    Request *request = set.requests[0];
    if (request && request->was_seen) /* MPI lets no answer go back from yes to no */
        set.active = 0;
    if (!(*flag = test_all(&set)))
        return;
    if (request) {
        if (request->class->conclude)
            request->class->conclude(call, request, false);
        status_deliver(status, &request->status);
        request->was_seen = true;
        request_memory_return(call, request);
    } else {
        give_empty_status(status);
    }
}

void mpi_waitall(Call *call, int count, MPI_Request *handles, MPI_Status *statuses)
{
    g_auto(RequestSet) set = {0};
    if (!resolve_array(&set, call, handles, count))
        return;
    wait_for_all(&set);
    retire_several(&set, NULL, count, statuses);
}

void mpi_testall(Call *call, int count, MPI_Request *handles, int *flag, MPI_Status *statuses)
{
    g_auto(RequestSet) set = {0};
    if (resolve_array(&set, call, handles, count) && (*flag = test_all(&set)))
        retire_several(&set, NULL, count, statuses);
}

/* It waits if there is no `flag`. */
void mpi_testany(Call *call, int count, MPI_Request *handles, int *index, int *flag, MPI_Status *status)
{
    g_auto(RequestSet) set = {0};
    if (!resolve_array(&set, call, handles, count))
        return;
    const int taken = take_any(&set, !flag);
    *index = taken >= 0 ? as_subscript(call, taken) : MPI_UNDEFINED;
    if (flag)
        *flag = taken != CHOICE_DEFERRED;
    if (taken >= 0)
        retire(&set, taken, status);
    else if (taken == MPI_UNDEFINED)
        give_empty_status(status);
}

void mpi_waitany(Call *call, int count, MPI_Request *handles, int *index, MPI_Status *status)
{
    mpi_testany(call, count, handles, index, NULL, status);
}

/* One request is chosen as for MPI_Waitany, and each other finished one may be seen or not. */
static void complete_some(Call *call, bool blocks, int count, MPI_Request *handles, int *taken, int *indices,
                          MPI_Status *statuses)
{
    g_auto(RequestSet) set = {0};
    if (!arg_array(call, "indices", indices, count) || !resolve_array(&set, call, handles, count))
        return;
    const int first = take_any(&set, blocks);
    *taken = first == MPI_UNDEFINED ? MPI_UNDEFINED : 0;
    if (first < 0)
        return;
    for (int i = 0; i < count; i++) {
        if (set.requests[i] && (i == first || look_at(&set, i, 1, i < first)))
            indices[(*taken)++] = i;
        engine_end_round(run_engine());
    }
    retire_several(&set, indices, *taken, statuses);
    for (int i = 0; i < *taken; i++)
        indices[i] = as_subscript(call, indices[i]);
}

void mpi_waitsome(Call *call, int count, MPI_Request *handles, int *taken, int *indices, MPI_Status *statuses)
{
    complete_some(call, true, count, handles, taken, indices, statuses);
}

void mpi_testsome(Call *call, int count, MPI_Request *handles, int *taken, int *indices, MPI_Status *statuses)
{
    complete_some(call, false, count, handles, taken, indices, statuses);
}
