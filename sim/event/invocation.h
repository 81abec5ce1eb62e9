/* What a run was asked to do: all that it is a function of, besides the program's own input. */
#pragma once

#include "sim/event/event.h"

/* The most of one message that crosses the channel. */
#define LARGEST_PAYLOAD (INT64_C(256) << 20)

/* What the supervisor wants to be asked about, for a scenario. */
typedef struct {
    bool choices[CHOICE_KINDS];
    bool sends, payloads, calls, links;
} Curiosity;

/* Where a run stops for gdb: at a rank's nth EVENT_CALL, or nowhere for 0. */
typedef struct {
    int64_t rank, call;
} Trap;

/* For a run that has a recording in place of a program. Its messages have sizes but no data. */
typedef struct {
    bool is_on;
    bool keeps_waits;   /* a send or a collective that never returned waits, whatever its size */
    bool frees_matches; /* the network decides which sender a wildcard takes */
    bool is_moved;      /* other ranks may share a host than did in the recording */
} PlaybackSettings;

/* The part that the simulator needs. It crosses the channel as it is. */
typedef struct {
    int64_t eager_limit;
    int64_t host_eager_limit; /* between ranks on one host, if `has_host_eager_limit` */
    int64_t poll_limit;       /* fruitless polls, over all ranks, after which a standstill is a livelock */
    int64_t payload_cap;      /* bytes of each message that its event carries */
    EventMask wanted;
    uint64_t disabled_checks; /* a CheckSet */
    Curiosity curiosity;
    Trap trap;
    PlaybackSettings playback;
    bool is_template; /* once the ranks are loaded, it only forks other runs: see handover.h */
    bool uses_flows;  /* SimGrid's flow model carries the packets */
    bool has_host_eager_limit;
} Settings;

static inline int64_t settings_eager_limit(const Settings *settings, bool is_within_host)
{
    return is_within_host && settings->has_host_eager_limit ? settings->host_eager_limit
                                                            : settings->eager_limit;
}

typedef struct {
    char **arguments; /* the program as the user named it, then its arguments */
    char *executable; /* the file that holds its code and debug information */
    char *directory;
    char *platform; /* NULL for the default */
    char *command;  /* a shell command that repeats the run */
    char **words;   /* the same, after `mpistep run` */
    char *origin;   /* the folder in which it does */
    Settings settings;
    char *scenario; /* its file, or NULL */
    int64_t seed;
    const struct Library *library; /* plain data, or NULL for the standard one */
    size_t library_size;
    const void *plan; /* of a search, packed; or NULL */
    size_t plan_size;
} Invocation;
