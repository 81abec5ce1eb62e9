#include "sim/mpi/window/epoch_faults.h"

#include "sim/base/list.h"
#include "sim/memory/faults.h"
#include "sim/mpi/window/hooks.h"
#include "sim/rma/access.h"

EpochWitness witness_of_epoch(const char *label, const Member *member, const Epoch *epoch)
{
    return (EpochWitness){epoch->call ? label : NULL, member->party->rank, epoch->call, epoch->site};
}

static G_GNUC_PRINTF(5, 0) void report(Call *call, bool fails, EpochWitness witness, const char *fix,
                                       const char *format, va_list arguments)
{
    g_autofree char *headline = call_vheadline(call, format, arguments);
    call_announce(call);
    fault_complain(
        &(Complaint){FINDING_RMA_EPOCH, .fails_call = fails, .headline = headline,
                     .citations = {{"call", call->id, call_site(call), NULL},
                                   {witness.label, witness.call, witness.site, NULL, true, witness.rank}},
                     .fix = fix});
    if (fails)
        call_fail(call, MPI_ERR_RMA_SYNC);
}

bool epoch_reject(Call *call, EpochWitness witness, const char *fix, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(call, true, witness, fix, format, arguments);
    va_end(arguments);
    return false;
}

void epoch_complain(Call *call, EpochWitness witness, const char *fix, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(call, false, witness, fix, format, arguments);
    va_end(arguments);
}

bool epoch_reject_missing(Call *call, const Win *win, const char *fix, const char *format, ...)
{
    const Epoch *open = open_access_epoch(win);
    va_list arguments;
    va_start(arguments, format);
    report(call, true,
           witness_of_epoch(open ? "open" : "last end", &win->member, open ? open : &win->last_closed), fix,
           format, arguments);
    va_end(arguments);
    return false;
}

bool arg_assertions(Call *call, int assertions, int allowed)
{
    static const struct {
        int bit;
        const char *name;
    } MODES[] = {{MPI_MODE_NOCHECK, "MPI_MODE_NOCHECK"},
                 {MPI_MODE_NOSTORE, "MPI_MODE_NOSTORE"},
                 {MPI_MODE_NOPUT, "MPI_MODE_NOPUT"},
                 {MPI_MODE_NOPRECEDE, "MPI_MODE_NOPRECEDE"},
                 {MPI_MODE_NOSUCCEED, "MPI_MODE_NOSUCCEED"}};
    if (!(assertions & ~allowed))
        return true;
    g_autoptr(GString) names = g_string_new("0");
    for (size_t i = 0; i < G_N_ELEMENTS(MODES); i++)
        if (allowed & MODES[i].bit)
            g_string_append_printf(names, ", %s", MODES[i].name);
    return call_reject(call, MPI_ERR_ASSERT, "assert is %d, but this call takes only %s", assertions,
                       names->str);
}

const Epoch *open_access_epoch(const Win *win)
{
    const Member *member = &win->member;
    const Lane *locked = list_first(&member->engaged);
    return epoch_is_open(&member->access)     ? &member->access
           : epoch_is_open(&member->lock_all) ? &member->lock_all
           : locked                           ? locked->epoch
                                              : NULL;
}

static const char *closing_advice(const Epoch *epoch)
{
    static const char *const ADVICE[EPOCH_KINDS] = {[EPOCH_ACCESS] = "call MPI_Win_complete first",
                                                    [EPOCH_EXPOSURE] = "call MPI_Win_wait first",
                                                    [EPOCH_SHARED] = "call MPI_Win_unlock first",
                                                    [EPOCH_EXCLUSIVE] = "call MPI_Win_unlock first",
                                                    [EPOCH_LOCK_ALL] = "call MPI_Win_unlock_all first"};
    return ADVICE[epoch->kind];
}

bool epoch_is_absent(Call *call, const Win *win, const Epoch *epoch)
{
    return !epoch || !epoch_is_open(epoch) ||
           epoch_reject(call, witness_of_epoch("opened", &win->member, epoch), closing_advice(epoch),
                        "the window's epoch from %s is still open", call_traits(epoch->call)->name);
}

bool fence_is_idle(Call *call, const Win *win)
{
    const Lane *lane = list_first(&win->member.busy);
    if (!lane || lane->epoch)
        return true;
    const TransferInfo *open = &lane_next_to_conclude(lane, EFFECT_REMOTE)->event.info;
    return epoch_reject(call, (EpochWitness){"pending", open->rank, open->call, open->site},
                        "call MPI_Win_fence on all ranks first", "no fence has completed its %s to rank %d",
                        call_traits(open->call)->name, open->peer);
}

bool epochs_are_closed(Call *call, const Win *win)
{
    return epoch_is_absent(call, win, open_access_epoch(win)) &&
           epoch_is_absent(call, win, &win->member.exposure) && fence_is_idle(call, win);
}

bool peer_is_there(Call *call, const Win *peer)
{
    return !peer->freed_by ||
           epoch_reject(call, (EpochWitness){"freed", win_rank(peer), peer->freed_by, peer->freed_at}, NULL,
                        "rank %d has freed the window", win_rank(peer));
}

void windows_report_open_epochs(Call *call)
{
    g_autoptr(GPtrArray) windows = handle_live_objects(call, HANDLE_WIN);
    for (unsigned i = 0; i < windows->len; i++)
        epochs_are_closed(call, windows->pdata[i]);
}
