/* What the parts of the translator share. */
#pragma once

#include "sim/trace/translator.h"

#define WORD(words, value) ((unsigned)(value) < G_N_ELEMENTS(words) ? (words)[value] : "unknown")

/* A rank's part in a collective. */
typedef struct {
    int64_t rank, comm, ordinal;
} PartKey;

struct Translator {
    Definitions *definitions;
    GHashTable *transfers; /* TransferId to the number of its event */
    GHashTable *calls;     /* rank to a GQueue of its open calls: callbacks can nest them */
    GHashTable *parts;     /* each open PartKey to the number of the event that entered it */
    GHashTable *epochs;    /* likewise, with an epoch's kind and target for the ordinal */
    GString *text;
    char algorithm[sizeof((PhaseEvent){0}).algorithm + 1];
};

void translate_site(const Translator *translator, TraceRecord *record, CallId call, SiteId site);

/* For the event that starts a transfer. */
void translate_start(Translator *translator, TraceRecord *record, const TransferInfo *transfer);

/* A JSON array, in `text`. */
TraceText translate_numbers(GString *text, const int32_t *candidates, size_t count);

void translate_one_sided(Translator *translator, const Event *event, TraceRecord *record);
