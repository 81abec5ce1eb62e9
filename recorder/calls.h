/* An intercepted call, as data. Every parameter of MPI's is an integer or a pointer, and so travels in one
 * word. That lets one function log any call and pass it on, even to an MPI with other types than MPICH's. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_PARAMETERS = 13 };

typedef intptr_t Word;

#define WORDS Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word
typedef int Function(WORDS);

typedef enum {
    NO_PARAMETER,
    SKIPPED,
    INT,
    COUNT, /* an int, but 64 bits wide in a call with large counts */
    AINT,
    RANGE, /* three ints */
    WEIGHT,
    TEXT,
    BUFFER,
    PAYLOAD, /* a buffer that is sent, as the next count and datatype describe it */

    /* Ints that may be named constants. */
    RANK,
    TAG,
    OPTIONAL,
    SPLIT_TYPE,
    ORDER,
    DISTRIBUTION,
    BLOCK_SIZE,
    TYPE_CLASS,

    /* Handles. */
    COMM,
    DATATYPE,
    ERRHANDLER,
    GROUP,
    INFO,
    MESSAGE,
    OP,
    REQUEST,

    /* Where the call writes its outcome. */
    FLAG,
    INDEX,
    COMPLETED,
    STATUS,
} Meaning;

typedef enum { BY_VALUE, POINTED, MADE /* a handle that the call writes */ } Passing;

typedef enum {
    SCALAR,
    MEMBERS, /* of the communicator's local group */
    PEERS,   /* the same, but the remote group of an intercommunicator */
    PEERS_OF_ROOT,
    PEERS_UNLESS_IN_PLACE,
    IN_NEIGHBOURS,
    OUT_NEIGHBOURS,
    DIMENSIONS,
    LAST_INDEX,     /* of MPI_Graph_create */
    SUM_OF_DEGREES, /* of MPI_Dist_graph_create */
    INGREDIENTS,    /* of a datatype */
    AT_FIRST,
} Length;

/* The length that the argument at this position gives. */
#define AT(position) (AT_FIRST + (position))

typedef struct {
    Meaning meaning : 8;
    Passing passing : 8;
    Length length : 8;
} Parameter;

typedef enum {
    UNMODELLED = 1 << 0,
    INITIALIZES = 1 << 1,
    ABORTS = 1 << 2,
    STARTS = 1 << 3,
    CANCELS = 1 << 4,
    RECEIVES = 1 << 5, /* its request does */
    BROADCASTS = 1 << 6,
    PERSISTS = 1 << 7,
    GETS_HANDLER = 1 << 8,
    FINALIZES = 1 << 9,
} Traits;

typedef struct {
    const char *name;   /* "MPI_Send" */
    const char *symbol; /* "PMPI_Send_c" */
    Function *entry;    /* ours */
    bool has_large_counts;
    Traits traits;
    Parameter parameters[MOST_PARAMETERS + 1];
} Routine;

/* What is learnt of a routine at its first use. */
typedef struct {
    Function *_Atomic function; /* MPI's */
    unsigned name_id;
} Binding;

/* Where an entry was called from. */
typedef struct {
    void *return_address;
    void *frame;
} Caller;

#define CALLER ((Caller){__builtin_return_address(0), __builtin_frame_address(0)})

typedef struct {
    const Routine *routine;
    Binding *binding;
    Caller caller;
    Word words[MOST_PARAMETERS];
} Call;

static inline bool is_handle(Meaning meaning)
{
    return meaning >= COMM && meaning <= REQUEST;
}
