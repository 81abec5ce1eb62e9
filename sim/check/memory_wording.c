#include "sim/check/memory_wording.h"

#include "sim/check/internal.h"

#include <string.h>

static const char COMPLETE_FIRST[] = "complete the operation first: by a fence or MPI_Win_complete, by a "
                                     "flush or unlock of its target, or by waiting for its request";

static const struct {
    const char *label, *verb;
} WORDS[DEEDS] = {
    [DEED_SHARE] = {"shared", "shared"},  [DEED_CHANGE] = {"change", "changed"},
    [DEED_LOAD] = {"load", "read"},       [DEED_STORE] = {"store", "wrote to"},
    [DEED_FREE] = {"ended", "freed"},     [DEED_REALLOCATE] = {"ended", "reallocated"},
    [DEED_UNMAP] = {"ended", "unmapped"}, [DEED_LEAVE] = {"ended", "left"},
};

static bool is_one_sided(CallId call)
{
    return g_strcmp0(call_traits(call)->section, call_traits(CALL_Put)->section) == 0;
}

FindingKind memory_kind(const MisuseEvent *misuse)
{
    if (misuse->kind >= MISUSE_MODIFIED && (is_one_sided(misuse->call) || is_one_sided(misuse->earlier_call)))
        return FINDING_RMA_RACE;
    switch (misuse->kind) {
    case MISUSE_ARGUMENT_LIFETIME:
        return FINDING_ARGUMENT_LIFETIME;
    case MISUSE_BUFFER_LIFETIME:
        return FINDING_BUFFER_LIFETIME;
    case MISUSE_MODIFIED:
        return FINDING_BUFFER_MODIFIED;
    case MISUSE_OVERLAP:
        return FINDING_BUFFER_OVERLAP;
    default:
        return FINDING_BUFFER_ACCESS;
    }
}

bool memory_is_exposed_by(CallId call)
{
    return call == CALL_Win_create || call == CALL_Win_allocate || call == CALL_Win_allocate_shared ||
           call == CALL_Win_attach;
}

/* A call with one buffer has it under a name that says nothing. */
static const char *spoken(const char *argument)
{
    return g_str_equal(argument, "buf") || g_str_equal(argument, "buffer") ? "the buffer" : argument;
}

static char *phrase_arguments(const GPtrArray *arguments)
{
    GString *list = g_string_new(NULL);
    for (unsigned i = 0; i < arguments->len; i++)
        g_string_append_printf(list, "%s%s",
                               !i                       ? ""
                               : i + 1 < arguments->len ? ", "
                                                        : " and ",
                               spoken(arguments->pdata[i]));
    return g_string_free(list, false);
}

static char *phrase_leaving(const Incident *incident)
{
    const Lifespan *lifespan = &incident->lifespan;
    const char *function = lifespan->function ? lifespan->function
                           : incident->stack  ? incident->stack->frames[0].function
                                              : NULL;
    if (lifespan->is_in_block || (!lifespan->variable && !incident->has_returned))
        return g_strdup("left the block");
    return function ? g_strdup_printf("returned from %s,", function) : g_strdup("returned from the function");
}

char *memory_headline(const Incident *incident, int rank, CallId call, const GPtrArray *arguments)
{
    g_autofree char *names = phrase_arguments(arguments);
    if (incident->is_temporary)
        return g_strdup_printf(
            "rank %d gave %s the compiler's temporary copy of an array slice, which ended before the wait",
            rank, call_name(call));
    g_autofree char *lent = memory_is_exposed_by(call)
                                ? g_strdup("memory that is still in a window")
                                : g_strdup_printf("%s of a pending %s", names, call_name(call));
    if (incident->deed != DEED_LEAVE)
        return g_strdup_printf("rank %d %s %s", rank, WORDS[incident->deed].verb, lent);
    g_autofree char *leaving = phrase_leaving(incident);
    return g_strdup_printf("rank %d %s %s holds %s", rank, leaving,
                           g_str_has_suffix(leaving, ",") ? "which" : "that", lent);
}

