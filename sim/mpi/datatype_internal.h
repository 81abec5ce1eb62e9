/* What the datatype and operation modules share. */
#pragma once

#include "sim/mpi/datatype.h"
#include "sim/type/counted.h"
#include "sim/type/layout.h"

/* How a type was made, as MPI_Type_get_contents tells it. It never changes. */
typedef struct {
    Counted counted;
    int combiner;
    int predefined; /* the PREDEFINED_ constant whose layout a permanent type has */
    int integer_count, address_count, part_count;
    int *integers;
    MPI_Aint *addresses;
    Datatype **parts; /* a predefined pair has its two fields here */
} Recipe;

/* Each gives a new reference, or NULL if the layout overflows. */
Layout *recipe_layout(const Recipe *recipe);
Layout *recipe_subarray_layout(const Recipe *recipe, Layout *element);
Layout *recipe_darray_layout(const Recipe *recipe, Layout *element);

/* Values of Datatype.element, beside the PREDEFINED_ constants. */
enum { ELEMENT_NONE = -1, ELEMENT_MIXED = -2 };

/* It belongs to one rank. Its handle, each type made from it and each operation under way hold a reference.
 */
struct Datatype {
    Counted counted;
    Layout *layout;
    Layout *external32; /* NULL until it is needed */
    Recipe *recipe;
    int element; /* the one predefined type that all its data has */
    MPI_Datatype handle;
    bool committed;
    bool permanent; /* predefined, be it named or from MPI_Type_create_f90_ */
    TypeId id;      /* 0 until it is needed */
    Attributes attributes;
    char name[MPI_MAX_OBJECT_NAME];
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Datatype, datatype_unref)

struct PredefinedTypes {
    Datatype *named[PREDEFINED_DATATYPES];
    GHashTable *fortran; /* by the arguments that select them */
};

struct PredefinedTypes *predefined_types_of(Process *process);

/* The rank's own instance, by its PREDEFINED_ constant. */
Datatype *datatype_predefined(Process *process, int index);

typedef struct {
    const int *values;
    int count;
} Integers;

/* A constructor's arguments, which its Recipe copies. The lists of integers are joined. */
typedef struct {
    int combiner;
    Integers integers[6];
    const MPI_Aint *addresses;
    int address_count;
    Datatype *const *parts;
    int part_count;
    int predefined;
} Ingredients;

/* Makes a type that *handle owns. If its layout overflows, it rejects the call and returns NULL. */
Datatype *datatype_new(Call *call, const Ingredients *ingredients, MPI_Datatype *handle);

/* A new type that *handle owns, and that differs from the original only in having no attributes. */
Datatype *datatype_clone(Call *call, const Datatype *original, MPI_Datatype *handle);

/* Ends the handle of a type that is not permanent, and drops its reference. */
void datatype_free_handle(Call *call, Datatype *type);

/* Where its data lie in a file of external32 data, as plain bytes; NULL if that overflows. The type keeps it.
 */
Layout *datatype_external32_layout(Datatype *type);

/* How many times the data of a recipe's part occurs in the type; 0 if it has none. */
int64_t datatype_part_copies(const Datatype *type, int part);

/* A new string: its name, or a short account of how it was made. It holds no address. */
char *datatype_description(const Datatype *type);

/* How MPI returns a count that an int cannot hold. */
static inline int int_or_undefined(int64_t count)
{
    return count <= INT_MAX ? (int)count : MPI_UNDEFINED;
}
