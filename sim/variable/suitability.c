#include "sim/variable/suitability.h"

#include "sim/base/chains.h"
#include "sim/base/spares.h"
#include "sim/memory/blocks.h"
#include "sim/memory/faults.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/rank/context.h"
#include "sim/run/checks.h"
#include "sim/run/run.h"
#include "sim/variable/overrun.h"
#include "sim/variable/typing.h"

#include <inttypes.h>

enum { VARIABLES_REMEMBERED = 4 };

/* What is known of an argument at a call site. It only ever excuses a buffer: a finding rests on a fresh look
 * at the stack. */
typedef struct {
    Chained chained;
    SiteId site;
    TypeId type;
    const char *name;
    bool is_typed;
    bool is_obscure;   /* a buffer lay in no known storage, so only the heap is worth a look */
    bool is_scattered; /* a buffer spanned several, and each part was in its own */
    unsigned variables_met;
    Span variables[VARIABLES_REMEMBERED];
} Acquaintance;

static Acquaintance *acquaintance_of(Call *call, const Buffer *buffer)
{
    PER_RANK static Chains known;
    const SiteId site = call_site(call);
    const TypeId type = datatype_id(buffer->type);
    const uint32_t hash = chains_hash(site, type);
    FOR_EACH_CHAINED(Acquaintance, acquaintance, &known, hash)
        if (acquaintance->site == site && acquaintance->type == type && acquaintance->name == buffer->name)
            return acquaintance;
    Acquaintance *acquaintance = spare_take(sizeof *acquaintance);
    *acquaintance = (Acquaintance){.site = site, .type = type, .name = buffer->name};
    chains_add(&known, &acquaintance->chained, hash);
    return acquaintance;
}

static bool is_excused(const Acquaintance *acquaintance, const Buffer *buffer, Span data)
{
    for (unsigned i = 0; i < MIN(acquaintance->variables_met, VARIABLES_REMEMBERED); i++)
        if (span_holds(acquaintance->variables[i], data))
            return true;
    const uintptr_t anchor = overrun_anchor(buffer, data);
    HeapBlock block;
    if (acquaintance->is_scattered || (acquaintance->is_obscure && !blocks_find(anchor, &block)))
        return true;
    return !storage_is_on_stack(anchor) && span_holds(storage_off_stack(anchor).span, data);
}

static void remember(Acquaintance *acquaintance, const Storage *storage, const Buffer *buffer, Span data)
{
    if (!span_holds(storage->span, data) && overrun_may_scatter(buffer))
        acquaintance->is_scattered = true;
    else if (!storage->kind)
        acquaintance->is_obscure = true;
    else if (storage->kind != STORAGE_HEAP)
        acquaintance->variables[acquaintance->variables_met++ % VARIABLES_REMEMBERED] = storage->span;
}

/* Making a window touches none of its memory, so the run can go on to what the program does with it. */
static bool must_stop(const Call *call, const char *overrun)
{
    return overrun && call->id != CALL_Win_create && call->id != CALL_Win_attach;
}

/* A wrong type is the likely cause of an overrun that comes with it. */
static void report(Call *call, const Buffer *buffer, const Typing *typing, const char *overrun)
{
    const bool is_about_type = typing->verdict == TYPING_WRONG || !overrun;
    g_autofree char *elements = buffer_phrase(*buffer);
    g_autofree char *amount = g_strdup_printf("%s: %s", buffer->name, elements);
    g_autofree char *excess =
        overrun ? g_strconcat(is_about_type ? "; " : "", buffer->name, " ", overrun, NULL) : NULL;
    g_autofree char *headline =
        call_headline(call, "%s%s", is_about_type ? typing->text : "", excess ? excess : "");
    call_announce(call);
    fault_complain(&(Complaint){is_about_type ? FINDING_TYPE_MISMATCH : FINDING_INVALID_ARGUMENT,
                                .is_warning = !overrun && typing->verdict == TYPING_WRONG_SIGN,
                                .fails_call = must_stop(call, overrun), .headline = headline,
                                .citations = {{"call", call->id, call_site(call), amount}}});
    if (must_stop(call, overrun))
        call_fail(call, MPI_ERR_BUFFER);
}

static G_GNUC_NO_INLINE bool examine(Call *call, Acquaintance *acquaintance, const Buffer *buffer, Span data)
{
    g_autoptr(Levels) levels = levels_new();
    const uintptr_t anchor = overrun_anchor(buffer, data);
    const Storage storage = storage_at(levels, anchor);
    g_autofree char *overrun =
        !run_checks(CHECK_BOUNDS) || span_holds(storage.span, data) ? NULL : overrun_of(levels, buffer);
    const bool wants_types = run_checks(CHECK_VARIABLE_TYPES) && (!acquaintance->is_typed || overrun);
    const Typing typing = wants_types ? typing_of(levels, &storage, anchor, buffer) : (Typing){0};
    acquaintance->is_typed = true;
    if (overrun || typing.verdict)
        report(call, buffer, &typing, overrun);
    if (!overrun)
        remember(acquaintance, &storage, buffer, data);
    g_free(typing.text);
    return !must_stop(call, overrun);
}

bool buffer_is_suitable(Call *call, const Buffer *buffer)
{
    /* A Fortran section has been held against its descriptor. */
    if (!run_checks_any(CHECK_BIT(CHECK_BOUNDS) | CHECK_BIT(CHECK_VARIABLE_TYPES)) || !buffer->name ||
        buffer->section.shape || !buffer_bytes(*buffer))
        return true;
    const Span data = footprint_of(buffer, 1).bounds;
    Acquaintance *acquaintance = acquaintance_of(call, buffer);
    return (acquaintance->is_typed &&
            (!run_checks(CHECK_BOUNDS) || is_excused(acquaintance, buffer, data))) ||
           examine(call, acquaintance, buffer, data);
}

bool bytes_are_suitable(Call *call, const char *name, const void *address, int64_t count)
{
    const Buffer bytes = {(uintptr_t)address, count, datatype_predefined(call->process, PREDEFINED_BYTE),
                          .name = name, .given = (uintptr_t)address};
    return buffer_is_suitable(call, &bytes);
}

bool side_is_suitable(Call *call, const Side *side, const int32_t *peers)
{
    if (side->count && !side->varied && !peers) {
        Buffer whole = side->first;
        whole.count *= side->count;
        return buffer_is_suitable(call, &whole);
    }
    for (int i = 0; i < side->count; i++) {
        const Buffer block = side_block(side, i);
        if ((!peers || peers[i] != NULL_RANK) && !buffer_is_suitable(call, &block))
            return false;
    }
    return true;
}
