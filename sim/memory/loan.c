#include "sim/memory/loan.h"

#include "sim/base/spares.h"
#include "sim/engine/engine.h"
#include "sim/memory/faults.h"
#include "sim/memory/lapses.h"
#include "sim/memory/overlap.h"
#include "sim/memory/registry.h"
#include "sim/memory/snapshot.h"
#include "sim/mpi/datatype.h"
#include "sim/mpi/process.h"
#include "sim/rank/context.h"
#include "sim/rank/turns.h"
#include "sim/run/checks.h"
#include "sim/run/run.h"

#include <string.h>

#define LOAN_CHECKS                                                           \
    (CHECK_BIT(FINDING_BUFFER_MODIFIED) | CHECK_BIT(FINDING_BUFFER_OVERLAP) | \
     CHECK_BIT(FINDING_BUFFER_ACCESS) | CHECK_BIT(FINDING_BUFFER_LIFETIME) |  \
     CHECK_BIT(FINDING_ARGUMENT_LIFETIME))

static bool is_array(Use use)
{
    return use == USE_NUMBERS || use == USE_TYPES;
}

/* ---- Opening ---- */

/* The loan, its regions and their pieces are one block. */
static Loan *loan_new(const Call *call, const TransferInfo *operation, const Lent *arguments, int count)
{
    size_t size = sizeof(Loan) + (size_t)count * sizeof(LentRegion);
    for (int i = 0; i < count; i++)
        size += (size_t)arguments[i].count * sizeof(Buffer);
    Loan *loan = spare_take(size);
    *loan = (Loan){operation->call, operation->site, .from_fortran = call->from_fortran,
                   .may_be_temporary = call->from_fortran && !call->described,
                   .regions = (LentRegion *)(loan + 1)};
    Buffer *pieces = (Buffer *)(loan->regions + count);
    for (const Lent *lent = arguments; lent < arguments + count; pieces += lent++->count) {
        memcpy(pieces, lent->pieces, (size_t)lent->count * sizeof *pieces);
        const Footprint footprint = footprint_of(pieces, lent->count);
        if (!footprint.bytes)
            continue;
        loan->regions[loan->region_count++] = (LentRegion){pieces->name, lent->use, footprint, .loan = loan};
        for (int i = 0; i < lent->count; i++)
            datatype_ref(pieces[i].type);
    }
    return loan;
}

static void watch(LentRegion *region, bool is_excused)
{
    lapse_prepare(region);
    registry_add(region);
    if (is_excused)
        registry_excuse(region);
    else if (region->loan->is_late ||
             run_checks(is_array(region->use) ? FINDING_ARGUMENT_LIFETIME : FINDING_BUFFER_MODIFIED))
        snapshot_take(region);
}

Loan *loan_open(Call *call, const TransferInfo *operation, const Lent *arguments, int count)
{
    if (CALL_TRAITS[operation->call].form == FORM_BLOCKING) {
        overlap_check(call, operation, arguments, count);
        return NULL;
    }
    return loan_open_lasting(call, operation, arguments, count);
}

Loan *loan_open_lasting(Call *call, const TransferInfo *operation, const Lent *arguments, int count)
{
    const bool is_late = chooser_decide(engine_chooser(run_engine()), CHOICE_LATENESS, operation->rank,
                                        operation->site, operation, false);
    if (!is_late && !run_checks_any(LOAN_CHECKS))
        return NULL;
    const bool overlaps = overlap_check(call, operation, arguments, count);
    Loan *loan = loan_new(call, operation, arguments, count);
    loan->is_late = is_late;
    FOR_EACH_REGION(region, loan) {
        if (!loan->stack.depth && region->footprint.bounds.high > (uintptr_t)call->caller.frame)
            loan->stack = stack_of_caller(call->caller);
        watch(region, overlaps);
    }
    return loan;
}

