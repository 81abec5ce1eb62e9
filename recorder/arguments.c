#include "recorder/arguments.h"

#include "recorder/objects.h"
#include "recorder/support.h"
#include "recorder/table.h"
#include "recorder/writer.h"

/* ---- Constants ---- */

int64_t our_constant(Meaning meaning, int64_t value)
{
#define PAIR(meaning, name)             \
    {                                   \
        meaning, MPI_##name, OUR_##name \
    }
    static const struct {
        Meaning meaning;
        int theirs, ours;
    } PAIRS[] = {
        PAIR(RANK, ANY_SOURCE),
        PAIR(RANK, PROC_NULL),
        PAIR(RANK, ROOT),
        PAIR(TAG, ANY_TAG),
        PAIR(OPTIONAL, UNDEFINED),
        PAIR(SPLIT_TYPE, UNDEFINED),
        PAIR(SPLIT_TYPE, COMM_TYPE_SHARED),
        PAIR(ORDER, ORDER_C),
        PAIR(ORDER, ORDER_FORTRAN),
        PAIR(DISTRIBUTION, DISTRIBUTE_BLOCK),
        PAIR(DISTRIBUTION, DISTRIBUTE_CYCLIC),
        PAIR(DISTRIBUTION, DISTRIBUTE_NONE),
        PAIR(BLOCK_SIZE, DISTRIBUTE_DFLT_DARG),
        PAIR(TYPE_CLASS, TYPECLASS_REAL),
        PAIR(TYPE_CLASS, TYPECLASS_INTEGER),
        PAIR(TYPE_CLASS, TYPECLASS_COMPLEX),
    };
    if (meaning <= TAG && value >= 0) /* the usual case */
        return value;
    int64_t result = value;
    for (size_t i = 0; i < LENGTH_OF(PAIRS); i++) {
        if (PAIRS[i].meaning == meaning && PAIRS[i].theirs == value)
            return PAIRS[i].ours;
        if (PAIRS[i].meaning == meaning && PAIRS[i].ours == value) /* what is invalid must stay so */
            result = PAIRS[i].theirs;
    }
    return result;
}

int our_error_class(int code)
{
#define X(theirs, ours) {theirs, ours},
    static const int CLASSES[][2] = {ERROR_CLASSES(X)};
#undef X
    if (code == MPI_SUCCESS)
        return 0;
    int class = MPI_ERR_UNKNOWN;
    mpi.Error_class(code, &class);
    for (size_t i = 0; i < LENGTH_OF(CLASSES); i++)
        if (CLASSES[i][0] == class)
            return CLASSES[i][1];
    return OUR_ERR_UNKNOWN;
}

/* ---- Items ---- */

int argument_find(const Call *call, Meaning meaning, int start)
{
    for (int position = start; call->routine->parameters[position].meaning; position++)
        if (call->routine->parameters[position].meaning == meaning)
            return position;
    return -1;
}

int64_t argument_item(const Call *call, int position, size_t index)
{
    const Parameter parameter = call->routine->parameters[position];
    const Word word = call->words[position];
    const bool is_wide = parameter.meaning == AINT || parameter.meaning == BUFFER ||
                         parameter.meaning == PAYLOAD ||
                         (parameter.meaning == COUNT && call->routine->has_large_counts);
    if (parameter.passing == BY_VALUE)
        return is_wide ? word : (int)word;
    return is_wide ? ((const int64_t *)word)[index] : ((const int *)word)[index];
}

static int first_value(const Call *call, Meaning meaning)
{
    return (int)argument_item(call, argument_find(call, meaning, 0), 0);
}

/* ---- Lengths ---- */

static bool is_inter(MPI_Comm comm)
{
    int flag = false;
    mpi.Comm_test_inter(comm, &flag);
    return flag;
}

static int answer_of(int (*query)(MPI_Comm, int *), MPI_Comm comm)
{
    int answer = 0;
    query(comm, &answer);
    return answer;
}

bool argument_is_root(const Call *call)
{
    const MPI_Comm comm = first_value(call, COMM);
    return object_is_usable(COMM, comm) &&
           first_value(call, RANK) == (is_inter(comm) ? MPI_ROOT : answer_of(mpi.Comm_rank, comm));
}

static int count_peers(MPI_Comm comm)
{
    return answer_of(is_inter(comm) ? mpi.Comm_remote_size : mpi.Comm_size, comm);
}

static int count_dimensions(MPI_Comm comm)
{
    return answer_of(mpi.Topo_test, comm) == MPI_CART ? answer_of(mpi.Cartdim_get, comm) : 0;
}

