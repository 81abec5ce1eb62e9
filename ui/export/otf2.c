/* An OTF2 archive, for Vampir. Times are the trace's own picoseconds. A collective is one operation, as a
 * measurement of a real run has it, and the messages inside it only count towards its sizes. */
#include "ui/export/export.h"

#include "generated/config.h"
#include "ui/export/calls.h"
#include "ui/export/otf2_definitions.h"
#include "ui/export/walk.h"
#include "ui/export/wording.h"
#include "ui/report/description.h"

#include <string.h>

enum { BYTES_PER_MEMBER = 10 };      /* a group must fit in one chunk */
enum { OUTPUT_MARKER = SEVERITIES }; /* those before it are for findings */

/* A rank's part in a collective. */
typedef struct {
    int64_t rank, comm, ordinal; /* its key */
    int64_t event, root, sent, received;
    OTF2_CollectiveOp operation;
    bool is_blocking;
} Part;

typedef struct {
    OTF2_EvtWriter *writer;
    GArray *regions; /* that it is in */
    SimTime time;
} Location;

typedef struct {
    Trace *trace;
    Otf2Definitions *definitions;
    Location *locations;
    OTF2_MarkerWriter *markers;
    GHashTable *parts;
    OTF2_ErrorCode failure; /* the first, as the library reports it to note_failure() */
} Archive;

/* ---- Messages ---- */

/* Whether a transfer is over when the call that began it returns. */
static bool is_blocking(const Transfer *transfer)
{
    static const char *const CALLS[] = {"MPI_Send", "MPI_Bsend", "MPI_Rsend",    "MPI_Ssend",
                                        "MPI_Recv", "MPI_Mrecv", "MPI_Sendrecv", "MPI_Sendrecv_replace",
                                        NULL};
    return transfer->call && g_strv_contains(CALLS, transfer->call);
}

static void write_send(Archive *archive, OTF2_EvtWriter *writer, SimTime time, const Transfer *send)
{
    const Otf2Member to = otf2_member(archive->definitions, send->comm, send->peer);
    if (is_blocking(send))
        OTF2_EvtWriter_MpiSend(writer, NULL, time, to.rank, to.comm, send->tag, send->bytes);
    else
        OTF2_EvtWriter_MpiIsend(writer, NULL, time, to.rank, to.comm, send->tag, send->bytes, send->event);
}

static void write_delivery(Archive *archive, OTF2_EvtWriter *writer, SimTime time, const Transfer *send)
{
    const Otf2Member from = otf2_member(archive->definitions, send->comm, send->rank);
    if (is_blocking(send->receive))
        OTF2_EvtWriter_MpiRecv(writer, NULL, time, from.rank, from.comm, send->tag, send->bytes);
    else
        OTF2_EvtWriter_MpiIrecv(writer, NULL, time, from.rank, from.comm, send->tag, send->bytes,
                                send->receive->event);
}

static void write_transfer(Archive *archive, OTF2_EvtWriter *writer, const Moment *moment)
{
    const Transfer *transfer = moment->transfer;
    if (moment->kind == MOMENT_SEND)
        write_send(archive, writer, moment->time, transfer);
    else if (moment->kind == MOMENT_DELIVERY)
        write_delivery(archive, writer, moment->time, transfer);
    else if (is_blocking(transfer))
        return;
    else if (moment->kind == MOMENT_POST)
        OTF2_EvtWriter_MpiIrecvRequest(writer, NULL, moment->time, transfer->event);
    else if (moment->kind == MOMENT_SENT)
        OTF2_EvtWriter_MpiIsendComplete(writer, NULL, moment->time, transfer->event);
    else if (moment->kind == MOMENT_CANCEL && (!transfer->is_send || transfer->is_rendezvous))
        OTF2_EvtWriter_MpiRequestCancelled(writer, NULL, moment->time, transfer->event);
}

/* ---- Collectives ---- */

static guint part_hash(const void *key)
{
    const Part *part = key;
    return (guint)(part->rank ^ part->comm << 20 ^ part->ordinal << 12);
}

static gboolean part_equal(const void *left, const void *right)
{
    return memcmp(left, right, offsetof(Part, event)) == 0;
}

static Part *find_part(const Archive *archive, int rank, int64_t comm, int64_t ordinal)
{
    return g_hash_table_lookup(archive->parts, &(Part){rank, comm, .ordinal = ordinal});
}

