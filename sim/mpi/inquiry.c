#include "sim/mpi/inquiry.h"

#include "sim/run/prompter.h"
#include "sim/run/run.h"

#include <xxhash.h>

/* Or draining n requests one at a time would cost n squared. */
enum { MOST_LISTED = 256 };

static Operation operation_of(const Request *request)
{
    return request->info.collective ? (Operation){0, request->info.comm, request->info.collective}
                                    : (Operation){.transfer = request->transfer};
}

static uint64_t target_of(const Inquiry *inquiry)
{
    const InquiryEvent *event = &inquiry->event;
    const int64_t envelope[] = {event->site, event->comm, event->source, event->tag};
    return XXH3_64bits_withSeed(inquiry->requests, (size_t)inquiry->count * sizeof(Request *),
                                XXH3_64bits(envelope, sizeof envelope));
}

static Inquiry begin(Inquiry inquiry, bool blocks)
{
    Engine *engine = run_engine();
    if (blocks)
        engine_end_round(engine);
    inquiry.verdict = blocks ? POLL_WAITS
                      : engine_follows_polls(engine)
                          ? engine_begin_poll(engine, &inquiry.event, target_of(&inquiry))
                          : POLL_LOOKS;
    if (G_UNLIKELY(run_playback.is_on) && !blocks)
        inquiry.verdict = run_prompter->judge_poll(inquiry.requests, inquiry.count);
    return inquiry;
}

Inquiry inquiry_about_any(Call *call, Request *const *requests, int count, bool blocks)
{
    return begin((Inquiry){.event = {INQUIRY_ANY, .site = call_site(call)}, requests, count}, blocks);
}

Inquiry inquiry_about_all(Call *call, Request *const *requests, int count, bool is_subsumed)
{
    return begin(
        (Inquiry){.event = {INQUIRY_ALL, call_site(call), .is_subsumed = is_subsumed}, requests, count},
        false);
}

Inquiry inquiry_about_message(const TransferInfo *probe, bool blocks)
{
    return begin(
        (Inquiry){.event = {INQUIRY_PROBE, probe->site, probe->comm, probe->peer, .tag = probe->tag}},
        blocks);
}

static void announce(Inquiry *inquiry)
{
    InquiryEvent *event = &inquiry->event;
    Awaited awaited[MOST_LISTED + 1];
    size_t listed = 0;
    for (int i = 0; i < inquiry->count; i++) {
        const Request *request = inquiry->requests[i];
        event->is_partial |= request && listed >= MOST_LISTED;
        if (!request || listed >= MOST_LISTED)
            continue;
        awaited[listed++] = (Awaited){operation_of(request), i};
        if (request->other_transfer && event->kind == INQUIRY_ALL)
            awaited[listed++] = (Awaited){{.transfer = request->other_transfer}, i};
    }
    event->has_chosen = event->has_succeeded && (event->kind == INQUIRY_ANY ||
                                                 (event->kind == INQUIRY_PROBE && event->source == ANY_RANK));
    run_emit(
        &(Event){EVENT_INQUIRY, .data = awaited, .data_size = listed * sizeof *awaited, .inquiry = *event});
}

void inquiry_end(Inquiry *inquiry, bool has_succeeded)
{
    inquiry->event.has_succeeded = has_succeeded;
    if (inquiry->event.round)
        engine_end_poll(run_engine(), has_succeeded);
    if (run_wants(EVENT_INQUIRY) && (has_succeeded || inquiry->event.is_first_visit))
        announce(inquiry);
}

void inquiry_note_completion(const Request *request)
{
    if (!run_wants(EVENT_INSIGHT))
        return;
    if (request->other_transfer)
        run_emit(
            &(Event){EVENT_INSIGHT, .insight = {INSIGHT_COMPLETED, {.transfer = request->other_transfer}}});
    run_emit(&(Event){EVENT_INSIGHT, .insight = {INSIGHT_COMPLETED, operation_of(request)}});
}

void inquiry_note_message(const Message *message, bool claims)
{
    if (run_wants(EVENT_INSIGHT))
        run_emit(&(Event){EVENT_INSIGHT, .insight = {claims ? INSIGHT_CLAIMED : INSIGHT_PROBED,
                                                     {.transfer = message->info.id}}});
}
