/* Tests, probes and waits for any request, as a search or a scenario steers them and hears of them. In other
 * runs all of this does nothing. */
#pragma once

#include "sim/mpi/request.h"

typedef struct {
    PollVerdict verdict; /* what the call is to do; one that blocks always waits */
    InquiryEvent event;
    Request *const *requests;
    int count;
} Inquiry;

/* Null requests are passed over. Each must be followed by inquiry_end(). */
Inquiry inquiry_about_any(Call *call, Request *const *requests, int count, bool blocks);
Inquiry inquiry_about_all(Call *call, Request *const *requests, int count, bool is_subsumed);
Inquiry inquiry_about_message(const TransferInfo *probe, bool blocks);

void inquiry_end(Inquiry *inquiry, bool has_succeeded);

/* The program learns of these. */
void inquiry_note_completion(const Request *request);
void inquiry_note_message(const Message *message, bool claims);
