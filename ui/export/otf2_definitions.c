#include "ui/export/otf2_definitions.h"

#include "ui/export/calls.h"
#include "ui/export/wording.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>

enum { LONGEST_TEXT = OTF2_CHUNK_SIZE_MIN / 4, ALL_LOCATIONS_GROUP = 0, CLUSTER_NODE = 0 };

static const Otf2Collective COLLECTIVES[] = {
    {"MPI_Barrier", OTF2_COLLECTIVE_OP_BARRIER, OTF2_REGION_ROLE_BARRIER},
    {"MPI_Bcast", OTF2_COLLECTIVE_OP_BCAST, OTF2_REGION_ROLE_COLL_ONE2ALL},
    {"MPI_Scatter", OTF2_COLLECTIVE_OP_SCATTER, OTF2_REGION_ROLE_COLL_ONE2ALL},
    {"MPI_Scatterv", OTF2_COLLECTIVE_OP_SCATTERV, OTF2_REGION_ROLE_COLL_ONE2ALL},
    {"MPI_Gather", OTF2_COLLECTIVE_OP_GATHER, OTF2_REGION_ROLE_COLL_ALL2ONE},
    {"MPI_Gatherv", OTF2_COLLECTIVE_OP_GATHERV, OTF2_REGION_ROLE_COLL_ALL2ONE},
    {"MPI_Reduce", OTF2_COLLECTIVE_OP_REDUCE, OTF2_REGION_ROLE_COLL_ALL2ONE},
    {"*llgather", OTF2_COLLECTIVE_OP_ALLGATHER, OTF2_REGION_ROLE_COLL_ALL2ALL},
    {"*llgatherv", OTF2_COLLECTIVE_OP_ALLGATHERV, OTF2_REGION_ROLE_COLL_ALL2ALL},
    {"*lltoall", OTF2_COLLECTIVE_OP_ALLTOALL, OTF2_REGION_ROLE_COLL_ALL2ALL},
    {"*lltoallv", OTF2_COLLECTIVE_OP_ALLTOALLV, OTF2_REGION_ROLE_COLL_ALL2ALL},
    {"*lltoallw", OTF2_COLLECTIVE_OP_ALLTOALLW, OTF2_REGION_ROLE_COLL_ALL2ALL},
    {"MPI_Allreduce", OTF2_COLLECTIVE_OP_ALLREDUCE, OTF2_REGION_ROLE_COLL_ALL2ALL},
    {"MPI_Reduce_scatter", OTF2_COLLECTIVE_OP_REDUCE_SCATTER, OTF2_REGION_ROLE_COLL_ALL2ALL},
    {"MPI_Reduce_scatter_block", OTF2_COLLECTIVE_OP_REDUCE_SCATTER_BLOCK, OTF2_REGION_ROLE_COLL_ALL2ALL},
    {"MPI_Scan", OTF2_COLLECTIVE_OP_SCAN, OTF2_REGION_ROLE_COLL_OTHER},
    {"MPI_Exscan", OTF2_COLLECTIVE_OP_EXSCAN, OTF2_REGION_ROLE_COLL_OTHER},
    {"MPI_Comm_*dup*", OTF2_COLLECTIVE_OP_CREATE_HANDLE, OTF2_REGION_ROLE_COLL_OTHER},
    {"MPI_Comm_split*", OTF2_COLLECTIVE_OP_CREATE_HANDLE, OTF2_REGION_ROLE_COLL_OTHER},
    {"MPI_Comm_create", OTF2_COLLECTIVE_OP_CREATE_HANDLE, OTF2_REGION_ROLE_COLL_OTHER},
    {"MPI_Cart_create", OTF2_COLLECTIVE_OP_CREATE_HANDLE, OTF2_REGION_ROLE_COLL_OTHER},
    {"MPI_Cart_sub", OTF2_COLLECTIVE_OP_CREATE_HANDLE, OTF2_REGION_ROLE_COLL_OTHER},
    {"*raph_create*", OTF2_COLLECTIVE_OP_CREATE_HANDLE, OTF2_REGION_ROLE_COLL_OTHER},
};

