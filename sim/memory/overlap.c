#include "sim/memory/overlap.h"

#include "sim/memory/faults.h"
#include "sim/memory/freed_sends.h"
#include "sim/memory/registry.h"
#include "sim/memory/snapshot.h"
#include "sim/run/checks.h"

/* ---- With pending operations ---- */

/* A stale region of the stack is another fault. And a receive into the buffer of a freed send is commonly for
 * the reply, which cannot come before the buffer is free. */
static bool still_counts(LentRegion *pending, Caller caller)
{
    if (!loan_settle_region(pending, caller))
        return false;
    if (!pending->loan->freed_at || pending->use != USE_SEND)
        return true;
    freed_send_release(pending->loan, caller);
    return false;
}

static bool check_against_pending(LentRegion *region, Caller caller)
{
    const Shelves rivals =
        SHELF_BIT(SHELF_WRITTEN) | (region->use == USE_RECEIVE ? SHELF_BIT(SHELF_READ) : 0);
    g_autoptr(GPtrArray) found = registry_find(&region->footprint, rivals);
    bool overlaps = false;
    for (unsigned i = 0; found && i < found->len; i++) {
        LentRegion *pending = found->pdata[i];
        if (!still_counts(pending, caller))
            continue;
        const MisuseEvent fault = {MISUSE_OVERLAP, .earlier_call = pending->loan->call,
                                   .earlier_site = pending->loan->site, .memory.deed = DEED_SHARE};
        if (!overlaps)
            fault_report(region, fault, "%s %s", pending->use == USE_RECEIVE ? "writes" : "reads",
                         pending->name);
        overlaps = true;
        registry_excuse(pending);
        if (pending->use == USE_RECEIVE) /* or a loop with this fault would keep a copy for each lap */
            snapshot_drop(pending);
    }
    return overlaps;
}

/* ---- Within one call ---- */

static bool check_pair(LentRegion *written, LentRegion *other)
{
    if (!footprints_meet(&written->footprint, &other->footprint))
        return false;
    fault_report(written, (MisuseEvent){MISUSE_OVERLAP, .memory.deed = DEED_SHARE}, "reads %s", other->name);
    return true;
}

/* Listing a datatype's bytes costs several times as much as moving them, and a loop repeats its layouts. */
static bool is_among_first_visits(SiteId site)
{
    enum { VISITS = 16 };
    static GByteArray *visits;
    if (!visits)
        visits = g_byte_array_new();
    while (visits->len <= site)
        g_byte_array_append(visits, &(guint8){0}, 1);
    return visits->data[site] < VISITS && ++visits->data[site];
}

static bool check_itself(LentRegion *written)
{
    Footprint *footprint = &written->footprint;
    if (footprint->is_solid || !is_among_first_visits(written->loan->site) ||
        !footprint_repeats_bytes(footprint))
        return false;
    fault_report(written, (MisuseEvent){MISUSE_OVERLAP, .memory.deed = DEED_SHARE}, "%s", "");
    return true;
}

/* Only what a check or a report reads: this is on the path of every call. */
static void describe(LentRegion *region, Loan *loan, const Lent *lent)
{
    region->name = lent->pieces->name;
    region->use = lent->use;
    region->footprint = footprint_of(lent->pieces, lent->count);
    region->loan = loan;
}

static bool check_written(LentRegion *written, const Lent *arguments, int count)
{
    bool overlaps = check_itself(written);
    for (const Lent *lent = arguments; lent < arguments + count && !overlaps; lent++)
        if (lent->use == USE_SEND) {
            LentRegion other;
            describe(&other, written->loan, lent);
            overlaps = check_pair(written, &other);
            footprint_clear(&other.footprint);
        }
    return overlaps;
}

bool overlap_check(Call *call, const TransferInfo *operation, const Lent *arguments, int count)
{
    if (!run_checks(FINDING_BUFFER_OVERLAP) && !run_checks(FINDING_BUFFER_MODIFIED))
        return false;
    Loan loan = {operation->call, .site = operation->site};
    bool overlaps = false;
    for (const Lent *lent = arguments; lent < arguments + count; lent++) {
        LentRegion region;
        describe(&region, &loan, lent);
        overlaps |= region.use == USE_RECEIVE && check_written(&region, arguments, count);
        overlaps |= check_against_pending(&region, call->caller);
        footprint_clear(&region.footprint);
    }
    return overlaps;
}

void overlap_check_sides(Call *call, const Buffer *sent, const Buffer *received)
{
    Loan loan = {call->id, .site = call_site(call)};
    LentRegion written, read;
    describe(&written, &loan, &(Lent){USE_RECEIVE, received, 1});
    describe(&read, &loan, &(Lent){USE_SEND, sent, 1});
    check_pair(&written, &read);
    footprint_clear(&written.footprint);
    footprint_clear(&read.footprint);
}
