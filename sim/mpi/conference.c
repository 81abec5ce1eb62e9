#include "sim/mpi/conference.h"

#include "sim/mpi/collective_request.h"
#include "sim/mpi/process.h"

#include <string.h>

/* Those of the first member to state any. */
typedef struct {
    char *text;
    int rank;
} Terms;

typedef struct {
    int entered;
    Terms terms[2]; /* by group */
    GData *commons; /* of Commons, by topic */
} Conference;

typedef struct {
    void *box;
    GDestroyNotify clear;
} Commons;

static void free_commons(void *value)
{
    Commons *commons = value;
    g_rc_box_release_full(commons->box, commons->clear);
    g_free(commons);
}

static void free_conference(void *value)
{
    Conference *conference = value;
    g_free(conference->terms[0].text);
    g_free(conference->terms[1].text);
    g_datalist_clear(&conference->commons);
    g_free(conference);
}

/* Members that are in different calls by mistake share nothing. */
static void *key_of(const Call *call, const Comm *comm)
{
    return GSIZE_TO_POINTER((size_t)comm->collectives * CALL_COUNT + call->id);
}

static Conference *next_conference(const Call *call, const Comm *comm)
{
    CommShared *shared = comm->shared;
    if (!shared->conferences)
        shared->conferences = g_hash_table_new_full(NULL, NULL, NULL, free_conference);
    Conference *conference = g_hash_table_lookup(shared->conferences, key_of(call, comm));
    if (!conference)
        g_hash_table_insert(shared->conferences, key_of(call, comm), conference = g_new0(Conference, 1));
    return conference;
}

bool conference_agrees(Call *call, Comm *comm, const char *terms)
{
    Terms *first = &next_conference(call, comm)->terms[comm->first_peer > 0];
    if (!first->text)
        *first = (Terms){g_strdup(terms), call->process->rank};
    return g_str_equal(terms, first->text) ||
           call_reject(call, MPI_ERR_ARG, "it asks for %s, but rank %d asks for %s", terms, first->rank,
                       first->text);
}

void *conference_commons(Call *call, Comm *comm, const char *topic, size_t bytes, GDestroyNotify clear)
{
    Conference *conference = next_conference(call, comm);
    Commons *commons = g_datalist_get_data(&conference->commons, topic);
    if (!commons) {
        commons = g_new(Commons, 1);
        *commons = (Commons){g_rc_box_alloc0(bytes), clear};
        g_datalist_set_data_full(&conference->commons, topic, commons, free_commons);
    }
    return g_rc_box_acquire(commons->box);
}

void *conference_contribute(Call *call, Comm *comm, const void *item, size_t bytes)
{
    char *items = conference_commons(call, comm, "contributions", (size_t)comm->places * bytes, NULL);
    memcpy(items + (size_t)comm->place * bytes, item, bytes);
    return items;
}

/* By now the rank has its own references to the commons. */
static void enter(const Call *call, const Comm *comm)
{
    if (++next_conference(call, comm)->entered == comm->places)
        g_hash_table_remove(comm->shared->conferences, key_of(call, comm));
}

void conference_hold_on(Call *call, Comm *comm, const Collective *prepared)
{
    enter(call, comm);
    Request *request = barrier_request_new(call, comm, prepared, (Sequel){0});
    request_start(call, request);
    requests_wait_all(&request, 1);
    request_finish(call, request, NULL);
}

void conference_hold(Call *call, Comm *comm)
{
    conference_hold_on(call, comm, NULL);
}

void conference_issue(Call *call, Comm *comm, Sequel sequel, MPI_Status *status)
{
    enter(call, comm);
    request_issue(call, barrier_request_new(call, comm, NULL, sequel), status);
}
