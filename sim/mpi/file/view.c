/* Setting and getting views, and the types that they allow. */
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
