/* The rules of a scenario, as its script states them. What they do is the pilot's business. */
#pragma once

#include "sim/scenario/selector.h"

typedef enum {
    /* on messages */
    RULE_DELAY,
    RULE_REORDER,
    RULE_OVERTAKE,
    RULE_HOLD,
    RULE_PROTOCOL,
    RULE_THRESHOLD,
    RULE_DROP,
    RULE_CORRUPT,
    /* on choices */
    RULE_MATCH,
    RULE_CHOOSE,
    /* on ranks and links */
    RULE_COMPUTE,
    RULE_SLOW,
    /* not rules, but the events that a hold can wait for */
    RULE_SENT,
    RULE_ARRIVED,
    RULE_MATCHED,
    RULE_CALLED,
    RULE_KINDS
} RuleKind;

typedef struct Rule {
    RuleKind kind;
    const char *where; /* FILE:LINE */
    Selector selector;

    SimTime time;        /* a delay, a window to reorder within, or a pause before a call */
    int64_t eager_limit; /* `protocol` is a limit of 0 or none */
    const struct Rule *till;
    int64_t byte;
    unsigned char bits;
    ChoiceKind choice;
    int32_t pick;
    const char *ends[2]; /* of the links to slow down: a switch or a host, and perhaps another */
    double factor;
} Rule;

/* Defines delay{}, reorder{} and the rest. */
void rules_install(lua_State *lua);

/* The rule at this index of the stack, or NULL. It is kept alive with the Lua state. */
const Rule *rule_at(lua_State *lua, int index);

const char *rule_name(const Rule *rule);

static inline bool rule_is_on_messages(const Rule *rule)
{
    return rule->kind <= RULE_CORRUPT;
}

static inline bool rule_is_on_choices(const Rule *rule)
{
    return rule->kind == RULE_MATCH || rule->kind == RULE_CHOOSE;
}

static inline bool rule_is_on_calls(const Rule *rule)
{
    return rule->kind == RULE_COMPUTE || (rule->kind == RULE_SLOW && !rule->ends[0]);
}

static inline bool rule_is_event(const Rule *rule)
{
    return rule->kind >= RULE_SENT;
}
