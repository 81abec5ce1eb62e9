/* The records of windows, epochs and one-sided operations. */
#include "sim/trace/translation.h"

#include <string.h>
#include <xxhash.h>

static const char *const CHANGES[] = {[WINDOW_CREATED] = "created",
                                      [WINDOW_ATTACHED] = "attached",
                                      [WINDOW_DETACHED] = "detached",
                                      [WINDOW_FREED] = "freed"};
static const char *const FLAVOURS[] = {[FLAVOUR_CREATE] = "create",
                                       [FLAVOUR_ALLOCATE] = "allocate",
                                       [FLAVOUR_SHARED] = "shared",
                                       [FLAVOUR_DYNAMIC] = "dynamic"};
static const char *const EPOCHS[] = {
    [EPOCH_FENCE] = "fence",   [EPOCH_ACCESS] = "access",       [EPOCH_EXPOSURE] = "exposure",
    [EPOCH_SHARED] = "shared", [EPOCH_EXCLUSIVE] = "exclusive", [EPOCH_LOCK_ALL] = "lock-all"};
static const char *const EPOCH_STEPS[] = {
    [EPOCH_OPENED] = "opened", [EPOCH_ADMITTED] = "admitted", [EPOCH_CLOSED] = "closed"};
static const char *const ACCESSES[] = {[ACCESS_PUT] = "put",
                                       [ACCESS_GET] = "get",
                                       [ACCESS_ACCUMULATE] = "accumulate",
                                       [ACCESS_FETCH] = "fetch",
                                       [ACCESS_COMPARE_AND_SWAP] = "swap"};
static const char *const EFFECT_STEPS[] = {
    [EFFECT_TAKEN] = "taken", [EFFECT_LOCAL] = "local", [EFFECT_REMOTE] = "remote"};
static const char *const OBSTACLES[] = {
    [OBSTACLE_LOCK] = "lock", [OBSTACLE_POST] = "post", [OBSTACLE_COMPLETE] = "complete"};

static int64_t payload_of(const Translator *translator, const Event *event)
{
    return event->data_size ? definitions_payload(translator->definitions, event,
                                                  XXH3_64bits(event->data, event->data_size))
                            : 0;
}

static void fill_window(const Translator *translator, const WindowEvent *window, TraceRecord *record)
{
    translate_site(translator, record, window->call, window->site);
    record->comm = definitions_comm(translator->definitions, window->window);
    record->step = WORD(CHANGES, window->change);
    record->flavour = WORD(FLAVOURS, window->flavour);
    record->attachment = window->attachment;
    record->bytes = window->bytes;
    record->unit = window->displacement_unit;
}

/* A rank has one epoch of a kind at a time, but for its locks on single targets. */
static void link_epoch(Translator *translator, const Event *event, TraceRecord *record)
{
    const EpochEvent *epoch = &event->epoch;
    const bool has_one_target = epoch->kind == EPOCH_SHARED || epoch->kind == EPOCH_EXCLUSIVE;
    const PartKey key = {event->rank, epoch->window,
                         (has_one_target ? (int64_t)epoch->target * EPOCH_KINDS : 0) + epoch->kind};
    if (epoch->step == EPOCH_OPENED)
        g_hash_table_insert(translator->epochs, g_memdup2(&key, sizeof key), GSIZE_TO_POINTER(record->event));
    else
        record->entered = GPOINTER_TO_SIZE(g_hash_table_lookup(translator->epochs, &key));
    if (epoch->step == EPOCH_CLOSED)
        g_hash_table_remove(translator->epochs, &key);
}

static void fill_epoch(Translator *translator, const Event *event, TraceRecord *record)
{
    const EpochEvent *epoch = &event->epoch;
    translate_site(translator, record, epoch->call, epoch->site);
    record->comm = definitions_comm(translator->definitions, epoch->window);
    record->step = WORD(EPOCH_STEPS, epoch->step);
    record->epoch = WORD(EPOCHS, epoch->kind);
    record->peer = epoch->target;
    record->assertions = epoch->assertions;
    if (epoch->step == EPOCH_OPENED && (epoch->kind == EPOCH_ACCESS || epoch->kind == EPOCH_EXPOSURE))
        record->candidates =
            translate_numbers(translator->text, event->data, event->data_size / sizeof(int32_t));
    link_epoch(translator, event, record);
}

static void fill_access(Translator *translator, const AccessEvent *access, TraceRecord *record)
{
    translate_start(translator, record, &access->info);
    record->access = WORD(ACCESSES, access->kind);
    record->op = (TraceText){*access->op ? access->op : NULL, strnlen(access->op, sizeof access->op)};
    record->attachment = access->attachment;
    record->offset = access->offset;
    record->low = access->low;
    record->high = access->high;
    record->writes = access->writes != 0;
    record->commutes = access->commutes != 0;
}

static void fill_effect(const Translator *translator, const Event *event, TraceRecord *record)
{
    record->subject = translate_id(translator, event->effect.access);
    record->step = WORD(EFFECT_STEPS, event->effect.step);
    record->futile = event->effect.is_futile != 0;
    record->payload = payload_of(translator, event);
}

static void fill_contents(const Translator *translator, const Event *event, TraceRecord *record)
{
    record->comm = definitions_comm(translator->definitions, event->contents.window);
    record->attachment = event->contents.attachment;
    record->offset = event->contents.offset;
    record->bytes = (int64_t)event->data_size;
    record->payload = payload_of(translator, event);
}

static void fill_obstacle(const Translator *translator, const ObstacleEvent *obstacle, TraceRecord *record)
{
    translate_site(translator, record, obstacle->wanted.call, obstacle->wanted.site);
    record->comm = definitions_comm(translator->definitions, obstacle->window);
    record->fault = WORD(OBSTACLES, obstacle->kind);
    record->peer = obstacle->target;
    record->culprit = obstacle->culprit;
    record->other_call = call_traits(obstacle->held.call)->name;
    record->other_stack = catalog_stack(translator->definitions->catalog, obstacle->held.site);
}

void translate_one_sided(Translator *translator, const Event *event, TraceRecord *record)
{
    switch (event->kind) {
    case EVENT_WINDOW:
        fill_window(translator, &event->window, record);
        break;
    case EVENT_EPOCH:
        fill_epoch(translator, event, record);
        break;
    case EVENT_ACCESS:
        fill_access(translator, &event->access, record);
        break;
    case EVENT_EFFECT:
        fill_effect(translator, event, record);
        break;
    case EVENT_CONTENTS:
        fill_contents(translator, event, record);
        break;
    default:
        fill_obstacle(translator, &event->obstacle, record);
    }
}
