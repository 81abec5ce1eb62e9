/* Which algorithm an MPI library uses for a call, and which sends it buffers.
 *
 * A Library holds no pointer, so it crosses to the simulator as it is, and both sides select from it alike.
 * Each member selects alone, from its own arguments, as in a real library. NULL is the standard library. */
#pragma once

#include "sim/coll/registry.h"
#include "sim/library/premise.h"

enum { MOST_LIBRARY_RULES = 512, LIBRARY_TEXT = 96 };

typedef struct {
    CollectiveKind kind;
    Premise premise;
    Method method;
    int line; /* of the profile */
} LibraryRule;

typedef struct {
    bool are_set;
    int64_t within_host, between_hosts;
} EagerLimits;

typedef enum { OVERRIDE_NONE, OVERRIDE_METHOD, OVERRIDE_SCRIPT } OverrideKind;

/* The user's choice for one collective, which wins over the rules. */
typedef struct {
    OverrideKind kind;
    Method method;
} Override;

typedef struct Library {
    char title[LIBRARY_TEXT]; /* "Open MPI 4.1" */
    char file[LIBRARY_TEXT];  /* the profile's, without its folder */
    EagerLimits eager_limits;
    Override overrides[COLL_KINDS];
    int rule_count;
    LibraryRule rules[MOST_LIBRARY_RULES]; /* the first that applies wins */
} Library;

typedef struct {
    Method method;
    int line; /* of the rule; 0 for an override or the standard algorithm */
} Selection;

Selection library_select(const Library *library, const Problem *problem);

/* Fails, naming the rule or the option, if the algorithm that it selects cannot serve the problem. */
bool library_plan(Schedule *schedule, const Library *library, const Problem *problem, GError **error);

/* A user's schedule takes the place of whatever is selected. Only the supervisor can plan that. */
bool library_is_scripted(const Library *library, CollectiveKind kind);

/* As method_parse(), but that "standard" names the standard algorithm. */
bool library_parse_method(CollectiveKind kind, const char *text, Method *method, GError **error);
