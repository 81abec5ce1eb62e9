#include "sim/mpi/error_codes.h"

#include "generated/errors.h"
#include "generated/implementations.h"
#include "sim/rank/context.h"

#define X(name, meaning) {name, name ": " meaning},
static const struct {
    const char *name, *text;
} CLASSES[] = {ERROR_CLASSES_TABLE(X)};
#undef X

typedef struct {
    int class;
    char text[MPI_MAX_ERROR_STRING];
} AddedCode;

typedef struct {
    GArray *codes;
    int last;
} AddedCodes;

static AddedCodes *added_by_rank(void)
{
    PER_RANK static AddedCodes *added;
    if (!added) {
        added = g_new(AddedCodes, 1);
        *added = (AddedCodes){g_array_new(FALSE, FALSE, sizeof(AddedCode)), MPI_ERR_LASTCODE};
    }
    return added;
}

/* NULL if the program has not added it. */
static AddedCode *find_added(int code)
{
    const AddedCodes *added = added_by_rank();
    return code > MPI_ERR_LASTCODE && code <= added->last
               ? &g_array_index(added->codes, AddedCode, code - MPI_ERR_LASTCODE - 1)
               : NULL;
}

static bool is_predefined(int code)
{
    return code >= 0 && (size_t)code < G_N_ELEMENTS(CLASSES);
}

static bool arg_error_code(Call *call, int code)
{
    return is_predefined(code) || find_added(code) ||
           call_reject(call, MPI_ERR_ARG, "errorcode is %d, which is no error code", code);
}

const char *error_name(int code)
{
    return is_predefined(code) ? CLASSES[code].name : "an error code of the program's own";
}

const int *error_last_used_code(void)
{
    return &added_by_rank()->last;
}

void mpi_error_class(Call *call, int code, int *class)
{
    if (arg_error_code(call, code))
        *class = is_predefined(code) ? code : find_added(code)->class;
}

void mpi_error_string(Call *call, int code, char *string, int *length)
{
    if (arg_error_code(call, code))
        result_string(is_predefined(code) ? CLASSES[code].text : find_added(code)->text, string,
                      MPI_MAX_ERROR_STRING, length);
}

static int add_code(AddedCodes *added, int class)
{
    g_array_append_vals(added->codes, &(AddedCode){.class = class}, 1);
    return ++added->last;
}

void mpi_add_error_class(G_GNUC_UNUSED Call *call, int *class)
{
    AddedCodes *added = added_by_rank();
    *class = add_code(added, added->last + 1);
}

void mpi_add_error_code(Call *call, int class, int *code)
{
    const AddedCode *added = find_added(class);
    if (added ? added->class == class : is_predefined(class))
        *code = add_code(added_by_rank(), class);
    else
        call_reject(call, MPI_ERR_ARG, "errorclass is %d, which is no error class", class);
}

/* A long text is cut rather than rejected, since other libraries have far more room. */
void mpi_add_error_string(Call *call, int code, const char *string)
{
    AddedCode *added = find_added(code);
    if (!added)
        call_reject(call, MPI_ERR_ARG,
                    "errorcode is %d, which is not a class or code that this rank has added", code);
    else
        g_strlcpy(added->text, string, sizeof added->text);
}
