/* What the pilot's files share. */
#pragma once

#include "sim/scenario/pilot.h"

/* A rule in this run. */
typedef struct {
    const Rule *rule;
    int64_t selected;
    GHashTable *counts;  /* for `nth`: how many have fitted, by rank; all messages count under 0 */
    GHashTable *numbers; /* for `nth` of choices, which may be asked again: by rank and ordinal */
    int64_t events_fitted, events_selected; /* of what a hold waits for */
    GQueue held;                            /* the ids of the messages that wait, oldest first */
    GPtrArray *links;
} RuleState;

/* A message that a hook may still ask about, or that is held back. */
typedef struct {
    TransferInfo info;
    GBytes *payload;
    int object; /* its table in the Lua registry, or LUA_NOREF */
    bool is_held;
    const Rule *overtake; /* the rule by which it waits to be passed */
    TransferId passes;    /* the message that waits for this one */
    Treatment *treatment; /* while its send is being answered */
    GPtrArray *remarks;   /* SteerEvents that wait for its EVENT_SEND */
} Tracked;

struct Pilot {
    Briefing briefing;
    Placement placement;
    World world;
    const Settings *settings;
    SimTime now;
    RuleState *rules;
    int rule_count;

    GHashTable *tracked;      /* by id */
    GHashTable *overtaken;    /* those that still wait for a next message, by their lane */
    GArray *releases;         /* of TransferId */
    GHashTable *unmet_pins;   /* by rank and ordinal */
    TypeId *collective_types; /* of each rank's latest collective */

    GPtrArray *failures; /* of Finding, from fail() */
    GHashTable *failures_by_line;
    const TransferInfo *hook_subject; /* what the running hook was called for */
    bool has_left_guarantees;
    Finding *outside; /* says how, until the run is concluded */
    GError *error;
};

static inline bool has_hook(const Pilot *pilot, HookKind hook)
{
    return pilot->briefing.scenario->hooks[hook] != LUA_REFNIL;
}

static inline bool pilot_knows_rank(const Pilot *pilot, int rank)
{
    return rank >= 0 && rank < pilot->placement.ranks;
}

/* Counts the subject for the rule if it fits, and says whether it is then selected. */
bool rule_selects(Pilot *pilot, RuleState *state, RuleSubject subject, int counted_under);
int64_t rule_count_one(RuleState *state, int counted_under);

/* ---- treatment.c: what becomes of messages. `where` is the script's line that asks for it. ---- */

void treatment_init(Pilot *pilot);
void treatment_clear(Pilot *pilot);
Treatment treatment_answer(Pilot *pilot, const Event *question);
void treatment_observe(Pilot *pilot, const Event *event);

void message_delay(Pilot *pilot, Tracked *message, SimTime delay, const char *where);
void message_hold(Pilot *pilot, Tracked *message, const char *where);
void message_drop(Pilot *pilot, Tracked *message, const char *where);
void message_corrupt(Pilot *pilot, Tracked *message, int64_t byte, unsigned char bits, const char *where);
void message_release(Pilot *pilot, TransferId id);

/* ---- pins.c ---- */

Answer pins_answer(Pilot *pilot, const Event *question);

/* Fails if the run ended while a pinned choice still waited for its candidate. */
bool pins_were_met(const Pilot *pilot, GError **error);
