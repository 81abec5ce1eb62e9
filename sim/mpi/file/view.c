/* Views, and the pointers that move in them. */
#include "generated/implementations.h"
#include "sim/base/text.h"
#include "sim/memory/faults.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/file/convention.h"
#include "sim/mpi/file/file.h"

#include <inttypes.h>

Viewpoint viewpoint_default(Process *process)
{
    Datatype *byte = datatype_predefined(process, PREDEFINED_BYTE);
    return (Viewpoint){.etype = datatype_ref(byte),
                       .filetype = datatype_ref(byte),
                       .representation = "native",
                       .etype_bytes = 1,
                       .bytes = file_view_new(0, byte->layout)};
}

void viewpoint_clear(Viewpoint *view)
{
    g_clear_pointer(&view->etype, datatype_unref);
    g_clear_pointer(&view->filetype, datatype_unref);
    g_clear_pointer(&view->bytes, file_view_free);
}

const Layout *viewpoint_layout(Call *call, const Viewpoint *view, Datatype *type)
{
    const Layout *layout = view->converts ? datatype_external32_layout(type) : type->layout;
    if (!layout)
        call_reject(call, MPI_ERR_TYPE, "a datatype's bounds in external32 do not fit in an MPI_Aint");
    return layout;
}

void viewpoint_check_types(Call *call, const Viewpoint *view, const char *name, const Datatype *type,
                           int64_t count)
{
    Signature *data = (Signature *)layout_signature(type->layout),
              *unit = (Signature *)layout_signature(view->etype->layout);
    SignatureDifference difference;
    if (data == unit || signature_is_untyped(data) || signature_is_untyped(unit) ||
        !signature_differ((Repetition){data, count},
                          (Repetition){unit, count * signature_bytes(data) / signature_bytes(unit) + 1},
                          &difference))
        return;
    g_autofree char *headline =
        call_headline(call, "%s has %s where the view's etype has %s", name, basic_type_name(difference.left),
                      basic_type_name(difference.right));
    const char *view_label = call->id == CALL_File_set_view ? NULL : "view";
    fault_complain(&(Complaint){FINDING_TYPE_MISMATCH, .headline = headline,
                                .citations = {{"call", call->id, call_site(call), NULL},
                                              {view_label, CALL_File_set_view, view->site, NULL}},
                                .fix = "use the same basic types in both, or MPI_BYTE as the etype"});
}

/* ---- Setting a view ---- */

