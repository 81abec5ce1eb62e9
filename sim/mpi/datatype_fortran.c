/* The datatypes of Fortran's numeric kinds, as gfortran has them. */
#include "generated/implementations.h"
#include "sim/mpi/datatype_internal.h"

#include <float.h>

typedef struct {
    int typeclass;
    int precision, range; /* in decimal digits */
    int type;             /* a PREDEFINED_ constant */
    bool named_by_size;   /* MPI_Type_match_size can return it */
} Kind;

/* Each class from its smallest kind up. */
static const Kind KINDS[] = {
    {MPI_TYPECLASS_INTEGER, 0, 2, PREDEFINED_INTEGER1, true},
    {MPI_TYPECLASS_INTEGER, 0, 4, PREDEFINED_INTEGER2, true},
    {MPI_TYPECLASS_INTEGER, 0, 9, PREDEFINED_INTEGER4, true},
    {MPI_TYPECLASS_INTEGER, 0, 18, PREDEFINED_INTEGER8, true},
    {MPI_TYPECLASS_INTEGER, 0, 38, PREDEFINED_INTEGER16, true},
    {MPI_TYPECLASS_REAL, 6, 37, PREDEFINED_REAL4, true},
    {MPI_TYPECLASS_REAL, 15, 307, PREDEFINED_REAL8, true},
    {MPI_TYPECLASS_REAL, LDBL_DIG, -LDBL_MIN_10_EXP, PREDEFINED_LONG_DOUBLE, false},
    {MPI_TYPECLASS_REAL, 33, 4931, PREDEFINED_REAL16, true},
    {MPI_TYPECLASS_COMPLEX, 6, 37, PREDEFINED_COMPLEX8, true},
    {MPI_TYPECLASS_COMPLEX, 15, 307, PREDEFINED_COMPLEX16, true},
    {MPI_TYPECLASS_COMPLEX, LDBL_DIG, -LDBL_MIN_10_EXP, PREDEFINED_C_LONG_DOUBLE_COMPLEX, false},
    {MPI_TYPECLASS_COMPLEX, 33, 4931, PREDEFINED_COMPLEX32, true},
};

/* The smallest that will do, or else NULL once the call is rejected. MPI_UNDEFINED, being negative, asks for
 * nothing. */
static const Kind *select_kind(Call *call, int typeclass, int precision, int range)
{
    const Kind *largest = KINDS;
    for (const Kind *kind = KINDS; kind < KINDS + G_N_ELEMENTS(KINDS); kind++) {
        if (kind->typeclass != typeclass)
            continue;
        if (precision <= kind->precision && range <= kind->range)
            return kind;
        largest = kind;
    }
    if (range > largest->range)
        call_reject(call, MPI_ERR_ARG, "r is %d; no such kind has a range above %d", range, largest->range);
    else
        call_reject(call, MPI_ERR_ARG, "p is %d; no such kind has a precision above %d", precision,
                    largest->precision);
    return NULL;
}

/* The program cannot free these types, so equal arguments give the same one. */
static void provide(Call *call, const Kind *kind, int combiner, Integers arguments, MPI_Datatype *newtype)
{
    struct PredefinedTypes *types = predefined_types_of(call->process);
    if (!types->fortran)
        types->fortran = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    g_autofree char *key =
        g_strdup_printf("%d %d %d", combiner, arguments.values[0], arguments.values[arguments.count - 1]);
    *newtype = g_hash_table_lookup(types->fortran, key);
    if (*newtype)
        return;
    Datatype *type =
        datatype_new(call, &(Ingredients){combiner, {arguments}, .predefined = kind->type}, newtype);
    type->element = kind->type;
    type->committed = type->permanent = true;
    handle_make_permanent(call, HANDLE_DATATYPE, type->handle);
    g_hash_table_insert(types->fortran, g_steal_pointer(&key), type->handle);
}

void mpi_type_create_f90_integer(Call *call, int range, MPI_Datatype *newtype)
{
    if (range == MPI_UNDEFINED) {
        call_reject(call, MPI_ERR_ARG, "r is MPI_UNDEFINED; an integer needs a range");
        return;
    }
    const Kind *kind = select_kind(call, MPI_TYPECLASS_INTEGER, 0, range);
    if (kind)
        provide(call, kind, MPI_COMBINER_F90_INTEGER, (Integers){&range, 1}, newtype);
}

static void create_floating(Call *call, int combiner, int typeclass, int precision, int range,
                            MPI_Datatype *newtype)
{
    if (precision == MPI_UNDEFINED && range == MPI_UNDEFINED) {
        call_reject(call, MPI_ERR_ARG, "p and r are both MPI_UNDEFINED; at least one must be given");
        return;
    }
    const int arguments[] = {precision, range};
    const Kind *kind = select_kind(call, typeclass, precision, range);
    if (kind)
        provide(call, kind, combiner, (Integers){arguments, 2}, newtype);
}

void mpi_type_create_f90_real(Call *call, int precision, int range, MPI_Datatype *newtype)
{
    create_floating(call, MPI_COMBINER_F90_REAL, MPI_TYPECLASS_REAL, precision, range, newtype);
}

void mpi_type_create_f90_complex(Call *call, int precision, int range, MPI_Datatype *newtype)
{
    create_floating(call, MPI_COMBINER_F90_COMPLEX, MPI_TYPECLASS_COMPLEX, precision, range, newtype);
}

void mpi_type_match_size(Call *call, int typeclass, int size, MPI_Datatype *datatype)
{
    bool known_class = false;
    for (const Kind *kind = KINDS; kind < KINDS + G_N_ELEMENTS(KINDS); kind++) {
        if (kind->typeclass != typeclass || !kind->named_by_size)
            continue;
        known_class = true;
        const Datatype *type = datatype_predefined(call->process, kind->type);
        if (datatype_size(type) == size) {
            *datatype = type->handle;
            return;
        }
    }
    if (known_class)
        call_reject(call, MPI_ERR_ARG, "size is %d; no type of that class has so many bytes", size);
    else
        call_reject(call, MPI_ERR_ARG, "typeclass is %d; it must be MPI_TYPECLASS_INTEGER, _REAL or _COMPLEX",
                    typeclass);
}
