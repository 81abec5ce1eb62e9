#include "ui/report/payload.h"

#include "sim/base/text.h"

#include <inttypes.h>

enum { HEX_WORD_BYTES = 4 };

typedef struct {
    Trace *trace;
    const unsigned char *next;
    size_t left;
    GPtrArray *words;
    GArray *runs; /* if set, values go here and make no words */
} Decoder;

static const unsigned char *take(Decoder *decoder, size_t size)
{
    decoder->left -= size;
    decoder->next += size;
    return decoder->next - size;
}

static void decode_hex(Decoder *decoder, size_t size)
{
    while (size) {
        GString *word = g_string_new(NULL);
        for (int i = 0; i < HEX_WORD_BYTES && size; i++, size--)
            g_string_append_printf(word, "%02x", *take(decoder, 1));
        g_ptr_array_add(decoder->words, g_string_free(word, FALSE));
    }
}

static void decode_text(Decoder *decoder, size_t size)
{
    g_autofree char *text = text_printable((const char *)take(decoder, size), size);
    g_ptr_array_add(decoder->words, g_strdup_printf("\"%s\"", text));
}

static bool decode_basic(Decoder *decoder, const Scalar *scalar, uint64_t count)
{
    const size_t present = MIN(count, decoder->left / scalar->size);
    if (!present)
        return false;
    if (decoder->runs)
        g_array_append_vals(decoder->runs,
                            &(PayloadRun){scalar, take(decoder, present * scalar->size), present}, 1);
    else if (scalar->form == SCALAR_RAW)
        decode_hex(decoder, present);
    else if (scalar->form == SCALAR_TEXT)
        decode_text(decoder, present);
    else
        for (size_t i = 0; i < present; i++)
            g_ptr_array_add(decoder->words, scalar_format(scalar, take(decoder, scalar->size)));
    return present == count;
}

static void enclose(GPtrArray *words, unsigned index, const char *before, const char *after)
{
    g_autofree char *word = words->pdata[index];
    words->pdata[index] = g_strconcat(before, word, after, NULL);
}

/* False where it cannot go on. Otherwise it has used some bytes, so a huge count ends with the payload. */
static bool decode(Decoder *decoder, TracePart amount, int depth)
{
    const TraceType *type = trace_type(decoder->trace, amount.type);
    if (!type || amount.count <= 0 || depth > DEEPEST_TYPE)
        return false;
    if (type->basic)
        return decode_basic(decoder, type->basic, amount.count);
    const unsigned parts = type->parts->len;
    bool whole = parts > 0;
    for (int64_t i = 0; i < amount.count && whole; i++) {
        const unsigned first = decoder->words->len;
        for (unsigned part = 0; part < parts && whole; part++)
            whole = decode(decoder, g_array_index(type->parts, TracePart, part), depth + 1);
        if (parts > 1 && decoder->words->len > first) {
            enclose(decoder->words, first, "{", "");
            enclose(decoder->words, decoder->words->len - 1, "", whole ? "}" : "");
        }
    }
    return whole;
}

GPtrArray *payload_words(Trace *trace, const TraceRecord *send)
{
    g_autoptr(GBytes) payload = trace_payload(trace, send->payload);
    Decoder decoder = {trace, .words = g_ptr_array_new_with_free_func(g_free)};
    decoder.next = g_bytes_get_data(payload, &decoder.left);
    const int64_t kept = decoder.left;
    decode(&decoder, (TracePart){send->count, send->type}, 0);
    if (send->type && decoder.left)
        g_ptr_array_add(decoder.words, g_strdup("hex:"));
    decode_hex(&decoder, decoder.left);
    if (send->bytes > kept)
        g_ptr_array_add(decoder.words,
                        g_strdup_printf("... (%" PRId64 " of %" PRId64 " bytes kept)", kept, send->bytes));
    return decoder.words;
}

GArray *payload_runs(Trace *trace, TracePart amount, const unsigned char *bytes, size_t size)
{
    g_autoptr(GPtrArray) no_words = g_ptr_array_new();
    Decoder decoder = {trace, bytes, size, no_words, g_array_new(FALSE, FALSE, sizeof(PayloadRun))};
    decode(&decoder, amount, 0);
    return decoder.runs;
}
