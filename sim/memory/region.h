/* A region is one argument's memory while an operation needs it. A loan is all the regions of one nonblocking
 * operation: it lasts from the start until the program learns that the operation is complete. */
#pragma once

#include "sim/memory/footprint.h"

typedef enum {
    USE_SEND,
    USE_RECEIVE, /* also a buffer that is both read and written */
    USE_NUMBERS, /* an array of counts or displacements */
    USE_TYPES,   /* an array of datatypes */
} Use;

/* Where the registry keeps a region. One with a reported fault is excused: only its end still matters. */
typedef enum { SHELF_READ, SHELF_WRITTEN, SHELF_EXCUSED, SHELVES } Shelf;

/* The modules that work on regions name this type; sim/mpi knows the collectives' LentRegion instead. */
struct LentRegion {
    const char *name; /* of the argument */
    Use use;
    Footprint footprint;
    struct Loan *loan;
    bool has_ended; /* its storage has; it must not be touched, and is no longer in the registry */

    /* registry.c */
    Shelf shelf;
    Interval whole, *parts; /* it is filed by its bounds, until those have misled too often */
    unsigned false_hits;
    uint64_t serial, found_in;

    /* frames.c */
    uintptr_t stack_address; /* of its first byte on the stack, or 0 */
    unsigned frame;          /* the one that holds it, in its loan's stack */

    /* snapshot.c */
    unsigned char *snapshot; /* of its first `watched` bytes, packed */
    int64_t watched;
    bool was_stored_into; /* a hook has reported that, before it could know the new value */
};

typedef struct Loan {
    CallId call;
    SiteId site;
    CallStack stack;
    bool from_fortran;
    bool may_be_temporary; /* Fortran without descriptors: a buffer may be the compiler's copy of a slice */
    bool is_late;          /* see CHOICE_LATENESS */
    bool has_fault;
    SiteId freed_at; /* of MPI_Request_free, if the program has given up the request */
    int region_count;
    struct LentRegion *regions;
} Loan;

#define FOR_EACH_REGION(region, loan)                                                                       \
    for (struct LentRegion * (region) = (loan)->regions; (region) < (loan)->regions + (loan)->region_count; \
         (region)++)
