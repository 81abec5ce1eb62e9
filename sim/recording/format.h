/* The log of one rank of a recorded run, DIR/rank-N.log. The recorder includes this, so it needs only libc.
 *
 * A log is a LogHeader and then records. It is written through a shared mapping, and the header's length
 * moves only over whole records, so a process may die at any instruction.
 *
 *     record = kind (a byte), fields, 0, check (2 bytes)
 *     field  = 1 + how many items, items                    all as LEB128; the items zigzagged first
 *
 * A text is a field of its bytes. Records may gain fields at their end within a version. Nothing in a log is
 * MPICH's: integer constants have the values of our mpi.h, and predefined handles their numbers in our
 * mpif.h, which compiled programs fix for good. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define LOG_MAGIC "mpistep rank log"
#define LOG_NAME "rank-%d.log"
#define LOG_MODULES "modules" /* a folder of DIR, with copies of the program's files: BUILD_ID/NAME */
#define LOG_CLAIM "ranks"     /* a file of DIR, for the recorder alone */

/* The recorder's environment. */
#define RECORD_FOLDER_VARIABLE "MPISTEP_RECORD"
#define RECORD_RUN_VARIABLE "MPISTEP_RECORD_RUN"
#define RECORD_HASHES_VARIABLE "MPISTEP_RECORD_HASHES"

enum { LOG_VERSION = 1 };

/* Little-endian. */
typedef struct {
    char magic[sizeof LOG_MAGIC - 1];
    uint32_t version;
    uint32_t failure; /* the errno at which the recorder gave up, while the rank went on; or 0 */
    uint64_t length;  /* of the header and the whole records. The file may be longer. */
} LogHeader;

/* With their fields. Names, modules and sites are numbered from 1, in the order of their records. */
typedef enum {
    RECORD_PROCESS = 1, /* the first: (rank, ranks), host, run, program, MPI library, and each argument */
    RECORD_NAME,        /* a call's name */
    RECORD_MODULE,      /* path, build id in hex; and a name, if it is a function of a script */
    RECORD_SITE,        /* (module, offset) of each frame */
    RECORD_ENTER,       /* (name, site, EnterFlags), and a field for each of the call's parameters in C */
    RECORD_PAYLOADS,    /* of the latest call entered: LogPayloads */
    RECORD_RETURN, /* (calls entered since, error class), LogOutcomes, and (parameter, items) of each result
                    */
    RECORD_MISS,   /* none: the latest call entered was a poll, and found nothing. After the check come 8
                      bytes that count how often it was made in this run of such polls. */
    RECORD_ENDING, /* (LogEndingKind, code, site), text */
} RecordKind;

typedef enum {
    ENTER_UNMODELLED = 1, /* its arguments are not logged, or are too large for MPI-3.1 */
    ENTER_CONCURRENT = 2, /* another thread was in a call */
} EnterFlags;

typedef enum {
    LOG_ENDS_UNKNOWN,   /* killed outright, or still running */
    LOG_ENDS_EXIT,      /* code: the exit status */
    LOG_ENDS_ABORT,     /* code: MPI_Abort's */
    LOG_ENDS_MPI_ERROR, /* code: the error class */
    LOG_ENDS_SIGNAL,    /* code: the signal */
} LogEndingKind;

/* Any other handle is the id that it got as a result: from 1, one series for all types, and used again once
 * its object is freed. So an id is at most one more than the greatest before it. */
enum {
    LOG_HANDLE_NULL = -1,
    LOG_HANDLE_UNKNOWN = 0, /* freed, garbage, or made by a call that is not modelled */
    LOG_HANDLE_FIRST_PREDEFINED = 1 << 26,
};

/* A buffer is its address, or one of these. The weights of a graph may be LOG_UNWEIGHTED alone. */
enum { LOG_BUFFER_NULL = 0, LOG_BUFFER_IN_PLACE = -1, LOG_UNWEIGHTED = -1 };

/* A request that a call completed, or a message that it received or probed. */
typedef struct {
    int64_t index;       /* among the call's requests; 0 if it has none */
    int64_t source, tag; /* the rank is the communicator's. Both are MPI_UNDEFINED unless it receives. */
    int64_t bytes;
    int64_t is_cancelled;
} LogOutcome;

typedef struct {
    int64_t index; /* among the requests of MPI_Startall; otherwise 0 */
    uint64_t hash; /* XXH3-64 of the packed bytes */
} LogPayload;

/* FNV-1a, folded. */
static inline uint16_t log_check(const uint8_t *bytes, size_t size)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * 16777619U;
    return (uint16_t)(hash ^ hash >> 16);
}
