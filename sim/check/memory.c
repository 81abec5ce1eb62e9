/* Misused memory of operations: argument-lifetime, buffer-lifetime, -modified, -overlap and -access; and
 * rma-race for the buffers of one-sided operations.
 *
 * The simulator tells of a fault as soon as it sees it, and of the wait when that comes. */
#include "sim/check/internal.h"
#include "sim/check/memory_wording.h"

/* A finding that may still learn of further arguments, and of the wait. */
typedef struct {
    Finding *finding;
    Fault fault;
    const Stack *start;
    CallId call;
    int rank;
    Incident incident;    /* the first */
    GPtrArray *arguments; /* interned names */
    bool has_wait, has_values;
} Misuse;

struct Misuses {
    GPtrArray *all;
    GHashTable *by_finding;
    GHashTable *by_start;  /* to a GSList */
    GHashTable *lifespans; /* by site and offset, since a loop repeats a fault */
};

static void misuse_free(void *element)
{
    Misuse *misuse = element;
    g_ptr_array_unref(misuse->arguments);
    g_free(misuse);
}

struct Misuses *misuses_new(void)
{
    const struct Misuses misuses = {
        g_ptr_array_new_with_free_func(misuse_free), g_hash_table_new(NULL, NULL),
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_slist_free),
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free)};
    return g_memdup2(&misuses, sizeof misuses);
}

void misuses_free(struct Misuses *misuses)
{
    g_ptr_array_unref(misuses->all);
    g_hash_table_unref(misuses->by_finding);
    g_hash_table_unref(misuses->by_start);
    g_hash_table_unref(misuses->lifespans);
    g_free(misuses);
}

/* ---- What happened ---- */

static Lifespan known_lifespan(const Checker *checker, FrameSlot slot)
{
    GHashTable *known = checker->misuses->lifespans;
    g_autoptr(GBytes) key = g_bytes_new(&slot, sizeof slot);
    Lifespan *lifespan = g_hash_table_lookup(known, key);
    if (!lifespan) {
        const Lifespan found = lifespan_of(checker->catalog, slot);
        g_hash_table_insert(known, g_bytes_ref(key), lifespan = g_memdup2(&found, sizeof found));
    }
    return *lifespan;
}

/* The end of the function or block, and the calls that led there. */
static const Stack *stack_of_leaving(const Checker *checker, const Stack *stack, Lifespan lifespan)
{
    unsigned inner = 0;
    while (inner < stack->depth && stack->frames[inner].function != lifespan.function)
        inner++;
    if (!lifespan.last_line || inner == stack->depth)
        return stack;
    const unsigned depth = stack->depth - inner;
    g_autofree Frame *frames = g_memdup2(stack->frames + inner, depth * sizeof *frames);
    frames[0].line = lifespan.last_line;
    return catalog_intern_stack(checker->catalog, frames, depth);
}

/* A compiler frees its copy within the statement that needed it. Only a line can show that. */
static bool is_in_statement_of(const Stack *deed, const Stack *start)
{
    if (!deed || !start || !deed->frames[0].file || deed->depth > start->depth)
        return false;
    const Frame *frames = start->frames + start->depth - deed->depth;
    for (unsigned i = 0; i < deed->depth; i++)
        if (!frame_equal(&deed->frames[i], &frames[i]))
            return false;
    return true;
}

static Incident incident_of(const Checker *checker, const MisuseEvent *event)
{
    const MemoryFault *fault = &event->memory;
    Incident incident = {memory_kind(event), (unsigned)fault->deed < DEEDS ? fault->deed : DEED_CHANGE,
                         fault->is_written, .stack = stack_of(checker, fault->site)};
    if (incident.deed == DEED_FREE)
        incident.is_temporary =
            fault->may_be_temporary && is_in_statement_of(incident.stack, stack_of(checker, event->site));
    if (incident.deed == DEED_LEAVE && incident.stack) {
        incident.lifespan = known_lifespan(checker, fault->slot);
        incident.stack = stack_of_leaving(checker, incident.stack, incident.lifespan);
        incident.has_returned = fault->has_returned;
    }
    return incident;
}

/* A wrapper that lends its own variables has one fault, whoever calls it. */
static const Stack *culpable_part(const Checker *checker, const Stack *start, const Incident *incident)
{
    if (incident->deed != DEED_LEAVE || !start || !incident->stack || incident->stack->depth > start->depth)
        return start;
    return catalog_intern_stack(checker->catalog, start->frames, start->depth - incident->stack->depth + 1);
}

/* ---- Findings ---- */

static void insert_before_fix(Finding *finding)
{
    GPtrArray *lines = finding->lines;
    void *fix = lines->pdata[lines->len - 2];
    lines->pdata[lines->len - 2] = lines->pdata[lines->len - 1];
    lines->pdata[lines->len - 1] = fix;
}

static void add_argument(Misuse *misuse, const Incident *incident, const char *argument, const char *detail)
{
    g_ptr_array_add(misuse->arguments, (void *)argument);
    if (incident->deed == misuse->incident.deed) {
        g_free(misuse->finding->message);
        misuse->finding->message =
            memory_headline(&misuse->incident, misuse->rank, misuse->call, misuse->arguments);
    }
    memory_add_deed(misuse->finding, incident, misuse->rank, argument, detail);
    insert_before_fix(misuse->finding);
}

