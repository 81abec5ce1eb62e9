/* The data of an EVENT_COLLECTIVE, taken apart. */
#pragma once

#include "sim/check/catalog.h"
#include "sim/coll/neighbours.h"
#include "sim/event/event.h"

typedef struct {
    const Amount *sent, *expected;
    Neighbours neighbours;
} EntryData;

/* One group of an intercommunicator, or all of any other. */
typedef struct {
    int first, size;
} MemberRun;

/* The member's own group, and the one that it exchanges with. */
MemberRun entry_own_group(const CollectiveEvent *entry, const CommEntry *comm);
MemberRun entry_peers(const CollectiveEvent *entry, const CommEntry *comm);

/* Those that the blocks of its input are for. */
MemberRun entry_addressees(const CollectiveEvent *entry, const CommEntry *comm);

/* Those that a send or a receive may name. */
MemberRun peers_of_transfer(const TransferInfo *transfer, const CommEntry *comm);

/* Whether the event fits the communicator. It comes from a process that may be damaged. */
bool entry_is_sound(const Event *event, const CommEntry *comm);

/* Points into `data`, which is a sound event's or a copy of that. */
EntryData entry_data(const CollectiveEvent *entry, const void *data);