static void begin_collective(Archive *archive, OTF2_EvtWriter *writer, const Moment *moment)
{
    const TraceRecord *record = moment->record;
    const Otf2Collective *collective = otf2_collective(record->call);
    if (!collective)
        return;
    const Part part = {moment->rank,
                       record->comm,
                       record->collective,
                       record->event,
                       record->root,
                       .operation = collective->operation,
                       .is_blocking = call_traits_named(record->call)->form == FORM_BLOCKING};
    g_hash_table_add(archive->parts, g_memdup2(&part, sizeof part));
    if (part.is_blocking)
        OTF2_EvtWriter_MpiCollectiveBegin(writer, NULL, moment->time);
    else
        OTF2_EvtWriter_NonBlockingCollectiveRequest(writer, NULL, moment->time, part.event);
}

static void count_bytes(Archive *archive, const Moment *moment)
{
    const Transfer *message = moment->transfer;
    Part *part = find_part(archive, moment->rank, message->comm, message->collective);
    if (part && moment->kind == MOMENT_SEND)
        part->sent += message->bytes;
    else if (part && moment->kind == MOMENT_DELIVERY)
        part->received += message->bytes;
}

static void end_collective(Archive *archive, OTF2_EvtWriter *writer, const Moment *moment)
{
    Part *part = find_part(archive, moment->rank, moment->record->comm, moment->record->collective);
    if (!part)
        return;
    const Otf2Member root = otf2_member(archive->definitions, part->comm, part->root);
    if (part->is_blocking)
        OTF2_EvtWriter_MpiCollectiveEnd(writer, NULL, moment->time, part->operation, root.comm, root.rank,
                                        part->sent, part->received);
    else
        OTF2_EvtWriter_NonBlockingCollectiveComplete(writer, NULL, moment->time, part->operation, root.comm,
                                                     root.rank, part->sent, part->received, part->event);
    g_hash_table_remove(archive->parts, part);
}

/* ---- Markers ---- */

static void define_markers(OTF2_MarkerWriter *markers)
{
    static const OTF2_MarkerSeverity LEVELS[SEVERITIES] = {[SEVERITY_ERROR] = OTF2_SEVERITY_HIGH,
                                                           [SEVERITY_WARNING] = OTF2_SEVERITY_MEDIUM,
                                                           [SEVERITY_NOTE] = OTF2_SEVERITY_LOW};
    for (Severity severity = 0; severity < SEVERITIES; severity++)
        OTF2_MarkerWriter_WriteDefMarker(markers, severity, "mpistep", SEVERITY_NAMES[severity],
                                         LEVELS[severity]);
    OTF2_MarkerWriter_WriteDefMarker(markers, OUTPUT_MARKER, "mpistep", "output", OTF2_SEVERITY_NONE);
}

static void write_marker(Archive *archive, const Moment *moment)
{
    const Finding *finding = moment->finding;
    g_autofree char *text =
        finding ? wording_finding(finding) : describe_event(archive->trace, moment->record);
    OTF2_MarkerWriter_WriteMarker(archive->markers, moment->time, 0,
                                  finding ? (OTF2_MarkerRef)finding->severity : OUTPUT_MARKER,
                                  OTF2_MARKER_SCOPE_LOCATION, moment->rank, otf2_fit(text));
}

/* ---- Locations ---- */

static void enter(Location *location, OTF2_RegionRef region)
{
    g_array_append_val(location->regions, region);
    OTF2_EvtWriter_Enter(location->writer, NULL, location->time, region);
}

static void leave(Location *location)
{
    const unsigned last = location->regions->len - 1;
    OTF2_EvtWriter_Leave(location->writer, NULL, location->time,
                         g_array_index(location->regions, OTF2_RegionRef, last));
    g_array_set_size(location->regions, last);
}

static bool visit(void *state, const Moment *moment)
{
    Archive *archive = state;
    Location *location = &archive->locations[moment->rank];
    const TraceRecord *record = moment->record;
    location->time = moment->time;
    if (moment->kind == MOMENT_ENTER)
        enter(location, otf2_region(archive->definitions, record->call, record->stack));
    else if (moment->kind == MOMENT_LEAVE)
        leave(location);
    else if (moment->transfer && moment->transfer->collective)
        count_bytes(archive, moment);
    else if (moment->transfer)
        write_transfer(archive, location->writer, moment);
    else if (moment->finding || record->kind == EVENT_OUTPUT)
        write_marker(archive, moment);
    else if (record->kind == EVENT_COLLECTIVE)
        begin_collective(archive, location->writer, moment);
    else if (record->kind == EVENT_PHASE && !record->name)
        end_collective(archive, location->writer, moment);
    return !archive->failure;
}