static int count_neighbours(MPI_Comm comm, Length direction)
{
    int in = 0, out = 0, is_weighted;
    switch (answer_of(mpi.Topo_test, comm)) {
    case MPI_GRAPH:
        mpi.Graph_neighbors_count(comm, answer_of(mpi.Comm_rank, comm), &in);
        return in;
    case MPI_DIST_GRAPH:
        mpi.Dist_graph_neighbors_count(comm, &in, &out, &is_weighted);
        return direction == IN_NEIGHBOURS ? in : out;
    default:
        return 2 * count_dimensions(comm);
    }
}

static int length_by_communicator(const Call *call, Length length)
{
    const MPI_Comm comm = first_value(call, COMM);
    if (!object_is_usable(COMM, comm))
        return 0;
    switch (length) {
    case MEMBERS:
        return answer_of(mpi.Comm_size, comm);
    case PEERS:
        return count_peers(comm);
    case PEERS_OF_ROOT:
        return argument_is_root(call) ? count_peers(comm) : 0;
    case PEERS_UNLESS_IN_PLACE:
        return (void *)call->words[0] == MPI_IN_PLACE ? 0 : count_peers(comm);
    case DIMENSIONS:
        return count_dimensions(comm);
    default:
        return count_neighbours(comm, length);
    }
}

static size_t at_least_none(int64_t length)
{
    return length > 0 ? length : 0;
}

/* Both constructors of whole graphs count their nodes second. */
static int64_t count_edges(const Call *call, Length length)
{
    enum { NODES = 1, INDICES = 2, DEGREES = 3 };
    const int position = length == LAST_INDEX ? INDICES : DEGREES;
    const size_t nodes = call->words[position] ? at_least_none(argument_item(call, NODES, 0)) : 0;
    int64_t edges = 0;
    for (size_t i = 0; i < nodes; i++)
        edges = argument_item(call, position, i) + (length == LAST_INDEX ? 0 : edges);
    return edges;
}

/* It is asked only once MPI_Type_get_contents has succeeded. */
static int count_ingredients(const Call *call)
{
    int integers, addresses, datatypes = 0, combiner;
    mpi.Type_get_envelope(first_value(call, DATATYPE), &integers, &addresses, &datatypes, &combiner);
    return datatypes;
}

size_t argument_length(const Call *call, int position)
{
    const Parameter parameter = call->routine->parameters[position];
    if (parameter.passing != BY_VALUE && !call->words[position])
        return 0;
    if (parameter.length >= AT_FIRST)
        return at_least_none(argument_item(call, (int)parameter.length - AT_FIRST, 0)) *
               (parameter.meaning == RANGE ? 3 : 1);
    switch (parameter.length) {
    case SCALAR:
        return 1;
    case LAST_INDEX:
    case SUM_OF_DEGREES:
        return at_least_none(count_edges(call, parameter.length));
    case INGREDIENTS:
        return count_ingredients(call);
    default:
        return length_by_communicator(call, parameter.length);
    }
}

bool arguments_fit_int(const Call *call)
{
    for (int position = 0;
         call->routine->has_large_counts && (position = argument_find(call, COUNT, position)) >= 0;
         position++)
        for (size_t i = argument_length(call, position); i-- > 0;)
            if (argument_item(call, position, i) != (int)argument_item(call, position, i))
                return false;
    return true;
}

/* ---- Writing ---- */

static int64_t logged_item(Meaning meaning, int64_t item)
{
    if (is_handle(meaning))
        return object_id(object_find(meaning, (int)item));
    if (meaning == BUFFER || meaning == PAYLOAD)
        return (void *)item == MPI_IN_PLACE ? LOG_BUFFER_IN_PLACE : item;
    return meaning >= RANK ? our_constant(meaning, item) : item;
}

/* MPI_UNWEIGHTED is a variable of MPICH's. */
static bool is_unweighted(Word weights)
{
    static int *const *unweighted;
    unweighted = unweighted ? unweighted : library_find("MPI_UNWEIGHTED");
    return unweighted && (int *)weights == *unweighted;
}

static void write_argument(const Call *call, int position)
{
    const Parameter parameter = call->routine->parameters[position];
    const Word word = call->words[position];
    if (parameter.meaning == TEXT) {
        writer_text(word ? (const char *)word : "");
    } else if (parameter.meaning == WEIGHT && is_unweighted(word)) {
        WRITE_FIELD(LOG_UNWEIGHTED);
    } else {
        const bool is_given =
            parameter.meaning != SKIPPED && parameter.meaning < FLAG && parameter.passing != MADE;
        const size_t length = is_given ? argument_length(call, position) : 0;
        writer_field(length);
        for (size_t i = 0; i < length; i++)
            writer_item(logged_item(parameter.meaning, argument_item(call, position, i)));
    }
}

void arguments_write(const Call *call)
{
    for (int position = 0; call->routine->parameters[position].meaning; position++)
        write_argument(call, position);
}
