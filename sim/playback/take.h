/* Turns a logged call's values into arguments for our own bindings.
 *
 * A log is untrusted, so no array is shorter than a length that goes with it. A buffer keeps its recorded
 * address, which is never followed. */
#pragma once

#include "sim/mpi/handle.h"
#include "sim/recording/reader.h"

/* One call on its way to a binding. The caller sets the first four, and zeroes the rest. */
typedef struct {
    const LogCall *call;
    GHashTable *handles; /* ours, by the ids of the rank's log */
    bool has_failed;     /* in the recorded run, so what the log lacks was probably a null pointer */
    bool follows_gap;    /* an earlier call was left out, so an unknown handle may be a sound one */

    const char *obstacle; /* why it cannot be made, as in "uses a handle that..." */
    int has_found;        /* a poll's result */
    int64_t length;
    size_t capacity;
    GSList *blocks, *places;
} Take;

/* Notes the handles that the call has made or changed, and frees the arguments. */
void take_finish(Take *take);

typedef struct {
    void (*play)(Take *take);  /* NULL if no log can describe it */
    int comm, source, request; /* the position of the first such parameter, or -1 */
} PlayedCall;

extern const PlayedCall PLAYED_CALLS[CALL_COUNT];

/* What an id of the log stands for; an invalid handle if nothing. */
void *handle_of_id(GHashTable *handles, HandleKind kind, int64_t id);

/* ---- For the generated functions ---- */

int64_t take_number(const Take *take, size_t position);
int take_length(Take *take, size_t position);   /* of the arrays that are given */
int take_capacity(Take *take, size_t position); /* of those for results, which come later */
void *take_buffer(const Take *take, size_t position);
char *take_text(Take *take, size_t position);
int *take_ints(Take *take, size_t position);
int *take_lengths(Take *take, size_t position, bool are_cumulative); /* of parts of a later array */
int *take_weights(Take *take, size_t position);
MPI_Aint *take_addresses(Take *take, size_t position);
void *take_handle(Take *take, size_t position, HandleKind kind);
void *take_handle_place(Take *take, size_t position, HandleKind kind);
void *take_handles(Take *take, size_t position, HandleKind kind);
void *take_room(Take *take); /* for a result that nobody reads */
MPI_User_function take_combine_nothing;