typedef struct {
    const char *call; /* the trace keeps one copy of each name and stack */
    const Stack *stack;
} Region;

typedef struct {
    OTF2_CommRef self, parent;
    char *name;
    GArray *ranks;       /* of uint64_t, by member */
    GHashTable *members; /* by rank, and one more; made when first needed */
} Comm;

struct Otf2Definitions {
    Trace *trace;
    GPtrArray *regions, *comms; /* in the order of their references; regions are from 1 */
    GHashTable *region_references, *comms_by_id, *string_references;
    OTF2_GlobalDefWriter *writer;
};

/* ---- Calls ---- */

const Otf2Collective *otf2_collective(const char *call)
{
    const CallTraits *traits = call_traits_named(call);
    for (size_t i = 0; traits && i < G_N_ELEMENTS(COLLECTIVES); i++)
        if (fnmatch(COLLECTIVES[i].call, CALL_TRAITS[traits->blocking_twin].name, 0) == 0)
            return &COLLECTIVES[i];
    return NULL;
}

static OTF2_RegionRole role_of(const char *call)
{
    const Otf2Collective *collective = otf2_collective(call);
    const CallTraits *traits = call_traits_named(call);
    if (collective)
        return collective->role;
    return traits && traits->communicates && g_strcmp0(traits->section, CALL_TRAITS[CALL_Send].section) == 0
               ? OTF2_REGION_ROLE_POINT2POINT
               : OTF2_REGION_ROLE_FUNCTION;
}

static guint region_hash(const void *key)
{
    const Region *region = key;
    return g_direct_hash(region->call) * 31 + g_direct_hash(region->stack);
}

static gboolean region_equal(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(Region)) == 0;
}

OTF2_RegionRef otf2_region(Otf2Definitions *definitions, const char *call, const Stack *stack)
{
    const Region sought = {call, stack};
    const OTF2_RegionRef known =
        GPOINTER_TO_UINT(g_hash_table_lookup(definitions->region_references, &sought));
    if (known)
        return known;
    Region *region = g_memdup2(&sought, sizeof sought);
    g_ptr_array_add(definitions->regions, region);
    g_hash_table_insert(definitions->region_references, region, GUINT_TO_POINTER(definitions->regions->len));
    return definitions->regions->len;
}

/* ---- Communicators ---- */

static void free_comm(void *value)
{
    Comm *comm = value;
    g_free(comm->name);
    g_array_unref(comm->ranks);
    g_clear_pointer(&comm->members, g_hash_table_unref);
    g_free(comm);
}

static GArray *load_ranks(Trace *trace, int64_t id)
{
    Database *database = trace_database(trace);
    GArray *ranks = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT rank FROM members WHERE comm = ? ORDER BY member", value_number(id));
    while (database_step(database, row)) {
        const uint64_t rank = sqlite3_column_int64(row, 0);
        if (rank >= (uint64_t)trace_run(trace)->ranks)
            database_reject(database, "communicator %" PRId64 " has an impossible member", id);
        g_array_append_val(ranks, rank);
    }
    return ranks;
}

static void load_comms(Otf2Definitions *definitions)
{
    Database *database = trace_database(definitions->trace);
    sqlite3_stmt *row = database_query(
        database, "SELECT id, ifnull(name, 'comm ' || id), parent FROM comms ORDER BY id", NULL, 0);
    while (database_step(database, row)) {
        const int64_t id = sqlite3_column_int64(row, 0);
        const Comm *parent =
            g_hash_table_lookup(definitions->comms_by_id, GSIZE_TO_POINTER(sqlite3_column_int64(row, 2)));
        Comm *comm = g_new(Comm, 1);
        *comm = (Comm){definitions->comms->len, parent ? parent->self : OTF2_UNDEFINED_COMM,
                       g_strdup(column_string(row, 1)), .ranks = load_ranks(definitions->trace, id)};
        g_ptr_array_add(definitions->comms, comm);
        g_hash_table_insert(definitions->comms_by_id, GSIZE_TO_POINTER(id), comm);
    }
}

