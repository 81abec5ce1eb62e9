/* Turns events into records. Enums become words, and one event cites another by its number, so a trace
 * depends on no number that a later release might change. */
#pragma once

#include "sim/trace/definitions.h"
#include "sim/trace/record.h"

typedef struct Translator Translator;

Translator *translator_new(Definitions *definitions);
void translator_free(Translator *translator);

/* The number of the event that started a transfer; 0 if there is none. */
int64_t translate_id(const Translator *translator, TransferId id);

/* The record borrows from the event, and from the translator until its next use. */
void translator_fill(Translator *translator, const Event *event, int64_t number, TraceRecord *record);
