#include "sim/mpi/keyval.h"

#include "generated/implementations.h"
#include "sim/mpi/error_codes.h"
#include "sim/mpi/process.h"
#include "sim/run/run.h"

/* What Fortran's callbacks take for a value: those of MPI_Keyval_create, a default integer. */
typedef union {
    MPI_Aint wide;
    int narrow;
} FortranValue;

typedef void FortranCopy(MPI_Fint *owner, int *keyval, FortranValue *extra_state, FortranValue *value,
                         FortranValue *copy, int *keep, int *error);
typedef void FortranDelete(MPI_Fint *owner, int *keyval, FortranValue *value, FortranValue *extra_state,
                           int *error);

struct Keyval {
    HandleKind kind;
    int number;
    union {
        struct {
            MPI_Comm_copy_attr_function *copy;
            MPI_Comm_delete_attr_function *delete;
        } comm;
        struct {
            MPI_Type_copy_attr_function *copy;
            MPI_Type_delete_attr_function *delete;
        } type;
        struct {
            MPI_Win_copy_attr_function *copy; /* nothing copies a window */
            MPI_Win_delete_attr_function *delete;
        } win;
        struct {
            FortranCopy *copy;
            FortranDelete *delete;
        } fortran;
    };
    bool is_fortran, is_narrow;
    void *extra_state;
    int attributes; /* that hold it */
    bool freed;
    CallId freeing_call;
    SiteId freeing_site;
};

struct Keyvals {
    GPtrArray *made; /* by number - 1 */
};

typedef struct {
    const char *name;
    int number, value;
} PredefinedKey;

static const PredefinedKey *predefined_key(int number)
{
    static PredefinedKey keys[] = {
        {"MPI_UNIVERSE_SIZE", MPI_UNIVERSE_SIZE, 0},
        {"MPI_TAG_UB", MPI_TAG_UB, TAG_UPPER_BOUND},
        {"MPI_TAG_LB", MPI_TAG_LB, 0},
        {"MPI_HOST", MPI_HOST, MPI_PROC_NULL},
        {"MPI_IO", MPI_IO, MPI_ANY_SOURCE},
        {"MPI_WTIME_IS_GLOBAL", MPI_WTIME_IS_GLOBAL, 0},
        {"MPI_APPNUM", MPI_APPNUM, 0},
        {"MPI_LASTUSEDCODE", MPI_LASTUSEDCODE, 0},
    };
    keys[0].value = run_ranks();
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i].number == number)
            return &keys[i];
    return NULL;
}

const int *keyval_predefined_value(int number)
{
    if (number == MPI_LASTUSEDCODE)
        return error_last_used_code();
    const PredefinedKey *key = predefined_key(number);
    return key ? &key->value : NULL;
}

static GPtrArray *keyvals_of(Process *process)
{
    if (!process->keyvals) {
        process->keyvals = g_new(struct Keyvals, 1);
        process->keyvals->made = g_ptr_array_new();
    }
    return process->keyvals->made;
}

static void reject_unknown_key(Call *call, HandleKind kind, int number)
{
    const PredefinedKey *key = predefined_key(number);
    if (number == MPI_KEYVAL_INVALID)
        call_reject(call, MPI_ERR_KEYVAL, "keyval is MPI_KEYVAL_INVALID");
    else if (kind == HANDLE_WIN && number <= MPI_WIN_BASE && number >= MPI_WIN_MODEL)
        call_reject(call, MPI_ERR_KEYVAL, "keyval is predefined, and can only be read");
    else if (key)
        call_reject(call, MPI_ERR_KEYVAL,
                    "keyval is %s, which is predefined and can only be read from a communicator", key->name);
    else
        call_reject(call, MPI_ERR_KEYVAL, "keyval is %d, which is not a key that this rank has created",
                    number);
}

Keyval *keyval_resolve(Call *call, HandleKind kind, int number)
{
    const GPtrArray *made = keyvals_of(call->process);
    Keyval *keyval = number >= 1 && number <= (int)made->len ? g_ptr_array_index(made, number - 1) : NULL;
    if (!keyval)
        reject_unknown_key(call, kind, number);
    else if (keyval->freed && keyval->attributes == 0)
        call_reject_citing(
            call, MPI_ERR_KEYVAL,
            (MisuseEvent){.earlier_call = keyval->freeing_call, .earlier_site = keyval->freeing_site},
            "keyval is %d, which has been freed", number);
    else if (keyval->kind != kind)
        call_reject(call, MPI_ERR_KEYVAL, "keyval is %d, which was created for %ss, not for %ss", number,
                    handle_noun(keyval->kind), handle_noun(kind));
    else
        return keyval;
    return NULL;
}

void keyval_hold(Keyval *keyval)
{
    keyval->attributes++;
}

void keyval_release(Keyval *keyval)
{
    keyval->attributes--;
}

static FortranValue fortran_value(const Keyval *keyval, MPI_Aint integer)
{
    return keyval->is_narrow ? (FortranValue){.narrow = (int)integer} : (FortranValue){.wide = integer};
}

