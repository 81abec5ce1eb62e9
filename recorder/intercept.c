#include "recorder/intercept.h"

#include "recorder/arguments.h"
#include "recorder/ending.h"
#include "recorder/payloads.h"
#include "recorder/results.h"
#include "recorder/sites.h"
#include "recorder/start.h"
#include "recorder/support.h"
#include "recorder/writer.h"

#include <stdlib.h>

/* Where a call's entry is. */
typedef struct {
    uint64_t ordinal;
    size_t start, end;
} Entry;

/* Calls nest when MPI runs the program's callbacks, and when it is built on its own interface, as MPI-IO is.
 */
static _Thread_local struct {
    unsigned open_calls;
    bool is_in_unmodelled;
} thread;

static unsigned open_calls; /* of all threads */
static uint64_t entered;

static void bind_routine(const Call *call)
{
    call->binding->function = (Function *)library_find(call->routine->symbol);
    if (!call->binding->function) {
        complain("the program calls %s, which its MPI lacks", call->routine->symbol + 1);
        abort();
    }
}

static int pass_on(const Call *call)
{
    const Word *w = call->words;
    return call->binding->function(w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11],
                                   w[12]);
}

static unsigned name_of(const Call *call)
{
    static unsigned last_id;
    if (!call->binding->name_id) {
        writer_begin(RECORD_NAME);
        writer_text(call->routine->name);
        writer_commit();
        call->binding->name_id = ++last_id;
    }
    return call->binding->name_id;
}

static Entry write_entry(const Call *call, unsigned site)
{
    const unsigned name = name_of(call);
    const bool is_modelled = !(call->routine->traits & UNMODELLED) && arguments_fit_int(call);
    writer_begin(RECORD_ENTER);
    WRITE_FIELD(name, site,
                (is_modelled ? 0 : ENTER_UNMODELLED) |
                    (open_calls > thread.open_calls ? ENTER_CONCURRENT : 0));
    arguments_write(call);
    const size_t start = writer_commit();
    payloads_write(call);
    open_calls++;
    thread.open_calls++;
    return (Entry){++entered, start, writer_length()};
}

static void write_return(const Call *call, Entry entry, const Before *before, int error)
{
    open_calls--;
    thread.open_calls--;
    if (call->routine->traits & FINALIZES)
        payloads_disable();
    if (writer_length() == entry.end && results_are_miss(call, error)) {
        entered -= writer_miss(entry.start);
        return;
    }
    writer_begin(RECORD_RETURN);
    WRITE_FIELD((int64_t)(entered - entry.ordinal), our_error_class(error));
    results_write(call, before, error);
    writer_commit();
}

/* A callback that ends in a call may jump to it, and so seem to be MPI. It shows by freeing what the program
 * made. */
static bool is_from_program(const Call *call)
{
    if (!library_contains(call->caller.return_address))
        return true;
    const Parameter first = call->routine->parameters[0];
    if (!is_handle(first.meaning) || first.passing != POINTED || !call->words[0])
        return false;
    writer_lock();
    const bool is_programs = object_is_usable(first.meaning, (int)argument_item(call, 0, 0));
    writer_unlock();
    return is_programs;
}

static int log_and_pass_on(Call *call, int (*make)(const Call *))
{
    Before before;
    const unsigned site = site_of_caller(call->caller);
    writer_lock();
    const Entry entry = write_entry(call, site);
    results_prepare(call, &before);
    writer_unlock();

    thread.is_in_unmodelled = call->routine->traits & UNMODELLED;
    const int error = ending_guard(call, make);
    thread.is_in_unmodelled = false;

    if (writer_is_open()) { /* a callback may have forked */
        writer_lock();
        write_return(call, entry, &before, error);
        writer_unlock();
    }
    results_clear(&before);
    return error;
}

static int already_made(__attribute__((unused)) const Call *call)
{
    return MPI_SUCCESS;
}

/* There is a log only afterwards. Success is 0 in every MPI. */
static int initialize(Call *call)
{
    const int error = pass_on(call);
    return error == MPI_SUCCESS && start_recording() ? log_and_pass_on(call, already_made) : error;
}

int intercept(Call *call)
{
    if (!call->binding->function)
        bind_routine(call);
    if (!writer_is_open())
        return call->routine->traits & INITIALIZES ? initialize(call) : pass_on(call);
    if (call->routine->traits & GETS_HANDLER) {
        const int error = pass_on(call);
        if (error == MPI_SUCCESS)
            ending_hide_handler(call);
        return error;
    }
    return thread.is_in_unmodelled || !is_from_program(call) ? pass_on(call) : log_and_pass_on(call, pass_on);
}
