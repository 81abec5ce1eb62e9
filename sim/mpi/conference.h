/* Collective calls that move none of the program's data: the constructors of communicators, and their like.
 *
 * Members leave what the others must know in memory that they share, and pass a barrier. That is a collective
 * under the name of the call, so the checks pair it with the other members' calls, and reports show it.
 * The first three functions prepare the rank's next conference, and any of the others holds it. */
#pragma once

#include "sim/mpi/comm.h"
#include "sim/mpi/request.h"

/* For arguments that must be alike within the rank's group: `terms` puts them in words. May reject the call.
 */
bool conference_agrees(Call *call, Comm *comm, const char *terms);

/* A new reference to a g_rc_box, zeroed at first, that all who name this topic get. They fill it before the
 * barrier and read it afterwards. Release it with `clear`, which may be NULL. */
void *conference_commons(Call *call, Comm *comm, const char *topic, size_t bytes, GDestroyNotify clear);

/* The commons of one item for each place, with a copy of this member's in its place. */
void *conference_contribute(Call *call, Comm *comm, const void *item, size_t bytes);

/* Returns once all members have entered, whatever the call's form. */
void conference_hold(Call *call, Comm *comm);

/* The same, and the checks compare the arguments of a collective that the call only prepares. */
struct Collective;
void conference_hold_on(Call *call, Comm *comm, const struct Collective *prepared);

/* What a rank does once all have entered, within whichever call it then makes. */
typedef struct {
    void (*run)(void *state, Request *request); /* may set the request's status */
    GDestroyNotify clear;
    void *state;
} Sequel;

/* Holds it as the call's form asks: a nonblocking call gets a request. `status` may be NULL. */
void conference_issue(Call *call, Comm *comm, Sequel sequel, MPI_Status *status);
