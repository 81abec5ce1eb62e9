#include "sim/mpi/op.h"

#include "generated/implementations.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/process.h"
#include "sim/run/run.h"
#include "sim/type/reduction.h"
#include "sim/type/walk.h"
#include "sim/variable/suitability.h"

/* A g_rc_box. The predefined ones are shared by all ranks, and never freed. */
struct Op {
    MPI_User_function *function; /* NULL if it is predefined */
    int index;                   /* if it is */
    bool is_fortran;
    OpInfo info;
};

Op *op_ref(Op *op)
{
    return g_rc_box_acquire(op);
}

void op_unref(Op *op)
{
    g_rc_box_release(op);
}

OpInfo op_info(const Op *op)
{
    return op->info;
}

/* ---- Handles ---- */

static bool is_one_sided(int index)
{
    return index == PREDEFINED_REPLACE || index == PREDEFINED_NO_OP;
}

static Op *predefined_op(const Predefined *predefined)
{
    static Op *shared[PREDEFINED_OPS];
    if (!shared[predefined->index]) {
        Op *op = shared[predefined->index] = g_rc_box_new0(Op);
        op->index = predefined->index;
        op->info.commutes = !is_one_sided(op->index);
        g_strlcpy(op->info.name, predefined->name, sizeof op->info.name);
    }
    return shared[predefined->index];
}

bool arg_op(Call *call, const char *name, MPI_Op handle, Op **op)
{
    const Predefined *predefined = handle_predefined(HANDLE_OP, handle);
    *op = predefined ? predefined_op(predefined) : handle_resolve(call, HANDLE_OP, name, handle);
    return *op != NULL;
}

void mpi_op_create(Call *call, MPI_User_function *function, int commute, MPI_Op *handle)
{
    Op *op = g_rc_box_new0(Op);
    op->function = function;
    op->is_fortran = call->from_fortran;
    op->info.function = site_of_function(function);
    op->info.commutes = commute != 0;
    *handle = handle_new(call, HANDLE_OP, op);
}

void mpi_op_free(Call *call, MPI_Op *handle)
{
    Op *op = handle_resolve_to_free(call, HANDLE_OP, "op", *handle);
    if (!op)
        return;
    handle_free(call, HANDLE_OP, *handle);
    op_unref(op);
    *handle = MPI_OP_NULL;
}

void mpi_op_commutative(Call *call G_GNUC_UNUSED, Op *op, int *commute)
{
    *commute = op->info.commutes;
}

/* The standard allows a predefined operation only on a predefined type. Like real libraries, we also take a
 * derived type that is made of one. */
bool op_accepts(Call *call, const Op *op, const Datatype *type)
{
    if (op->function)
        return true;
    const char *name = op->info.name;
    if (is_one_sided(op->index))
        return call_reject(call, MPI_ERR_OP, "op is %s, which is only for one-sided accumulation", name);
    if (type->element == ELEMENT_NONE ||
        (type->element != ELEMENT_MIXED && reduction_kernel(op->index, type->element)))
        return true;

    const char *advice = "";
    if (op->index == PREDEFINED_MAXLOC || op->index == PREDEFINED_MINLOC)
        advice = "; it needs a predefined pair, such as MPI_DOUBLE_INT";
    else if (type->element == ELEMENT_MIXED)
        advice = "; a mix of types needs an operation from MPI_Op_create";
    g_autofree char *description = datatype_description(type);
    return call_reject(call, MPI_ERR_OP, "op is %s, which is not defined for %s%s", name, description,
                       advice);
}

/* ---- The program's own operations ---- */

/* An array that starts within this many bytes of its address is taken to be one of structs whose first fields
 * the datatype skips, and which the program's function may still copy whole. Further away are absolute
 * addresses. */
enum { LONGEST_LEAD = 65536 };

/* An operand as the program's function expects it: laid out by the datatype, aligned, and 0 in the gaps. */
typedef struct {
    void *memory;
    uintptr_t address;
} Operand;