static bool arg_representation(Call *call, const char *name, Viewpoint *view)
{
    static const char *const NAMES[] = {"native", "internal", "external32"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        if (g_ascii_strcasecmp(name, NAMES[i]) == 0) {
            view->representation = NAMES[i];
            view->converts = g_str_equal(NAMES[i], "external32");
            return true;
        }
    g_autofree char *printable = text_printable(name, strlen(name));
    return call_reject(call, MPI_ERR_UNSUPPORTED_DATAREP,
                       "datarep is \"%s\"; it must be \"native\", \"internal\" or \"external32\"", printable);
}

static bool arg_displacement(Call *call, const File *file, MPI_Offset displacement)
{
    if (file->amode & MPI_MODE_SEQUENTIAL)
        return displacement == MPI_DISPLACEMENT_CURRENT ||
               call_reject(call, MPI_ERR_ARG,
                           "disp must be MPI_DISPLACEMENT_CURRENT with MPI_MODE_SEQUENTIAL");
    if (displacement == MPI_DISPLACEMENT_CURRENT)
        return call_reject(call, MPI_ERR_ARG,
                           "disp is MPI_DISPLACEMENT_CURRENT, which needs MPI_MODE_SEQUENTIAL");
    return displacement >= 0 || call_reject(call, MPI_ERR_ARG, "disp is %" PRId64 "; it must not be negative",
                                            (int64_t)displacement);
}

/* The standard names no class for this; MPICH's is MPI_ERR_IO. */
static bool is_flawless(Call *call, const File *file, const char *name, const Datatype *type,
                        const Layout *layout)
{
    static const char *const FLAWS[] = {
        [FLAW_NEGATIVE] = "has a negative displacement",
        [FLAW_DECREASING] = "has displacements that decrease; in a view they must be in order",
        [FLAW_OVERLAPPING] = "covers some bytes twice, which needs MPI_MODE_RDONLY"};
    g_autoptr(FileView) view = file_view_new(0, layout);
    const ViewFlaw flaw = file_view_flaw(view);
    if (flaw == FLAW_NONE || (flaw == FLAW_OVERLAPPING && file->amode & MPI_MODE_RDONLY))
        return true;
    g_autofree char *description = datatype_description(type);
    return call_reject(call, MPI_ERR_IO, "%s (%s) %s", name, description, FLAWS[flaw]);
}

static bool is_made_of_etypes(Call *call, const Layout *tile, const Layout *unit)
{
    if (!layout_size(unit))
        return call_reject(call, MPI_ERR_TYPE, "etype holds no data");
    return layout_size(tile) % layout_size(unit) == 0 ||
           call_reject(call, MPI_ERR_TYPE,
                       "filetype holds %" PRId64 " bytes, which is no multiple of the etype's %" PRId64,
                       layout_size(tile), layout_size(unit));
}

/* Returns where the shared pointer was. Members' views are told apart by where their data start. */
static int64_t reset_shared_pointer(File *file, int64_t *starts)
{
    FileShared *shared = file->shared;
    const int64_t offset = file_view_offset(file->view.bytes, shared->pointer);
    shared->pointer = 0;
    shared->views_differ = false;
    for (int member = 1; member < file->comm->size; member++)
        shared->views_differ |= starts[member] != starts[0];
    return offset;
}

void mpi_file_set_view(Call *call, File *file, MPI_Offset displacement, MPI_Datatype etype_handle,
                       MPI_Datatype filetype_handle, const char *representation, G_GNUC_UNUSED Info *hints)
{
    Viewpoint view = {.site = call_site(call)};
    if (!arg_displacement(call, file, displacement) ||
        !arg_committed_datatype(call, "etype", etype_handle, &view.etype) ||
        !arg_committed_datatype(call, "filetype", filetype_handle, &view.filetype) ||
        !arg_representation(call, representation, &view))
        return;
    const Layout *unit = viewpoint_layout(call, &view, view.etype);
    const Layout *tile = unit ? viewpoint_layout(call, &view, view.filetype) : NULL;
    if (!tile || !is_flawless(call, file, "etype", view.etype, unit) ||
        !is_flawless(call, file, "filetype", view.filetype, tile) || !is_made_of_etypes(call, tile, unit))
        return;
    viewpoint_check_types(call, &view, "filetype", view.filetype, 1);
    file_check_idle(call, file);

    g_autofree char *terms = g_strdup_printf("\"%s\" with an etype of extent %" PRId64, view.representation,
                                             layout_bounds(unit).extent);
    FileAgenda agenda = {terms, (int64_t)((uint64_t)displacement + layout_true_bounds(tile).lb),
                         .motion = reset_shared_pointer, .is_lenient = true};
    file_convene(call, file, &agenda);
    view.displacement = displacement == MPI_DISPLACEMENT_CURRENT ? agenda.outcome : displacement;
    view.etype_bytes = layout_size(unit);
    view.bytes = file_view_new(view.displacement, tile);
    datatype_ref(view.etype);
    datatype_ref(view.filetype);
    viewpoint_clear(&file->view);
    file->view = view;
    file->pointer = 0;
}

static void give_type(Call *call, const Datatype *type, MPI_Datatype *handle)
{
    if (type->permanent)
        *handle = type->handle;
    else
        datatype_clone(call, type, handle);
}

void mpi_file_get_view(Call *call, File *file, MPI_Offset *displacement, MPI_Datatype *etype,
                       MPI_Datatype *filetype, char *representation)
{
    *displacement = file->view.displacement;
    give_type(call, file->view.etype, etype);
    give_type(call, file->view.filetype, filetype);
    result_string(file->view.representation, representation, MPI_MAX_DATAREP_STRING, NULL);
}

void mpi_file_get_type_extent(Call *call, File *file, Datatype *type, MPI_Aint *extent)
{
    const Layout *layout = viewpoint_layout(call, &file->view, type);
    if (layout)
        *extent = layout_bounds(layout).extent;
}

/* ---- Pointers ---- */

/* -1 if there is none. An empty view has no bytes to lose, so any place in it will do. */
static int64_t position_of(const Viewpoint *view, Wide etypes)
{
    const Wide position = etypes >= 0 && etypes <= INT64_MAX ? etypes * view->etype_bytes : -1;
    if (position < 0 || position > INT64_MAX)
        return -1;
    return !datatype_size(view->filetype) || file_view_reaches(view->bytes, position) ? (int64_t)position
                                                                                      : -1;
}

static bool reject_offset(Call *call, MPI_Offset offset)
{
    return call_reject(call, MPI_ERR_ARG, "offset is %" PRId64 ", which leads %s", (int64_t)offset,
                       offset < 0 ? "to before the start of the view" : "beyond the largest possible file");
}

bool arg_file_offset(Call *call, const File *file, MPI_Offset offset, int64_t *position)
{
    return (*position = position_of(&file->view, offset)) >= 0 || reject_offset(call, offset);
}

static const char *arg_whence(Call *call, int whence)
{
    const char *name = whence == MPI_SEEK_SET   ? "MPI_SEEK_SET"
                       : whence == MPI_SEEK_CUR ? "MPI_SEEK_CUR"
                       : whence == MPI_SEEK_END ? "MPI_SEEK_END"
                                                : NULL;
    if (!name)
        call_reject(call, MPI_ERR_ARG, "whence is %d; it must be MPI_SEEK_SET, MPI_SEEK_CUR or MPI_SEEK_END",
                    whence);
    return name;
}

/* An etype that the file holds only in part counts as being within it. */
static int64_t sought_position(Call *call, const File *file, int64_t pointer, MPI_Offset offset, int whence)
{
    const Viewpoint *view = &file->view;
    const Wide base = whence == MPI_SEEK_SET   ? 0
                      : whence == MPI_SEEK_CUR ? pointer
                                               : file_view_end(view->bytes, file_size(call, file));
    return position_of(view, (base + view->etype_bytes - 1) / view->etype_bytes + offset);
}

void mpi_file_seek(Call *call, File *file, MPI_Offset offset, int whence)
{
    if (!file_is_seekable(call, file) || !arg_whence(call, whence))
        return;
    const int64_t position = sought_position(call, file, file->pointer, offset, whence);
    if (position >= 0 || reject_offset(call, offset))
        file->pointer = position;
}

/* The last member to enter has seen all earlier accesses, so its reckoning holds. */
static int64_t move_shared_pointer(File *file, int64_t *positions)
{
    const int64_t position = positions[file->comm->member];
    if (position >= 0)
        file->shared->pointer = position;
    return position;
}

void mpi_file_seek_shared(Call *call, File *file, MPI_Offset offset, int whence)
{
    const char *whence_name;
    if (!file_is_seekable(call, file) || !file_has_one_view(call, file) ||
        !(whence_name = arg_whence(call, whence)))
        return;
    g_autofree char *terms = g_strdup_printf("offset %" PRId64 " from %s", (int64_t)offset, whence_name);
    FileAgenda agenda = {terms, sought_position(call, file, file->shared->pointer, offset, whence),
                         .motion = move_shared_pointer};
    if (file_convene(call, file, &agenda) && agenda.outcome < 0)
        reject_offset(call, offset);
}

void mpi_file_get_position(Call *call, File *file, MPI_Offset *offset)
{
    if (file_is_seekable(call, file))
        *offset = file->pointer / file->view.etype_bytes;
}

void mpi_file_get_position_shared(Call *call, File *file, MPI_Offset *offset)
{
    file_note_look(file, -1);
    if (file_is_seekable(call, file) && file_has_one_view(call, file))
        *offset = file->shared->pointer / file->view.etype_bytes;
}

void mpi_file_get_byte_offset(Call *call, File *file, MPI_Offset offset, MPI_Offset *displacement)
{
    int64_t position;
    if (arg_file_offset(call, file, offset, &position))
        *displacement = file_view_offset(file->view.bytes, position);
}
