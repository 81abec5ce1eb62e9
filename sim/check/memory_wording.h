/* The words of the findings about misused memory. */
#pragma once

#include "sim/check/finding.h"
#include "sim/check/lifespans.h"

/* What the program did to one argument. */
typedef struct {
    FindingKind kind;
    Deed deed;
    bool is_written;   /* by the operation */
    bool is_temporary; /* a Fortran compiler's copy */
    bool has_returned; /* for DEED_LEAVE, as is the lifespan */
    Lifespan lifespan;
    const Stack *stack; /* of the deed, if it is known */
} Incident;

/* The kind of finding for a misuse of the call's memory. */
FindingKind memory_kind(const MisuseEvent *misuse);

/* Whether the call lends its memory until a window ends. */
bool memory_is_exposed_by(CallId call);

/* A new string. `arguments` are their names. */
char *memory_headline(const Incident *incident, int rank, CallId call, const GPtrArray *arguments);

/* Adds one line. `detail` is the simulator's text. */
void memory_add_deed(Finding *finding, const Incident *incident, int rank, const char *argument,
                     const char *detail);

const char *memory_fix(const Incident *incident, CallId call);

Finding *memory_overlap_finding(const Event *event, const Stack *later, const Stack *earlier);
