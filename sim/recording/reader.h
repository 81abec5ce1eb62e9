/* Reads one rank's log, call by call. The file is untrusted: reading ends at the first record that is cut off
 * or malformed. The values of arguments are as the program gave them, and so may be anything. */
#pragma once

#include "generated/call_ids.h"
#include "sim/base/status.h"
#include "sim/recording/format.h"

typedef struct {
    int rank, ranks;
    char *host;
    char *run;        /* the same in all logs of a run; it may be empty */
    char *program;    /* the executable's path */
    char *library;    /* the first line of MPI_Get_library_version */
    char **arguments; /* the program's, without its name */
} LogProcess;

typedef struct {
    unsigned id;    /* from 1, within this log */
    char *path;     /* where it was recorded */
    char *build_id; /* in hex; it may be empty */
    char *function; /* NULL for a binary. Else it is this function of a script, and its offsets are lines. */
} LogModule;

typedef struct {
    const LogModule *module;
    uint64_t offset; /* within the call instruction, less the module's load bias, as in a CodeAddress */
} LogFrame;

/* Innermost first, without frames of MPI or the system's libraries. */
typedef struct {
    unsigned id; /* from 1, within this log */
    unsigned depth;
    LogFrame frames[];
} LogSite;

/* One item for a scalar, and an array's or a string's items. None for what is not logged: a function, a
 * result that is no handle, or an array that is null or means nothing on this rank. A handle that the call
 * makes is its new id; MADE_* are further items of a communicator that can be used at once. */
typedef struct {
    size_t count;
    const int64_t *items;
} LogValue;

enum { MADE_RANK = 1, MADE_SIZE, MADE_LEADER /* the world rank of its rank 0 */ };

typedef struct {
    const char *name;    /* with "MPI_". A call with large counts has its ordinary twin's name. */
    CallId id;           /* CALL_NONE if this release does not know the name */
    const LogSite *site; /* or NULL */
    bool is_modelled;    /* if not, there may be no arguments */
    bool is_concurrent;  /* another thread was in a call when this one began */
    bool has_returned;
    int error;       /* the class that it returned */
    uint64_t misses; /* of a poll that found nothing: how often it was made, among neighbours of that sort */
    size_t argument_count, outcome_count, payload_count;
    const LogValue *arguments; /* by position in the C binding */
    const LogOutcome *outcomes;
    const LogPayload *payloads;
} LogCall;

typedef struct {
    LogEndingKind kind;
    int code;
    const LogSite *site; /* or NULL */
    char *text;          /* MPI's words for its error; otherwise empty */
    char *damage;        /* or NULL. Why the log stops before the rank did: "is cut off after 12 calls". */
} LogEnding;

typedef struct LogReader LogReader;

LogReader *log_open(const char *path, GError **error);
LogReader *log_open_bytes(GBytes *bytes, const char *path, GError **error);
void log_close(LogReader *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LogReader, log_close)

const LogProcess *log_process(const LogReader *log);

/* Calls come in the order of their returns, so those of a callback precede the call that ran it; then come
 * those that never returned, innermost first; then NULL. A call is valid until the next, and its name and
 * site until the log is closed. */
const LogCall *log_next(LogReader *log);

/* Complete once log_next() has returned NULL. */
const LogEnding *log_ending(const LogReader *log);

/* These give an empty value, or 0, for what is not there. The text is a new string. */
LogValue log_argument(const LogCall *call, size_t position);
int64_t log_item(LogValue value, size_t index);
char *log_text(LogValue value);