static Operand unpack_operand(const Op *op, const Layout *layout, const void *packed, int count)
{
    Operand operand = {0};
    Bounds bounds;
    if (layout_array_bounds(layout, count, &bounds)) {
        const bool is_near = bounds.lb > 0 && bounds.lb <= LONGEST_LEAD;
        const uintptr_t lead = is_near ? (uintptr_t)bounds.lb : (uintptr_t)bounds.lb % _Alignof(max_align_t);
        operand.memory = g_try_malloc0(lead + bounds.extent);
        operand.address = (uintptr_t)operand.memory + lead - bounds.lb;
    }
    if (!operand.memory)
        run_refuse(op->info.function,
                   "There is not enough memory to lay out the operands of this reduction.");
    layout_unpack(layout, operand.address, packed, count * layout_size(layout));
    return operand;
}

static void call_function(const Op *op, const Datatype *type, const void *left, void *right, int count)
{
    const Operand in = unpack_operand(op, type->layout, left, count);
    const Operand inout = unpack_operand(op, type->layout, right, count);
    void *handle =
        op->is_fortran ? (void *)&(MPI_Fint){handle_to_fortran(type->handle)} : &(MPI_Datatype){type->handle};
    op->function((void *)in.address, (void *)inout.address, &(int){count}, handle);
    layout_pack(type->layout, inout.address, right, count * datatype_size(type));
    g_free(inout.memory);
    g_free(in.memory);
}

static void combine_by_function(const Op *op, const Datatype *type, const char *left, char *right,
                                int64_t bytes)
{
    const int64_t size = datatype_size(type), count = bytes / size;
    for (int64_t done = 0; done < count; done += INT_MAX)
        call_function(op, type, left + done * size, right + done * size, MIN(count - done, INT_MAX));
}

void op_combine(const Op *op, Datatype *type, const void *left, void *right, int64_t bytes)
{
    if (bytes == 0)
        return;
    if (!op->function) {
        reduction_kernel(op->index, type->element)(left, right, bytes);
        return;
    }
    /* The program may free a type while a reduction is under way, yet its function needs a live handle. */
    Call *call = process_self()->call;
    const bool needs_stand_in = type->handle == MPI_DATATYPE_NULL && call;
    g_autoptr(Datatype) passed =
        datatype_ref(needs_stand_in ? datatype_clone(call, type, &(MPI_Datatype){0}) : type);
    combine_by_function(op, passed, left, right, bytes);
    if (needs_stand_in)
        datatype_free_handle(call, passed);
}

/* ---- MPI_Reduce_local ---- */

static void *new_packed(Buffer buffer)
{
    void *packed = run_allocate(buffer_bytes(buffer));
    buffer_pack(buffer, packed);
    return packed;
}

void mpi_reduce_local(Call *call, const void *inbuf, void *inoutbuf, int count, MPI_Datatype datatype, Op *op)
{
    Buffer in, inout;
    if (!arg_buffer(call, (BufferNames){"inbuf", "count", "datatype"}, inbuf, count, datatype, &in) ||
        !arg_buffer(call, (BufferNames){"inoutbuf", "count", "datatype"}, inoutbuf, count, datatype,
                    &inout) ||
        !op_accepts(call, op, in.type) || buffer_bytes(in) == 0 || !buffer_is_suitable(call, &in) ||
        !buffer_is_suitable(call, &inout))
        return;
    if (in.address == inout.address) {
        call_reject(call, MPI_ERR_BUFFER, "inbuf and inoutbuf are the same buffer; they must not overlap");
        return;
    }
    g_autofree void *left = new_packed(in);
    g_autofree void *right = new_packed(inout);
    op_ref(op); /* the program's function may free either handle */
    datatype_ref(in.type);
    op_combine(op, in.type, left, right, buffer_bytes(in));
    buffer_unpack(inout, right, buffer_bytes(inout));
    datatype_unref(in.type);
    op_unref(op);
}
