/* The line between the simulator, which holds the program, and its supervisor, which checks and reports.
 *
 * Events travel through a ring in shared memory, so all that was written survives the simulator's death.
 * A socket carries the invocation one way, and then only wake-up calls. The simulator's standard output and
 * error are pipes that the supervisor reads; before another rank runs, the simulator waits until that
 * has happened, and so the supervisor knows whose output it is.
 *
 * Either process may start the other: `mpistep run` starts the simulator, and under stock smpirun the
 * simulator starts its supervisor. */
#pragma once

#include "sim/base/status.h"
#include "sim/event/invocation.h"
#include "sim/event/steering.h"

#include <stdatomic.h>

/* Present in the environment of a simulator that a supervisor started. */
#define SUPERVISED_VARIABLE "MPISTEP_SUPERVISED"

enum { RING_BYTES = 1 << 20, STREAMS = 2 };

typedef struct {
    _Alignas(64) _Atomic uint64_t written; /* bytes, ever */
    _Atomic int32_t running_rank;
    _Alignas(64) _Atomic uint64_t read;
    _Atomic bool holds_output; /* the supervisor has read some since the last REQUEST_OUTPUT */
    Answer answer;             /* to the last question */
    _Alignas(64) unsigned char bytes[RING_BYTES];
} Ring;

typedef enum {
    REQUEST_NUDGE = 'n',  /* there is work; no reply */
    REQUEST_ROOM = 'r',   /* reply once all that is in the ring has been dealt with */
    REQUEST_OUTPUT = 'o', /* reply once the pipes are empty too */
    REQUEST_ORDERS = 't', /* a template is ready; no reply */
} ChannelRequest;

/* In the ring, this is followed by the event's body and its data, each padded to 8 bytes. */
typedef struct {
    uint32_t kind;
    int32_t rank;
    SimTime time;
    uint64_t data_size;
} RecordHeader;

/* What one process holds. */
typedef struct {
    Ring *ring;
    int socket;
    int output[STREAMS]; /* the pipes' reading ends */
    int output_watch;    /* the simulator's: an epoll instance for them, which is the cheapest way to ask */
} Channel;

typedef enum { PEER_SIMULATOR, PEER_SUPERVISOR } Peer;

/* Runs in the child, before it executes. */
typedef struct {
    GSpawnChildSetupFunc function; /* may be NULL */
    void *state;
} Preparation;

/* What a simulator needs of a channel, and the numbers at which it expects each. */
enum { FAR_END_DESCRIPTORS = 6 };
extern const int FAR_END_NUMBERS[FAR_END_DESCRIPTORS];

/* Release the far end once the other process has it. */
bool channel_open(Channel *channel, int far_end[FAR_END_DESCRIPTORS], GError **error);
void channel_release_far_end(const int far_end[FAR_END_DESCRIPTORS]);

/* Makes a channel and starts the process at its other end. The simulator's output goes into the pipes from
 * then on, be that this process or the new one. */
bool channel_spawn(Channel *channel, Peer peer, char **command, char **environment, Preparation prepare,
                   GPid *pid, GError **error);

/* In the process that was started. */
bool channel_inherit(Channel *channel, GError **error);

/* In the simulator, before it settles any output. */
bool channel_watch_output(Channel *channel, GError **error);

void channel_close(Channel *channel);

/* Only `arguments`, `executable`, `settings`, `library` and `plan` cross. Receiving fails if the supervisor
 * has gone, and with an error if it is from another build. */
void channel_send_invocation(const Channel *channel, const Invocation *invocation);
bool channel_receive_invocation(const Channel *channel, Invocation *invocation, GError **error);

size_t event_body_size(EventKind kind);

static inline size_t padded(size_t size)
{
    return (size + 7) & ~(size_t)7;
}
