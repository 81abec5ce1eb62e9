/* Faults of single messages: truncation, type-mismatch, unmatched-message, and a ready send that is not. */
#include "sim/check/internal.h"

#include <inttypes.h>

/* The two ends of a match name each other, so their lines leave the peers out. */
static void add_end(const Checker *checker, Finding *finding, const char *label, const TransferInfo *end)
{
    g_autofree char *amount = phrase_amount(checker, end->amount);
    g_autofree char *tag = phrase_tag(end->tag);
    g_autofree char *text =
        g_strdup_printf("%s, %s%s", amount, tag, end->peer == ANY_RANK ? ", from any rank" : "");
    finding_add_site(finding, label, end->rank, call_name(end->call), text, stack_of(checker, end->site));
}

static void add_both_ends(const Checker *checker, Finding *finding, const MatchEvent *match)
{
    add_end(checker, finding, "send", &match->send);
    add_end(checker, finding, "receive", &match->receive);
    if (match->send.comm != WORLD_COMM) {
        g_autofree char *comm = phrase_comm(checker, match->send.comm);
        finding_add_remark(finding, "on", "%s", comm);
    }
}

static Finding *truncation(const Checker *checker, const MatchEvent *match)
{
    Finding *finding = finding_new(
        FINDING_TRUNCATION, "rank %d sent %" PRId64 " bytes to a receive of %" PRId64 " on rank %d",
        match->send.rank, match->send.bytes, match->receive.bytes, match->receive.rank);
    add_both_ends(checker, finding, match);
    return finding;
}

static Finding *type_mismatch(const Checker *checker, const MatchEvent *match, SignatureDifference difference)
{
    Finding *finding =
        finding_new(FINDING_TYPE_MISMATCH, "rank %d sent %s where rank %d receives %s", match->send.rank,
                    basic_type_name(difference.left), match->receive.rank, basic_type_name(difference.right));
    add_both_ends(checker, finding, match);
    if (difference.element)
        finding_add_remark(finding, "differs", "at element %" PRId64 " of the message, counting from 0",
                           difference.element);
    if (match->send.bytes > match->receive.bytes)
        finding_add_remark(finding, "effect", "the message is truncated from %" PRId64 " bytes to %" PRId64,
                           match->send.bytes, match->receive.bytes);
    return finding;
}

static void check_readiness(Checker *checker, const MatchEvent *match)
{
    const TransferInfo *send = &match->send, *receive = &match->receive;
    const bool is_ready =
        send->call == CALL_Rsend || send->call == CALL_Irsend || send->call == CALL_Rsend_init;
    if (!is_ready || !match->is_blind || checker->has_gap || !is_rank(checker, send->rank) ||
        !is_rank(checker, receive->rank))
        return;
    const Fault fault = {FINDING_INVALID_ARGUMENT, stack_of(checker, send->site),
                         stack_of(checker, receive->site), 0};
    if (ledger_repeat(checker, fault, send->rank))
        return;
    const bool was_posted = receive->id < send->id;
    Finding *finding =
        finding_new(fault.kind, "rank %d started a ready send %s rank %d had posted the receive", send->rank,
                    was_posted ? "without knowing that" : "before", receive->rank);
    add_both_ends(checker, finding, match);
    if (was_posted)
        finding_add_remark(finding, "cause",
                           "the receive came first in this run, but no message or collective makes it so");
    finding_add_remark(
        finding, "fix",
        "let the receiver post with MPI_Irecv and then tell the sender, or use a standard send");
    ledger_add(checker, fault, send->rank, finding);
}

void check_match(Checker *checker, const MatchEvent *match)
{
    check_readiness(checker, match);
    const TransferInfo *send = &match->send, *receive = &match->receive;
    const bool is_truncated = send->bytes > receive->bytes;
    SignatureDifference difference;
    const bool types_differ = amounts_differ(checker, send->amount, receive->amount, &difference);
    if ((!is_truncated && !types_differ) || !is_rank(checker, send->rank) || !is_rank(checker, receive->rank))
        return;

    RankRecord *receiver = &checker->ranks[receive->rank];
    receiver->has_fault |= is_truncated;
    if (receive->collective) /* the members' own arguments show the cause better */
        return;

    /* With the right type the elements would have fitted, so then the type is the cause. */
    const bool blames_type = types_differ && (!is_truncated || amount_elements(checker, send->amount) <=
                                                                   amount_elements(checker, receive->amount));
    const Fault fault = {blames_type ? FINDING_TYPE_MISMATCH : FINDING_TRUNCATION,
                         stack_of(checker, send->site), stack_of(checker, receive->site), 0};
    Finding *finding = ledger_repeat(checker, fault, receive->rank);
    if (!finding) {
        finding = blames_type ? type_mismatch(checker, match, difference) : truncation(checker, match);
        ledger_add(checker, fault, receive->rank, finding);
        history_explain(checker->history, finding, (Position){receive->rank, fault.other_site},
                        (Position){send->rank, fault.site});
    }
    if (is_truncated)
        receiver->fault = finding;
}

static void report_unmatched(Checker *checker, const TransferInfo *message)
{
    const Fault fault = {FINDING_UNMATCHED_MESSAGE, .site = stack_of(checker, message->site)};
    if (ledger_repeat(checker, fault, message->rank))
        return;
    Finding *finding =
        finding_new(FINDING_UNMATCHED_MESSAGE, "rank %d sent a message that rank %d never received",
                    message->rank, message->peer);
    add_transfer(checker, finding, "send", message, ROLE_SEND);
    add_near_misses(checker, finding, message, NULL);
    ledger_add(checker, fault, message->rank, finding);
}

void check_unmatched_messages(Checker *checker)
{
    for (int rank = 0; rank < checker->rank_count; rank++) {
        FOR_EACH_PENDING(pending, &checker->ranks[rank]) {
            const TransferInfo *message = &pending->transfer;
            /* A receiver that ended early has a finding of its own. */
            if (pending->role == ROLE_SEND && !message->collective && is_rank(checker, message->peer) &&
                checker->ranks[message->peer].exit.stage == STAGE_FINALIZED)
                report_unmatched(checker, message);
        }
    }
}
