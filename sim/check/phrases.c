/* The words that all findings use for the same things. */
#include "sim/check/internal.h"

#include <inttypes.h>

const char *call_name(CallId call)
{
    return call_traits(call)->name ? call_traits(call)->name : "an MPI call";
}

const Stack *stack_of(const Checker *checker, SiteId site)
{
    return catalog_stack(checker->catalog, site);
}

char *phrase_amount(const Checker *checker, Amount amount)
{
    const TypeEntry *type = catalog_type(checker->catalog, amount.type);
    return g_strdup_printf("%" PRId64 " x %s", amount.count, type ? type->description : "?");
}

char *phrase_comm(const Checker *checker, CommId comm)
{
    const CommEntry *entry = catalog_comm(checker->catalog, comm);
    /* A persistent collective runs on a duplicate that the program does not know of. */
    if (entry && call_traits(entry->origin.call)->form == FORM_PERSISTENT)
        entry = catalog_comm(checker->catalog, entry->origin.parent);
    if (entry && entry->name)
        return g_strdup(entry->name);
    const Stack *origin = entry ? stack_of(checker, entry->origin.site) : NULL;
    if (!origin)
        return g_strdup("another communicator");
    g_autofree char *place = frame_format(&origin->frames[0]);
    return g_strdup_printf("the %scommunicator from %s", entry->origin.second_group ? "inter" : "", place);
}

char *phrase_peer(int peer)
{
    if (peer == ANY_RANK || peer == NULL_RANK)
        return g_strdup(peer == ANY_RANK ? "any rank" : "MPI_PROC_NULL");
    return g_strdup_printf("rank %d", peer);
}

char *phrase_tag(int64_t tag)
{
    return tag == ANY_TAG ? g_strdup("any tag") : g_strdup_printf("tag %" PRId64, tag);
}

char *phrase_transfer(const Checker *checker, const TransferInfo *transfer, Role role)
{
    g_autofree char *comm = phrase_comm(checker, transfer->comm);
    if (transfer->collective)
        return g_strdup_printf("on %s", comm);
    g_autofree char *amount =
        role == ROLE_PROBE ? g_strdup("a message") : phrase_amount(checker, transfer->amount);
    if (transfer->peer == NO_RANK)
        return g_strdup_printf("%s on %s", amount, comm);
    g_autofree char *peer = phrase_peer(transfer->peer);
    g_autofree char *tag = phrase_tag(transfer->tag);
    const bool is_world = transfer->comm == WORLD_COMM;
    return g_strdup_printf("%s %s %s, %s%s%s", amount, role == ROLE_SEND ? "to" : "from", peer, tag,
                           is_world ? "" : ", on ", is_world ? "" : comm);
}

FindingLine *add_transfer(const Checker *checker, Finding *finding, const char *label,
                          const TransferInfo *transfer, Role role)
{
    g_autofree char *text = phrase_transfer(checker, transfer, role);
    return finding_add_site(finding, label, transfer->rank, call_name(transfer->call), text,
                            stack_of(checker, transfer->site));
}

FindingLine *find_site(const Finding *finding, unsigned first, const char *label, const char *call,
                       const Stack *stack)
{
    for (unsigned i = first; i < finding->lines->len; i++) {
        FindingLine *line = finding->lines->pdata[i];
        if (line->rank != NO_RANK && line->stack == stack && g_strcmp0(line->call, call) == 0 &&
            g_str_equal(line->label, label))
            return line;
    }
    return NULL;
}
