/* The ids and small records that events of all kinds are made of: see event.h. */
#pragma once

#include "generated/call_ids.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t SiteId; /* a call stack */
typedef uint32_t TypeId;
typedef uint32_t CommId;
typedef uint64_t TransferId; /* counts up from 1 over all sends and receives */

enum { NO_RANK = -1, ANY_RANK = -2, NULL_RANK = -3 };
enum { NO_TAG = -1, ANY_TAG = -2 };
enum { WORLD_COMM = 1 };

/* `count` elements of a datatype. */
typedef struct {
    int64_t count;
    TypeId type;
} Amount;

/* One side of a communication: a send, a receive or a probe. */
typedef struct {
    TransferId id;
    int64_t tag;
    int64_t bytes;
    Amount amount; /* no type inside a collective, whose schedule moves packed bytes */
    int32_t rank;
    int32_t member; /* the same rank, within the communicator */
    int32_t peer;
    CommId comm;
    uint32_t collective; /* the ordinal on `comm` of the collective that it serves; 0 for the program's own */
    SiteId site;
    CallId call;
    int32_t may_overtake; /* the communicator has mpi_assert_allow_overtaking */
} TransferInfo;

typedef struct {
    uint64_t offset; /* of an instruction within the call, from the module's load address */
    uint64_t module;
} CodeAddress;
