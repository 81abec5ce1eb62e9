/* Tells the supervisor of faults in the running rank's use of memory. None of them stops the run. */
#pragma once

#include "sim/check/finding.h"
#include "sim/memory/region.h"

/* The caller fills in `kind`, and what it knows of the cause and of another operation; the rest comes from
 * the region, whose loan is then known to have a fault. The text is a phrase, such as "buf[3] was 1 and is
 * now 2". */
void fault_report(const struct LentRegion *region, MisuseEvent fault, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Says where the program has waited for a loan that has a fault. */
void fault_report_wait(const Loan *loan, CallId call, SiteId site);

/* A finding that needs no more than its words. Its first two citations tell one fault from another. */
typedef struct {
    FindingKind kind;
    bool is_warning;
    bool fails_call; /* a call_fail() follows, which is then no second finding */
    const char *headline;
    struct {
        const char *label; /* NULL if it is unused */
        CallId call;
        SiteId site;
        const char *text;
        bool is_foreign; /* it is of `rank`, and not of the running one */
        int rank;
    } citations[MOST_CITATIONS];
    const char *fix;
    const char *cause;
} Complaint;

void fault_complain(const Complaint *complaint);
