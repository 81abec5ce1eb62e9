/* Datatypes in words. Arguments in bytes are left out, as they may be addresses, which differ between runs.
 */
#include "sim/base/text.h"
#include "sim/mpi/datatype_internal.h"

#include <inttypes.h>

/* Past this length the rest is "...", which also bounds the recursion. */
enum { LONG_ENOUGH = 60 };

static const char *const CONSTRUCTORS[] = {
    [MPI_COMBINER_DUP] = "dup",
    [MPI_COMBINER_CONTIGUOUS] = "contiguous",
    [MPI_COMBINER_VECTOR] = "vector",
    [MPI_COMBINER_HVECTOR] = "hvector",
    [MPI_COMBINER_INDEXED] = "indexed",
    [MPI_COMBINER_HINDEXED] = "hindexed",
    [MPI_COMBINER_INDEXED_BLOCK] = "indexed_block",
    [MPI_COMBINER_HINDEXED_BLOCK] = "hindexed_block",
    [MPI_COMBINER_STRUCT] = "struct",
    [MPI_COMBINER_SUBARRAY] = "subarray",
    [MPI_COMBINER_DARRAY] = "darray",
    [MPI_COMBINER_F90_REAL] = "f90_real",
    [MPI_COMBINER_F90_COMPLEX] = "f90_complex",
    [MPI_COMBINER_F90_INTEGER] = "f90_integer",
    [MPI_COMBINER_RESIZED] = "resized",
};

static void append_type(GString *text, const Datatype *type);

/* Starts a list's next item. False if the list has been cut short instead. */
static bool start_item(GString *text, int index, const char *separator)
{
    if (index > 0)
        g_string_append(text, separator);
    if (text->len < LONG_ENOUGH)
        return true;
    g_string_append(text, "...");
    return false;
}

static void append_integers(GString *text, const int *values, int count, const char *separator)
{
    for (int i = 0; i < count && start_item(text, i, separator); i++)
        g_string_append_printf(text, "%d", values[i]);
}

static void append_precision_and_range(GString *text, int precision, int range)
{
    if (precision != MPI_UNDEFINED)
        g_string_append_printf(text, "p=%d%s", precision, range != MPI_UNDEFINED ? ", " : "");
    if (range != MPI_UNDEFINED)
        g_string_append_printf(text, "r=%d", range);
}

static void append_shape(GString *text, const Recipe *recipe)
{
    const int *integers = recipe->integers;
    switch (recipe->combiner) {
    case MPI_COMBINER_INDEXED:
    case MPI_COMBINER_HINDEXED:
        g_string_append_printf(text, "%d block%s", integers[0], plural(integers[0]));
        break;
    case MPI_COMBINER_HVECTOR:
    case MPI_COMBINER_INDEXED_BLOCK:
    case MPI_COMBINER_HINDEXED_BLOCK:
        g_string_append_printf(text, "%d block%s of %d", integers[0], plural(integers[0]), integers[1]);
        break;
    case MPI_COMBINER_SUBARRAY:
        append_integers(text, integers + 1 + integers[0], integers[0], "x");
        g_string_append(text, " of ");
        append_integers(text, integers + 1, integers[0], "x");
        break;
    case MPI_COMBINER_DARRAY:
        g_string_append_printf(text, "rank %d's share of ", integers[1]);
        append_integers(text, integers + 3, integers[2], "x");
        break;
    case MPI_COMBINER_F90_REAL:
    case MPI_COMBINER_F90_COMPLEX:
        append_precision_and_range(text, integers[0], integers[1]);
        break;
    default:
        append_integers(text, integers, recipe->integer_count, ", ");
    }
}

static void append_arguments(GString *text, const Recipe *recipe)
{
    const bool is_struct = recipe->combiner == MPI_COMBINER_STRUCT;
    const bool has_shape = !is_struct && recipe->integer_count > 0;
    if (has_shape)
        append_shape(text, recipe);
    for (int i = 0; i < recipe->part_count && start_item(text, has_shape + i, ", "); i++) {
        if (is_struct && recipe->integers[1 + i] != 1)
            g_string_append_printf(text, "%d x ", recipe->integers[1 + i]);
        append_type(text, recipe->parts[i]);
    }
}

static void append_type(GString *text, const Datatype *type)
{
    if (type->name[0]) {
        g_string_append(text, type->name);
    } else if (type->recipe->combiner == MPI_COMBINER_NAMED) {
        g_string_append(text, handle_predefined(HANDLE_DATATYPE, type->handle)->name);
    } else {
        g_string_append_printf(text, "%s(", CONSTRUCTORS[type->recipe->combiner]);
        append_arguments(text, type->recipe);
        g_string_append_c(text, ')');
    }
}

char *datatype_description(const Datatype *type)
{
    GString *text = g_string_new(NULL);
    append_type(text, type);
    return g_string_free(text, false);
}

char *buffer_phrase(Buffer buffer)
{
    g_autofree char *type = datatype_description(buffer.type);
    return g_strdup_printf("%" PRId64 " x %s", buffer.count, type);
}
