/* The events of misuse, errors, leaks, and the ways in which a rank or mpistep stops: see event.h. */
#pragma once

#include "sim/event/terms.h"

typedef enum {
    MISUSE_ARGUMENT,
    MISUSE_ORDER,
    /* From here on the call is not rejected: it has started an operation whose memory is misused. */
    MISUSE_ARGUMENT_LIFETIME,
    MISUSE_BUFFER_LIFETIME,
    MISUSE_MODIFIED,
    MISUSE_OVERLAP, /* the earlier call started the other operation, if there is one */
    MISUSE_ACCESS,
    MISUSE_WAIT,    /* no fault: the call completes the earlier one, which has had one */
    MISUSE_ALLEGED, /* any other finding, which the simulator has worded itself */
} MisuseKind;

/* What the program has done to an operation's memory. */
typedef enum {
    DEED_SHARE,
    DEED_CHANGE, /* as a comparison shows, so nobody knows where */
    DEED_LOAD,
    DEED_STORE,
    DEED_FREE,
    DEED_REALLOCATE,
    DEED_UNMAP,
    DEED_LEAVE, /* the function or block that it belongs to */
    DEEDS
} Deed;

/* A byte of a function's stack frame, from the frame's canonical address, while the function is at `code`. */
typedef struct {
    CodeAddress code;
    int64_t offset;
} FrameSlot;

typedef struct {
    char argument[16];
    bool is_written;       /* by the operation */
    bool may_be_temporary; /* a Fortran compiler may have passed a copy */
    bool has_returned;     /* for DEED_LEAVE: the whole frame is gone */
    Deed deed;
    SiteId site;    /* of the deed; for DEED_LEAVE, the operation's stack from the slot's frame outwards */
    FrameSlot slot; /* for DEED_LEAVE */
} MemoryFault;

enum { MOST_CITATIONS = 3 };

typedef struct {
    char label[12]; /* empty if it is unused */
    CallId call;
    SiteId site;
    bool is_foreign; /* it is of `rank`, and not of the event's */
    int32_t rank;
} Citation;

/* Its data is strings that each end in NUL: the headline, each citation's text, the fix and the cause. */
typedef struct {
    int32_t finding; /* a FindingKind */
    bool is_warning, fails_call;
    Citation citations[MOST_CITATIONS];
} Allegation;

/* A call is rejected, or its memory is misused. Data: what is wrong. */
typedef struct {
    MisuseKind kind;
    CallId call;
    SiteId site;
    CallId earlier_call; /* the one that freed the handle, say */
    SiteId earlier_site;
    union {
        MemoryFault memory;
        Allegation allegation;
    };
} MisuseEvent;

/* A call fails and its error handler runs. Data: the error's name. */
typedef struct {
    CallId call;
    SiteId site;
    int32_t fatal;
} ErrorEvent;

typedef enum { LEAK_OPEN, LEAK_OVERWRITTEN, LEAK_FREED } LeakCause;

/* A request is still active in MPI_Finalize. */
typedef struct {
    TransferInfo request;
    int32_t is_send;
    SiteId finalize_site;
    LeakCause cause;
    CallId later_call; /* which overwrote or freed its handle */
    SiteId later_site;
} LeakEvent;

/* Objects from one site outlive MPI_Finalize. Data: what one is called, as in "communicator". */
typedef struct {
    CallId call, freeing_call;
    SiteId site;
    int64_t count;
} UnfreedEvent;

typedef enum { STAGE_BEFORE_INIT, STAGE_RUNNING, STAGE_FINALIZED } Stage;

typedef struct {
    int32_t status;
    Stage stage;
    SiteId site; /* of exit(); none for a return from main */
} ExitEvent;

typedef struct {
    int32_t code;
    SiteId site;
} AbortEvent;

typedef enum {
    CRASH_SIGNAL,
    CRASH_NULL_POINTER,
    CRASH_STACK_OVERFLOW,
    CRASH_ASSERTION,
    CRASH_LANGUAGE
} CrashKind;

/* Data: the failed assertion; or for CRASH_LANGUAGE, what the rank did according to C++ or Fortran. */
typedef struct {
    CrashKind kind;
    int32_t signal;
    SiteId site;
    CallId inside; /* the MPI call under way, if any */
} CrashEvent;

/* mpistep cannot go on. Data: why. */
typedef struct {
    SiteId site;
    int32_t is_bad_input; /* the options ask for what cannot be done */
} RefusalEvent;
