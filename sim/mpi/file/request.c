#include "sim/mpi/file/request.h"

#include "sim/base/list.h"
#include "sim/io/disk.h"
#include "sim/memory/loan.h"
#include "sim/mpi/collective_plan.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/meeting.h"
#include "sim/mpi/process.h"
#include "sim/mpi/status.h"
#include "sim/run/run.h"

#include <errno.h>

typedef struct {
    Request request;
    File *file;
    FileAccess access;
    bool converts; /* as the view did when it started */
    GList link;
    Transfer wait_for_all;
    void *staged; /* what has been read and is yet to be delivered */
    int64_t bytes_read;
} FileRequest;

/* ---- Moving the data ---- */

/* Where they lie, if they can go between memory and file as they are; else NULL. */
static void *direct_data(const FileRequest *self)
{
    const Buffer *buffer = &self->access.buffer;
    if (self->converts || buffer->section.shape || !layout_is_one_run(buffer->type->layout, buffer->count))
        return NULL;
    return (void *)(buffer->address + datatype_true_lb(buffer->type));
}

static ViewCursor cursor_of(const FileRequest *self)
{
    return file_view_cursor(self->file->view.bytes, self->access.position, self->access.bytes);
}

static int64_t note_error(FileRequest *self, int64_t moved)
{
    if (moved < 0 && errno == EFAULT)
        call_reject(process_self()->call, MPI_ERR_BUFFER, "buf reaches into memory that cannot be %s",
                    self->access.writes ? "read" : "written");
    else if (moved < 0)
        self->request.status.MPI_ERROR = file_error_of(errno);
    return MAX(moved, 0);
}

static void *stage_for_writing(const FileRequest *self)
{
    const Buffer buffer = self->access.buffer;
    void *staged = run_allocate(self->access.bytes);
    (self->converts ? buffer_pack_external32 : buffer_pack)(buffer, staged);
    return staged;
}

/* This and read_data() return how many bytes of the view they have passed. */
static int64_t write_data(FileRequest *self)
{
    const void *direct = direct_data(self);
    g_autofree void *staged = direct ? NULL : stage_for_writing(self);
    const int64_t written = note_error(
        self, disk_write(self->file->shared->descriptor, cursor_of(self), direct ? direct : staged));
    status_set_bytes(&self->request.status, written ? buffer_bytes(self->access.buffer) : 0);
    file_note_change();
    return written;
}

/* Of so many bytes from the file, those in memory. In external32 only whole elements count. */
static int64_t bytes_in_memory(const FileRequest *self, int64_t bytes)
{
    const Signature *signature = layout_signature(self->access.buffer.type->layout);
    return self->converts ? signature_bytes_of(signature, signature_elements_in_external(signature, bytes))
                          : bytes;
}

static int64_t read_data(FileRequest *self)
{
    file_note_look(self->file, self->access.position);
    void *data = self->request.loan ? NULL : direct_data(self);
    if (!data)
        data = self->staged = run_allocate(self->access.bytes);
    self->bytes_read = note_error(self, disk_read(self->file->shared->descriptor, cursor_of(self), data));
    loans_credit(self->bytes_read);
    status_set_bytes(&self->request.status, bytes_in_memory(self, self->bytes_read));
    return self->bytes_read;
}

/* ---- The request ---- */

static Loan *lend(Call *call, const Request *request)
{
    const FileAccess *access = &((const FileRequest *)request)->access;
    const Lent buffer = {access->writes ? USE_SEND : USE_RECEIVE, &access->buffer, 1};
    if (!access->bytes)
        return NULL;
    return (access->is_split ? loan_open_lasting : loan_open)(call, &request->info, &buffer, 1);
}

static void enter_collective(FileRequest *self)
{
    Request *request = &self->request;
    request->info.collective = ++request->comm->collectives;
    Problem problem = collective_announce(request, &(Collective){.kind = COLL_BARRIER});
    collective_problem_clear(&problem);
    meeting_enter(request->comm, &request->info, &request->batch, &self->wait_for_all);
}

static bool start(G_GNUC_UNUSED Call *call, Request *request)
{
    FileRequest *self = (FileRequest *)request;
    const FileAccess *access = &self->access;
    requests_throttle();
    const int64_t moved = !access->bytes ? 0 : access->writes ? write_data(self) : read_data(self);
    if (access->moves_pointer)
        self->file->pointer += moved - moved % self->file->view.etype_bytes;
    engine_open_batch(&request->batch);
    if (access->is_collective)
        enter_collective(self);
    engine_close_batch(run_engine(), &request->batch);
    return true;
}

/* A collective's schedule is empty, but its end tells a trace that the rank has left. */
static bool finish(Request *request)
{
    const TransferInfo *info = &request->info;
    if (info->collective && run_wants(EVENT_PHASE))
        run_emit(&(Event){EVENT_PHASE, .data = "",
                          .phase = {info->comm, info->collective, .algorithm = "direct"}});
    return true;
}

static void cancel_too_late(G_GNUC_UNUSED Request *request)
{
}

static void deliver(Request *request, bool may_write)
{
    FileRequest *self = (FileRequest *)request;
    g_autofree void *staged = g_steal_pointer(&self->staged);
    if (!staged || !may_write)
        return;
    if (self->converts)
        buffer_unpack_external32(self->access.buffer, staged, self->bytes_read);
    else
        buffer_unpack(self->access.buffer, staged, self->bytes_read);
}

static void clear(Request *request)
{
    FileRequest *self = (FileRequest *)request;
    g_queue_unlink(&self->file->accesses, &self->link);
    file_unref(self->file);
    datatype_unref(self->access.buffer.type);
    g_free(self->staged);
}

void file_issue(Call *call, File *file, const FileAccess *access, MPI_Status *status)
{
    static const RequestClass INDEPENDENT = {start, finish,       cancel_too_late,
                                             clear, .lend = lend, .deliver = deliver};
    static const RequestClass COLLECTIVE = {start, finish, NULL, clear, .lend = lend, .deliver = deliver};
    Request *request = request_new(call, access->is_collective ? &COLLECTIVE : &INDEPENDENT,
                                   sizeof(FileRequest), file->comm);
    FileRequest *self = (FileRequest *)request;
    self->file = g_rc_box_acquire(file);
    self->access = *access;
    self->converts = file->view.converts;
    list_append(&file->accesses, &self->link, request);
    if (access->buffer.type) {
        request->info.bytes = buffer_bytes(access->buffer);
        request->info.amount = (Amount){access->buffer.count, datatype_id(datatype_ref(access->buffer.type))};
    }
    if (access->is_split)
        request_start(call, file->split = request);
    else
        request_issue(call, request, status);
}

void file_end_split(Call *call, File *file, MPI_Status *status)
{
    Request *request = g_steal_pointer(&file->split);
    requests_wait_all(&request, 1);
    request_finish(call, request, status);
}

void file_pass_collective(Call *call, File *file)
{
    file_issue(call, file, &(FileAccess){.is_collective = true}, MPI_STATUS_IGNORE);
}