/* The comparison at completion shows what a store has done. */
static void add_values(Misuse *misuse, const Incident *incident, const char *argument, const char *detail)
{
    if (misuse->has_values)
        return;
    misuse->has_values = true;
    memory_add_deed(misuse->finding, incident, misuse->rank, argument, detail);
    insert_before_fix(misuse->finding);
}

static Misuse *open_misuse(Checker *checker, const Event *event, Fault fault, Incident incident)
{
    const MisuseEvent *misuse = &event->misuse;
    const Misuse opened = {finding_new(fault.kind, "%s", ""),
                           fault,
                           stack_of(checker, misuse->site),
                           misuse->call,
                           event->rank,
                           incident,
                           .arguments = g_ptr_array_new()};
    if (memory_is_exposed_by(misuse->call)) /* an operation that then reaches it is an error of its own */
        opened.finding->severity = SEVERITY_WARNING;
    finding_add_site(opened.finding, "call", event->rank, call_name(misuse->call), NULL, opened.start);
    finding_add_remark(opened.finding, "fix", "%s", memory_fix(&incident, misuse->call));
    ledger_add(checker, fault, event->rank, opened.finding);

    struct Misuses *misuses = checker->misuses;
    Misuse *kept = g_memdup2(&opened, sizeof opened);
    GSList *siblings = g_hash_table_lookup(misuses->by_start, kept->start);
    g_hash_table_steal(misuses->by_start, kept->start);
    g_hash_table_insert(misuses->by_start, (void *)kept->start, g_slist_prepend(siblings, kept));
    g_hash_table_insert(misuses->by_finding, kept->finding, kept);
    g_ptr_array_add(misuses->all, kept);
    return kept;
}

static void note_fault(Checker *checker, const Event *event)
{
    const MisuseEvent *fault = &event->misuse;
    g_autofree char *name = g_strndup(fault->memory.argument, sizeof fault->memory.argument);
    g_autofree char *detail = event_text(event, 0);
    const char *argument = g_intern_string(name);
    const Incident incident = incident_of(checker, fault);
    const Fault identity = {incident.kind,
                            .site = culpable_part(checker, stack_of(checker, fault->site), &incident)};

    Misuse *misuse = g_hash_table_lookup(checker->misuses->by_finding, ledger_find(checker, identity));
    if (misuse && misuse->incident.deed == DEED_STORE && incident.deed == DEED_CHANGE) {
        add_values(misuse, &incident, argument, detail);
        return;
    }
    if (!misuse)
        misuse = open_misuse(checker, event, identity, incident);
    else if (argument == misuse->arguments->pdata[0])
        ledger_repeat(checker, identity, event->rank);
    if (!g_ptr_array_find(misuse->arguments, argument, NULL))
        add_argument(misuse, &incident, argument, detail);
}

static void note_overlap(Checker *checker, const Event *event)
{
    const MisuseEvent *overlap = &event->misuse;
    const Stack *later = stack_of(checker, overlap->site),
                *earlier = stack_of(checker, overlap->earlier_site);
    const Fault fault = {memory_kind(overlap), later, .other_site = earlier};
    if (!ledger_repeat(checker, fault, event->rank) &&
        !ledger_repeat(checker, (Fault){fault.kind, .site = earlier, .other_site = later}, event->rank))
        ledger_add(checker, fault, event->rank, memory_overlap_finding(event, later, earlier));
}

static void note_wait(Checker *checker, const Event *event)
{
    const MisuseEvent *wait = &event->misuse;
    const GSList *link =
        g_hash_table_lookup(checker->misuses->by_start, stack_of(checker, wait->earlier_site));
    for (; link; link = link->next) {
        Misuse *misuse = link->data;
        if (misuse->has_wait || misuse->rank != event->rank)
            continue;
        misuse->has_wait = true;
        const bool gives_up = wait->call == CALL_Request_free;
        finding_add_site(misuse->finding,
                         gives_up                                 ? "given up"
                         : misuse->fault.kind == FINDING_RMA_RACE ? "complete"
                                                                  : "wait",
                         event->rank, call_name(wait->call),
                         gives_up ? "nothing since has shown it complete" : NULL,
                         stack_of(checker, wait->site));
        insert_before_fix(misuse->finding);
    }
}

void check_memory(Checker *checker, const Event *event)
{
    if (event->misuse.kind == MISUSE_WAIT)
        note_wait(checker, event);
    else if (event->misuse.kind == MISUSE_OVERLAP)
        note_overlap(checker, event);
    else
        note_fault(checker, event);
}

/* The storage of an operation that is never completed is bound to end; and a variable of a function that is
 * called again overlaps itself. */
void withdraw_memory_sequels(Checker *checker)
{
    for (unsigned i = 0; i < checker->misuses->all->len; i++) {
        const Misuse *misuse = checker->misuses->all->pdata[i];
        const Finding *leak = ledger_find(checker, (Fault){FINDING_REQUEST_LEAK, .site = misuse->start});
        if (leak && !misuse->has_wait)
            ledger_withdraw(checker, misuse->fault);
        else if (misuse->incident.deed == DEED_LEAVE)
            ledger_withdraw(
                checker, (Fault){FINDING_BUFFER_OVERLAP, .site = misuse->start, .other_site = misuse->start});
    }
}