static char *phrase_deed(const Incident *incident, const char *argument, const char *detail)
{
    const char *variable = incident->lifespan.variable;
    switch (incident->deed) {
    case DEED_LEAVE:
        if (variable && !g_str_equal(variable, argument))
            return g_strdup_printf("%s, the local variable %s", spoken(argument), variable);
        return g_strdup_printf("%s, a local variable", spoken(argument));
    case DEED_FREE:
    case DEED_REALLOCATE:
    case DEED_UNMAP:
        return g_strdup_printf("%s%s is %s", incident->is_temporary ? "the copy for " : "", spoken(argument),
                               WORDS[incident->deed].verb);
    default:
        return g_strdup(detail);
    }
}

void memory_add_deed(Finding *finding, const Incident *incident, int rank, const char *argument,
                     const char *detail)
{
    g_autofree char *text = phrase_deed(incident, argument, detail);
    if (incident->stack)
        finding_add_site(finding, WORDS[incident->deed].label, rank, NULL, text, incident->stack);
    else
        finding_add_remark(finding, WORDS[incident->deed].label, "%s", text);
}

const char *memory_fix(const Incident *incident, CallId call)
{
    if (memory_is_exposed_by(call))
        return call == CALL_Win_attach ? "call MPI_Win_detach first" : "call MPI_Win_free first";
    if (incident->kind == FINDING_RMA_RACE)
        return COMPLETE_FIRST;
    if (incident->is_temporary)
        return "pass a contiguous array that lasts until the wait, describe the slice with a datatype, or "
               "use mpi_f08";
    if (incident->kind == FINDING_ARGUMENT_LIFETIME && call_traits(call)->form == FORM_PERSISTENT)
        return "MPI may read these arrays at any start: keep them unchanged until MPI_Request_free";
    if (incident->kind == FINDING_ARGUMENT_LIFETIME)
        return "MPI may read these arrays until the wait: keep them unchanged until then, or make the call "
               "blocking";
    if (incident->kind == FINDING_BUFFER_LIFETIME)
        return "keep the buffer until the operation has completed, or wait before it ends";
    if (g_str_has_prefix(call_name(call), "MPI_File_"))
        return "wait for the operation before using its buffer";
    return incident->is_written ? "wait for the receive before using its buffer"
                                : "wait for the send before reusing its buffer, or give each send its own";
}

/* The event's text is "reads ARGUMENT" or "writes ARGUMENT" of the other side; or nothing if there is none.
 */
Finding *memory_overlap_finding(const Event *event, const Stack *later, const Stack *earlier)
{
    const MisuseEvent *overlap = &event->misuse;
    const char *call = call_name(overlap->call);
    g_autofree char *argument = g_strndup(overlap->memory.argument, sizeof overlap->memory.argument);
    g_autofree char *use =
        g_strdup_printf("%s %s", overlap->memory.is_written ? "writes" : "reads", argument);
    g_autofree char *other = event_text(event, 0);
    Finding *finding;
    if (overlap->earlier_call) {
        finding = finding_new(memory_kind(overlap), "%s on rank %d %s bytes that a pending %s %.*s", call,
                              event->rank, overlap->memory.is_written ? "writes" : "reads",
                              call_name(overlap->earlier_call), (int)strcspn(other, " "), other);
        finding_add_site(finding, "call", event->rank, call, use, later);
        finding_add_site(finding, "pending", event->rank, call_name(overlap->earlier_call), other, earlier);
        finding_add_remark(finding, "fix", "%s",
                           is_one_sided(overlap->earlier_call)
                               ? COMPLETE_FIRST
                               : "wait for the pending operation first, or give each its own memory");
        return finding;
    }
    finding = *other ? finding_new(memory_kind(overlap), "%s on rank %d %s and %s, which share bytes", call,
                                   event->rank, other, use)
                     : finding_new(memory_kind(overlap), "%s on rank %d would write some bytes of %s twice",
                                   call, event->rank, spoken(argument));
    finding_add_site(finding, "call", event->rank, call, NULL, later);
    finding_add_remark(finding, "fix", "%s",
                       !*other ? "correct the displacements or the datatype, so that no blocks overlap"
                       : is_one_sided(overlap->call)    ? "use separate buffers"
                       : overlap->call == CALL_Sendrecv ? "use separate buffers, or MPI_Sendrecv_replace"
                                                        : "use separate buffers, or MPI_IN_PLACE");
    return finding;
}
