/* Requests: operations under way. A blocking call is a request that the call itself waits for.
 *
 * The engine completes a request's batch at any time, but the request advances only in requests_progress(),
 * while its own rank runs: that is when the rank's memory may be written. */
#pragma once

#include "sim/engine/engine.h"
#include "sim/mpi/arguments.h"

typedef struct Request Request;

typedef struct {
    /* Returns false after rejecting the call. Otherwise the batch must come to complete. */
    bool (*start)(Call *call, Request *request);
    /* The batch has completed. Returns true if that finishes the request; else the batch is under way again.
     */
    bool (*advance)(Request *request);
    void (*cancel)(Request *request); /* NULL if it can be neither cancelled nor freed while active */
    void (*clear)(Request *request);
    bool sends;
    /* These may be NULL. The first is as loan_open(). The second writes a finished request's data, if it may.
     */
    struct Loan *(*lend)(Call *call, const Request *request);
    void (*deliver)(Request *request, bool may_write);
    /* Every send that lends has it. It gives NULL once the send has been matched. */
    struct Receipt *(*ask_receipt)(const Request *request);
    /* A test or wait is about to give the program its status; `is_last` unless the request lives on. */
    void (*conclude)(Call *call, Request *request, bool is_last);
    /* The program frees it. Returns whether its handle ends. */
    bool (*abandon)(Call *call, Request *request);
} RequestClass;

typedef enum { REQUEST_INACTIVE, REQUEST_ACTIVE, REQUEST_FINISHED } RequestState;

/* What became of the handle of an active request. */
typedef struct {
    LeakCause cause;
    CallId call;
    SiteId site;
} Loss;

/* The first member of each class's own struct. What a wait reads of every request comes first, in one cache
 * line. */
struct Request {
    const RequestClass *class;
    RequestState state;
    bool is_persistent;
    bool is_orphan;    /* nobody will wait for it, so it goes when it finishes */
    bool was_seen;     /* MPI_Request_get_status has said that it is finished */
    bool is_listed;    /* while an array of requests is being checked for repeats */
    bool is_awaited;   /* the call under way returns only once it has finished */
    bool has_delivery; /* it has finished, but its data are yet to be written */
    Batch batch;
    Comm *comm;
    TransferInfo info;
    TransferId transfer;       /* its latest, if it is a send or a receive */
    TransferId other_transfer; /* if it is both */
    Request *whole;            /* if it is half of such a request, whose batch it shares */
    struct Loan *loan;         /* of its memory, if it is nonblocking */
    MPI_Status status;         /* once finished; MPI_ERROR is its error */
    Loss loss;                 /* these two are leaks.c's */
    GList freed_link;
};

/* Allocates `size` zeroed bytes, and fills in what the call and the communicator say. */
Request *request_new(Call *call, const RequestClass *class, size_t size, Comm *comm);
void request_free(Request *request);

/* Frees the request and returns false if the call is rejected. */
bool request_start(Call *call, Request *request);

/* Ends a call as its form asks: waits for the request, or gives the program a handle to it. */
void request_issue(Call *call, Request *request, MPI_Status *status);

/* Hands a finished request's result to the call, and frees it. */
void request_finish(Call *call, Request *request, MPI_Status *status);

/* Advances the running rank's requests as far as they go now. */
void requests_progress(void);

/* Lets other ranks run until the condition holds or a collective needs this one; then makes progress. */
void requests_wait(Condition condition);

/* The same, until anything at all arrives or completes for the rank. */
void requests_wait_for_news(void);

/* Returns when all are finished. A null or inactive one is. */
void requests_wait_all(Request *const *requests, int count);

/* Comes before a transfer starts, and may let other ranks catch up. */
void requests_throttle(void);

/* What a test or probe does before it returns with nothing new. */
void requests_poll_in_vain(void);

/* For a poll that succeeds but consumes nothing. A few are free; a loop of them must not hold time still. */
void requests_poll_again(const Call *call);