Loan *loan_open_shared(Call *call, const Buffer *memory)
{
    const TransferInfo operation = {.call = call->id, .site = call_site(call)};
    Loan *loan = loan_new(call, &operation, &(Lent){USE_RECEIVE, memory, 1}, 1);
    loan->stack = stack_of_caller(call->caller);
    FOR_EACH_REGION(region, loan)
        watch(region, true);
    return loan;
}

/* ---- Faults ---- */

static void end_region(LentRegion *region)
{
    registry_remove(region);
    snapshot_drop(region);
    region->has_ended = true;
}

static void report_end(const LentRegion *region, MemoryFault fault)
{
    const MisuseKind kind = is_array(region->use) ? MISUSE_ARGUMENT_LIFETIME : MISUSE_BUFFER_LIFETIME;
    fault_report(region, (MisuseEvent){kind, .memory = fault}, "the storage of %s has ended", region->name);
}

bool loan_settle_region(LentRegion *region, Caller caller)
{
    MemoryFault fault;
    if (!region->has_ended && region->stack_address && lapse_find(region, stack_of_caller(caller), &fault)) {
        report_end(region, fault);
        end_region(region);
    }
    return !region->has_ended;
}

static void check_contents(LentRegion *region)
{
    const bool lacks_values = region->was_stored_into && region->use == USE_SEND;
    g_autofree char *change =
        region->shelf == SHELF_EXCUSED && !lacks_values ? NULL : snapshot_find_change(region);
    region->was_stored_into = false;
    if (!change)
        return;
    const MisuseKind kind = is_array(region->use) ? MISUSE_ARGUMENT_LIFETIME : MISUSE_MODIFIED;
    fault_report(region, (MisuseEvent){kind, .memory.deed = DEED_CHANGE}, "%s", change);
    registry_excuse(region);
}

void loan_settle(Loan *loan, Caller caller)
{
    FOR_EACH_REGION(region, loan)
        if (loan_settle_region(region, caller))
            check_contents(region);
}

void loans_end_storage(Span span, Deed deed, Caller caller)
{
    if (turn_self() == NO_RANK)
        return;
    Footprint storage = footprint_of_span(span);
    g_autoptr(GPtrArray) regions = registry_find(&storage, ALL_SHELVES);
    if (!regions || !context_is_rank())
        return;
    for (unsigned i = 0; i < regions->len; i++) {
        if (process_self()->stage == STAGE_RUNNING)
            report_end(regions->pdata[i], (MemoryFault){.deed = deed, .site = site_of_caller(caller)});
        end_region(regions->pdata[i]);
    }
}

/* ---- Using the memory ---- */

bool loan_holds(const Loan *loan, uintptr_t address)
{
    FOR_EACH_REGION(region, loan)
        if (region->has_ended && footprint_first_from(&region->footprint, address) == address)
            return false;
    return true;
}

bool loan_allows_writing(Loan *loan, Caller caller)
{
    bool is_there = true;
    FOR_EACH_REGION(region, loan) {
        if (!loan_settle_region(region, caller))
            is_there &= region->use != USE_RECEIVE;
        else if (region->use == USE_RECEIVE)
            check_contents(region);
        if (region->use == USE_RECEIVE)
            region->watched = 0;
    }
    return is_there;
}

void loan_note_writing(Loan *loan)
{
    FOR_EACH_REGION(region, loan)
        if (region->use == USE_RECEIVE && region->snapshot) {
            snapshot_drop(region);
            snapshot_take(region);
        }
}

void loans_credit(int64_t bytes)
{
    snapshot_credit(bytes);
}

/* ---- Closing ---- */

void loan_close(Loan *loan, Call *call)
{
    loan_settle(loan, call->caller);
    if (loan->has_fault && !loan->freed_at)
        fault_report_wait(loan, call->id, call_site(call));
    loan_free(loan);
}

void loan_free(Loan *loan)
{
    FOR_EACH_REGION(region, loan) {
        if (!region->has_ended)
            end_region(region);
        footprint_clear(&region->footprint);
        for (int i = 0; i < region->footprint.piece_count; i++)
            datatype_unref(region->footprint.pieces[i].type);
    }
    spare_give_back(loan);
}