Otf2Member otf2_member(Otf2Definitions *definitions, int64_t id, int64_t rank)
{
    Comm *comm = g_hash_table_lookup(definitions->comms_by_id, GSIZE_TO_POINTER(id));
    if (!comm)
        return (Otf2Member){OTF2_UNDEFINED_COMM, OTF2_UNDEFINED_UINT32};
    if (!comm->members) {
        comm->members = g_hash_table_new(NULL, NULL);
        for (unsigned i = 0; i < comm->ranks->len; i++)
            g_hash_table_insert(comm->members, GSIZE_TO_POINTER(g_array_index(comm->ranks, uint64_t, i)),
                                GUINT_TO_POINTER(i + 1));
    }
    return (Otf2Member){comm->self,
                        GPOINTER_TO_UINT(g_hash_table_lookup(comm->members, GSIZE_TO_POINTER(rank))) - 1};
}

Otf2Definitions *otf2_definitions_new(Trace *trace)
{
    Otf2Definitions *definitions = g_new(Otf2Definitions, 1);
    *definitions = (Otf2Definitions){
        trace,
        .regions = g_ptr_array_new_with_free_func(g_free),
        .comms = g_ptr_array_new_with_free_func(free_comm),
        .region_references = g_hash_table_new(region_hash, region_equal),
        .comms_by_id = g_hash_table_new(NULL, NULL),
        .string_references = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    load_comms(definitions);
    return definitions;
}

void otf2_definitions_free(Otf2Definitions *definitions)
{
    g_hash_table_unref(definitions->region_references);
    g_hash_table_unref(definitions->comms_by_id);
    g_hash_table_unref(definitions->string_references);
    g_ptr_array_unref(definitions->regions);
    g_ptr_array_unref(definitions->comms);
    g_free(definitions);
}

/* ---- Writing ---- */

char *otf2_fit(char *text)
{
    if (strlen(text) > LONGEST_TEXT)
        *g_utf8_prev_char(text + LONGEST_TEXT) = '\0';
    return text;
}

/* Defines a string at its first use. */
static OTF2_StringRef string(Otf2Definitions *definitions, const char *text)
{
    GHashTable *references = definitions->string_references;
    g_autofree char *printable = otf2_fit(wording_text(text, ""));
    void *known;
    if (g_hash_table_lookup_extended(references, printable, NULL, &known))
        return GPOINTER_TO_UINT(known);
    const OTF2_StringRef reference = g_hash_table_size(references);
    OTF2_GlobalDefWriter_WriteString(definitions->writer, reference, printable);
    g_hash_table_insert(references, g_steal_pointer(&printable), GUINT_TO_POINTER(reference));
    return reference;
}

static void write_node(Otf2Definitions *definitions, OTF2_SystemTreeNodeRef node, const char *name)
{
    const bool is_host = node != CLUSTER_NODE;
    const OTF2_StringRef class = string(definitions, is_host ? "node" : "machine");
    OTF2_GlobalDefWriter_WriteSystemTreeNode(definitions->writer, node, string(definitions, name), class,
                                             is_host ? CLUSTER_NODE : OTF2_UNDEFINED_SYSTEM_TREE_NODE);
    OTF2_GlobalDefWriter_WriteSystemTreeNodeDomain(definitions->writer, node,
                                                   is_host ? OTF2_SYSTEM_TREE_DOMAIN_SHARED_MEMORY
                                                           : OTF2_SYSTEM_TREE_DOMAIN_MACHINE);
}

static void write_system(Otf2Definitions *definitions, const uint64_t *events)
{
    const TraceRun *run = trace_run(definitions->trace);
    g_auto(Hosts) hosts = hosts_of(definitions->trace);
    write_node(definitions, CLUSTER_NODE, run->platform ? run->platform : "cluster");
    for (unsigned host = 0; host < hosts.names->len; host++)
        write_node(definitions, host + 1, hosts.names->pdata[host]);
    g_autofree uint64_t *locations = g_new(uint64_t, run->ranks);
    for (uint32_t rank = 0; rank < run->ranks; rank++) {
        g_autofree char *text = g_strdup_printf("rank %" PRIu32, rank);
        const OTF2_StringRef name = string(definitions, text);
        OTF2_GlobalDefWriter_WriteLocationGroup(definitions->writer, rank, name,
                                                OTF2_LOCATION_GROUP_TYPE_PROCESS, hosts.of_rank[rank] + 1,
                                                OTF2_UNDEFINED_LOCATION_GROUP);
        OTF2_GlobalDefWriter_WriteLocation(definitions->writer, rank, name, OTF2_LOCATION_TYPE_CPU_THREAD,
                                           events[rank], rank);
        locations[rank] = rank;
    }
    OTF2_GlobalDefWriter_WriteGroup(definitions->writer, ALL_LOCATIONS_GROUP, string(definitions, ""),
                                    OTF2_GROUP_TYPE_COMM_LOCATIONS, OTF2_PARADIGM_MPI, OTF2_GROUP_FLAG_NONE,
                                    run->ranks, locations);
}

static void write_region(Otf2Definitions *definitions, OTF2_RegionRef self, const Region *region)
{
    const Frame *frame = region->stack && region->stack->depth ? &region->stack->frames[0] : &(Frame){0};
    g_autofree char *place = stack_format(region->stack);
    const OTF2_StringRef name = string(definitions, region->call), description = string(definitions, place);
    const OTF2_StringRef file = frame->file ? string(definitions, frame->file) : OTF2_UNDEFINED_STRING;
    OTF2_GlobalDefWriter_WriteRegion(definitions->writer, self, name, name, description,
                                     role_of(region->call),
                                     self == PROGRAM_REGION ? OTF2_PARADIGM_USER : OTF2_PARADIGM_MPI,
                                     OTF2_REGION_FLAG_NONE, file, frame->line, frame->line);
}

static void write_comm(Otf2Definitions *definitions, const Comm *comm)
{
    const OTF2_StringRef name = string(definitions, comm->name);
    const OTF2_GroupRef group = ALL_LOCATIONS_GROUP + 1 + comm->self;
    OTF2_GlobalDefWriter_WriteGroup(definitions->writer, group, name, OTF2_GROUP_TYPE_COMM_GROUP,
                                    OTF2_PARADIGM_MPI, OTF2_GROUP_FLAG_NONE, comm->ranks->len,
                                    (const uint64_t *)comm->ranks->data);
    OTF2_GlobalDefWriter_WriteComm(definitions->writer, comm->self, name, group, comm->parent,
                                   OTF2_COMM_FLAG_NONE);
}

void otf2_definitions_write(Otf2Definitions *definitions, OTF2_GlobalDefWriter *writer,
                            const uint64_t *events, SimTime length)
{
    const char *program = trace_run(definitions->trace)->program;
    definitions->writer = writer;
    OTF2_GlobalDefWriter_WriteClockProperties(writer, SECOND, 0, length + 1, OTF2_UNDEFINED_TIMESTAMP);
    OTF2_GlobalDefWriter_WriteParadigm(writer, OTF2_PARADIGM_MPI, string(definitions, "MPI"),
                                       OTF2_PARADIGM_CLASS_PROCESS);
    write_system(definitions, events);
    write_region(definitions, PROGRAM_REGION, &(Region){.call = program ? program : "program"});
    for (unsigned i = 0; i < definitions->regions->len; i++)
        write_region(definitions, i + 1, definitions->regions->pdata[i]);
    for (unsigned i = 0; i < definitions->comms->len; i++)
        write_comm(definitions, definitions->comms->pdata[i]);
}
