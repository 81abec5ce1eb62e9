/* What is left at MPI_Finalize: request-leak and resource-leak. */
#include "sim/check/internal.h"

#include "sim/base/text.h"

#include <inttypes.h>

enum { MOST_STACKS_OF_A_LINE = 16 };

/* ---- Requests ---- */

static const struct {
    const char *label, *fix;
} CAUSES[] = {
    [LEAK_OPEN] = {NULL, "wait for it, or test it until it completes, before its handle is lost"},
    [LEAK_OVERWRITTEN] = {"overwritten",
                          "wait for it before its variable takes another request, or give each its own"},
    [LEAK_FREED] = {"freed", "send its message; or cancel it with MPI_Cancel, and then wait for it"},
};

static Finding *leaked_request(const Checker *checker, const LeakEvent *leak)
{
    const TransferInfo *request = &leak->request;
    const int rank = request->rank;
    const bool is_generalised = request->call == CALL_Grequest_start;
    Finding *finding =
        leak->cause == LEAK_FREED && !is_generalised
            ? finding_new(FINDING_REQUEST_LEAK, "rank %d freed a receive that no message ever matched", rank)
            : finding_new(FINDING_REQUEST_LEAK, "rank %d never completed a request from %s", rank,
                          call_name(request->call));
    if (is_generalised)
        finding_add_site(finding, "request", rank, call_name(request->call), NULL,
                         stack_of(checker, request->site));
    else
        add_transfer(checker, finding, "request", request, leak->is_send ? ROLE_SEND : ROLE_RECEIVE);
    if (CAUSES[leak->cause].label)
        finding_add_site(finding, CAUSES[leak->cause].label, rank, call_name(leak->later_call), NULL,
                         stack_of(checker, leak->later_site));
    finding_add_site(finding, "open at", rank, "MPI_Finalize", NULL, stack_of(checker, leak->finalize_site));
    finding_add_remark(finding, "fix", "%s",
                       is_generalised ? "call MPI_Grequest_complete, and wait for it or free it"
                                      : CAUSES[leak->cause].fix);
    return finding;
}

void check_leak(Checker *checker, const Event *event)
{
    const LeakEvent *leak = &event->leak;
    const Fault fault = {FINDING_REQUEST_LEAK, .site = stack_of(checker, leak->request.site)};
    if (leak->request.rank == event->rank && (unsigned)leak->cause < G_N_ELEMENTS(CAUSES) &&
        !ledger_repeat(checker, fault, event->rank))
        ledger_add(checker, fault, event->rank, leaked_request(checker, leak));
}

/* ---- Objects ---- */

/* The same for all stacks that end in one call on one line. */
static GQuark origin_of(const Stack *stack, CallId call)
{
    const Frame *frame = stack && stack->depth ? stack->frames : &(Frame){0};
    const char *where = frame->file ? frame->file : frame->module;
    g_autofree char *key = g_strdup_printf("%s %s %" PRIu64, call_name(call), where ? where : "",
                                           frame->file ? (uint64_t)frame->line : frame->offset);
    return g_quark_from_string(key);
}

static Finding *unfreed_objects(const Event *event, const char *noun)
{
    Finding *finding = finding_new(FINDING_RESOURCE_LEAK, "rank %d never freed %s %s from %s", event->rank,
                                   text_article(noun), noun, call_name(event->unfreed.call));
    finding->severity = SEVERITY_WARNING;
    finding_add_remark(finding, "fix", "call %s once it has served", call_name(event->unfreed.freeing_call));
    return finding;
}

/* A line for each way that leads to the call, before the fix. */
static void add_maker(Finding *finding, const Event *event, const char *noun, const Stack *stack)
{
    const UnfreedEvent *unfreed = &event->unfreed;
    FindingLine *line = find_site(finding, 0, "made", call_name(unfreed->call), stack);
    if (line) {
        rankset_add(&line->ranks, event->rank);
    } else if (finding->lines->len <= MOST_STACKS_OF_A_LINE) {
        g_autofree char *text =
            g_strdup_printf("%" PRId64 " %s%s", unfreed->count, noun, plural(unfreed->count));
        void *fix = g_ptr_array_steal_index(finding->lines, finding->lines->len - 1);
        finding_add_site(finding, "made", event->rank, call_name(unfreed->call), text, stack);
        g_ptr_array_add(finding->lines, fix);
    }
}

void check_unfreed(Checker *checker, const Event *event)
{
    const Stack *stack = stack_of(checker, event->unfreed.site);
    const Fault fault = {FINDING_RESOURCE_LEAK, .detail = origin_of(stack, event->unfreed.call)};
    g_autofree char *noun = event_text(event, 0);
    Finding *finding = ledger_repeat(checker, fault, event->rank);
    if (!finding)
        finding = ledger_add(checker, fault, event->rank, unfreed_objects(event, noun));
    finding->occurrences += CLAMP(event->unfreed.count, 1, UINT32_MAX) - 1;
    add_maker(finding, event, noun, stack);
}