/* Returns the time of the last event, and fills in how many each rank has. */
static SimTime write_events(Archive *archive, OTF2_Archive *files, uint64_t *counts)
{
    const int64_t ranks = trace_run(archive->trace)->ranks;
    OTF2_Archive_OpenEvtFiles(files);
    for (int64_t rank = 0; rank < ranks; rank++) {
        archive->locations[rank] = (Location){OTF2_Archive_GetEvtWriter(files, rank),
                                              .regions = g_array_new(FALSE, FALSE, sizeof(OTF2_RegionRef))};
        enter(&archive->locations[rank], PROGRAM_REGION);
    }
    walk_trace(archive->trace, INT64_MAX, visit, archive);
    SimTime length = 0;
    for (int64_t rank = 0; rank < ranks; rank++) {
        Location *location = &archive->locations[rank];
        leave(location);
        length = MAX(length, location->time);
        OTF2_EvtWriter_GetNumberOfEvents(location->writer, &counts[rank]);
        OTF2_Archive_CloseEvtWriter(files, location->writer);
        g_array_unref(location->regions);
    }
    OTF2_Archive_CloseEvtFiles(files);
    return length;
}

/* They are empty, but readers look for them. */
static void write_local_definitions(OTF2_Archive *files, int64_t ranks)
{
    OTF2_Archive_OpenDefFiles(files);
    for (int64_t rank = 0; rank < ranks; rank++)
        OTF2_Archive_CloseDefWriter(files, OTF2_Archive_GetDefWriter(files, rank));
    OTF2_Archive_CloseDefFiles(files);
}

/* ---- The archive ---- */

static OTF2_FlushType always_flush(G_GNUC_UNUSED void *state, G_GNUC_UNUSED OTF2_FileType type,
                                   G_GNUC_UNUSED OTF2_LocationRef location, G_GNUC_UNUSED void *caller,
                                   G_GNUC_UNUSED bool is_final)
{
    return OTF2_FLUSH;
}

static OTF2_ErrorCode note_failure(void *state, G_GNUC_UNUSED const char *file, G_GNUC_UNUSED uint64_t line,
                                   G_GNUC_UNUSED const char *function, OTF2_ErrorCode code,
                                   G_GNUC_UNUSED const char *format, G_GNUC_UNUSED va_list arguments)
{
    Archive *archive = state;
    if (!archive->failure && code > OTF2_SUCCESS) /* warnings are below */
        archive->failure = code;
    return code;
}

static void write_archive(Archive *archive, OTF2_Archive *files)
{
    static const OTF2_FlushCallbacks FLUSHING = {.otf2_pre_flush = always_flush};
    const int64_t ranks = trace_run(archive->trace)->ranks;
    g_autofree char *description = wording_run(archive->trace);
    OTF2_Archive_SetFlushCallbacks(files, &FLUSHING, NULL);
    OTF2_Archive_SetSerialCollectiveCallbacks(files);
    OTF2_Archive_SetCreator(files, "mpistep " MPISTEP_VERSION);
    OTF2_Archive_SetDescription(files, otf2_fit(description));
    archive->markers = OTF2_Archive_GetMarkerWriter(files);
    if (archive->failure)
        return;
    define_markers(archive->markers);
    g_autofree uint64_t *counts = g_new0(uint64_t, ranks);
    const SimTime length = write_events(archive, files, counts);
    write_local_definitions(files, ranks);
    otf2_definitions_write(archive->definitions, OTF2_Archive_GetGlobalDefWriter(files), counts, length);
}

bool export_otf2(const Export *export, GError **error)
{
    const int64_t ranks = trace_run(export->trace)->ranks;
    if (!ranks)
        return fail(error, STATUS_BAD_INPUT, "%s has no ranks yet, and an OTF2 archive needs one",
                    trace_path(export->trace));
    g_autoptr(Otf2Definitions) definitions = otf2_definitions_new(export->trace);
    g_autofree Location *locations = g_new0(Location, ranks);
    g_autoptr(GHashTable) parts = g_hash_table_new_full(part_hash, part_equal, g_free, NULL);
    Archive archive = {export->trace, definitions, locations, .parts = parts};
    g_autofree char *anchor = g_path_get_basename(export->target.draft);
    g_autofree char *name = path_stem(anchor);
    const uint64_t chunks = 1 + ranks * BYTES_PER_MEMBER / OTF2_CHUNK_SIZE_MIN;

    OTF2_Error_RegisterCallback(note_failure, &archive);
    OTF2_Archive *files = OTF2_Archive_Open(
        export->target.stage.path, name, OTF2_FILEMODE_WRITE, OTF2_CHUNK_SIZE_MIN,
        MIN(chunks * OTF2_CHUNK_SIZE_MIN, OTF2_CHUNK_SIZE_MAX), OTF2_SUBSTRATE_POSIX, OTF2_COMPRESSION_NONE);
    if (files) {
        write_archive(&archive, files);
        OTF2_Archive_Close(files);
    }
    OTF2_Error_RegisterCallback(NULL, NULL);
    return !archive.failure ||
           target_fail(&export->target, OTF2_Error_GetDescription(archive.failure), error);
}