static int copy_in_fortran(const Keyval *keyval, MPI_Fint owner, MPI_Aint value, AttributeValue *copy,
                           int *keep)
{
    FortranValue state = fortran_value(keyval, (MPI_Aint)keyval->extra_state);
    FortranValue in = fortran_value(keyval, value), out = in;
    int error = MPI_SUCCESS;
    keyval->fortran.copy(&owner, &(int){keyval->number}, &state, &in, &out, keep, &error);
    if (*keep && error == MPI_SUCCESS)
        *copy = attribute_integer(keyval->is_narrow ? out.narrow : out.wide);
    return error;
}

static int delete_in_fortran(const Keyval *keyval, MPI_Fint owner, MPI_Aint value)
{
    FortranValue state = fortran_value(keyval, (MPI_Aint)keyval->extra_state),
                 in = fortran_value(keyval, value);
    int error = MPI_SUCCESS;
    keyval->fortran.delete(&owner, &(int){keyval->number}, &in, &state, &error);
    return error;
}

int keyval_copy(const Keyval *keyval, void *owner, AttributeValue value, AttributeValue *copy, int *keep)
{
    const bool on_comm = keyval->kind == HANDLE_COMM;
    *keep = on_comm ? keyval->comm.copy == MPI_COMM_DUP_FN : keyval->type.copy == MPI_TYPE_DUP_FN;
    *copy = *keep ? attribute_value_copy(value) : (AttributeValue){.pointer = value.pointer};
    if (*keep || !keyval->comm.copy)
        return MPI_SUCCESS;
    if (keyval->is_fortran)
        return copy_in_fortran(keyval, handle_to_fortran(owner), attribute_as_integer(value), copy, keep);
    if (on_comm)
        return keyval->comm.copy(owner, keyval->number, keyval->extra_state, value.pointer, &copy->pointer,
                                 keep);
    return keyval->type.copy(owner, keyval->number, keyval->extra_state, value.pointer, &copy->pointer, keep);
}

int keyval_delete(const Keyval *keyval, void *owner, AttributeValue value)
{
    if (!keyval->comm.delete)
        return MPI_SUCCESS;
    if (keyval->is_fortran)
        return delete_in_fortran(keyval, handle_to_fortran(owner), attribute_as_integer(value));
    if (keyval->kind == HANDLE_COMM)
        return keyval->comm.delete(owner, keyval->number, value.pointer, keyval->extra_state);
    if (keyval->kind == HANDLE_WIN)
        return keyval->win.delete(owner, keyval->number, value.pointer, keyval->extra_state);
    return keyval->type.delete(owner, keyval->number, value.pointer, keyval->extra_state);
}

/* Returns its number. */
static int add_keyval(Call *call, Keyval keyval)
{
    GPtrArray *made = keyvals_of(call->process);
    keyval.number = (int)made->len + 1;
    keyval.is_fortran = call->from_fortran;
    keyval.is_narrow = call->id == CALL_Keyval_create;
    g_ptr_array_add(made, g_memdup2(&keyval, sizeof keyval));
    return keyval.number;
}

static void free_keyval(Call *call, HandleKind kind, int *number)
{
    Keyval *keyval = keyval_resolve(call, kind, *number);
    if (!keyval)
        return;
    keyval->freed = true;
    keyval->freeing_call = call->id;
    keyval->freeing_site = call_site(call);
    *number = MPI_KEYVAL_INVALID;
}

void mpi_comm_create_keyval(Call *call, MPI_Comm_copy_attr_function *copy_fn,
                            MPI_Comm_delete_attr_function *delete_fn, int *keyval, void *extra_state)
{
    *keyval =
        add_keyval(call, (Keyval){HANDLE_COMM, .comm = {copy_fn, delete_fn}, .extra_state = extra_state});
}

void mpi_type_create_keyval(Call *call, MPI_Type_copy_attr_function *copy_fn,
                            MPI_Type_delete_attr_function *delete_fn, int *keyval, void *extra_state)
{
    *keyval =
        add_keyval(call, (Keyval){HANDLE_DATATYPE, .type = {copy_fn, delete_fn}, .extra_state = extra_state});
}

void mpi_win_create_keyval(Call *call, MPI_Win_copy_attr_function *copy_fn,
                           MPI_Win_delete_attr_function *delete_fn, int *keyval, void *extra_state)
{
    *keyval = add_keyval(call, (Keyval){HANDLE_WIN, .win = {copy_fn, delete_fn}, .extra_state = extra_state});
}

void mpi_comm_free_keyval(Call *call, int *keyval)
{
    free_keyval(call, HANDLE_COMM, keyval);
}

void mpi_type_free_keyval(Call *call, int *keyval)
{
    free_keyval(call, HANDLE_DATATYPE, keyval);
}

void mpi_win_free_keyval(Call *call, int *keyval)
{
    free_keyval(call, HANDLE_WIN, keyval);
}
