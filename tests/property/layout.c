/*
 * Types are built from the inside out. Each constructor places copies of a part at least one extent apart, so
 * no two elements overlap. Byte offsets are multiples of the alignment, so that no extent depends on how a
 * library pads.
 */
#include "layout.h"

enum { EAGER_LIMIT = 8192, MAX_DEPTH = 3, MAX_COPIES = 12 };

/*
 * Sent widest field first, so that every element is aligned once packed. MPICH 4.0, our reference, reports
 * truncation when it cuts a long message inside an element.
 */
typedef struct {
    int index;
    double weight;
    short tags[2];
} Record;

static const struct {
    const char *name;
    int size;
} units[UNIT_KINDS] = {
    [UNIT_BYTE] = {"byte", 1},
    [UNIT_SHORT] = {"short", sizeof(short)},
    [UNIT_INT] = {"int", sizeof(int)},
    [UNIT_DOUBLE] = {"double", sizeof(double)},
    [UNIT_RECORD] = {"record", sizeof(double) + sizeof(int) + sizeof(short[2])},
};

int random_length(Random *random, int unit_size)
{
    int at_limit = EAGER_LIMIT / unit_size;
    switch (random_below(random, 10)) {
    case 0:
        return 0;
    case 1:
    case 2:
        return at_limit + random_between(random, -1, 1);
    case 3:
        return MAX_COPIES * random_between(random, at_limit / MAX_COPIES + 1, 2 * at_limit / MAX_COPIES);
    default:
        return random_between(random, 1, 48);
    }
}

Signature random_signature(Random *random)
{
    Unit unit = random_below(random, UNIT_KINDS);
    return (Signature){unit, random_length(random, units[unit].size)};
}

const char *unit_name(Unit unit)
{
    return units[unit].name;
}

void release_type(MPI_Datatype type)
{
    int integers, addresses, types, combiner;
    MPI_Type_get_envelope(type, &integers, &addresses, &types, &combiner);
    if (combiner != MPI_COMBINER_NAMED)
        MPI_Type_free(&type);
}

Bounds bounds_of(MPI_Datatype type)
{
    Bounds bounds;
    MPI_Type_get_extent(type, &bounds.lower, &bounds.extent);
    return bounds;
}

/* Consumes `type`. */
static MPI_Datatype resize(MPI_Datatype type, MPI_Aint lower, MPI_Aint extent)
{
    MPI_Datatype resized;
    MPI_Type_create_resized(type, lower, extent, &resized);
    release_type(type);
    return resized;
}

static MPI_Datatype unit_type(Unit unit)
{
    const MPI_Datatype basic[] = {
        [UNIT_BYTE] = MPI_BYTE, [UNIT_SHORT] = MPI_SHORT, [UNIT_INT] = MPI_INT, [UNIT_DOUBLE] = MPI_DOUBLE};
    if (unit != UNIT_RECORD)
        return basic[unit];
    const MPI_Aint offsets[] = {offsetof(Record, weight), offsetof(Record, index), offsetof(Record, tags)};
    MPI_Datatype record;
    MPI_Type_create_struct(3, (int[]){1, 1, 2}, offsets, (MPI_Datatype[]){MPI_DOUBLE, MPI_INT, MPI_SHORT},
                           &record);
    return resize(record, 0, sizeof(Record));
}

/* Makes a new type that holds exactly `copies` of `part`. */
typedef MPI_Datatype Constructor(Random *random, int copies, MPI_Datatype part);

static MPI_Datatype contiguous(Random *random, int copies, MPI_Datatype part)
{
    MPI_Datatype type;
    if (copies == 1 && random_one_in(random, 2))
        MPI_Type_dup(part, &type);
    else
        MPI_Type_contiguous(copies, part, &type);
    return type;
}

static MPI_Datatype padded(Random *random, int copies, MPI_Datatype part)
{
    MPI_Datatype type = contiguous(random, copies, part);
    Bounds bounds = bounds_of(type);
    MPI_Aint before = sizeof(double) * random_below(random, 2);
    MPI_Aint after = sizeof(double) * random_below(random, 2);
    return resize(type, bounds.lower - before, before + bounds.extent + after);
}

static MPI_Datatype strided(Random *random, int copies, MPI_Datatype part)
{
    MPI_Datatype type;
    int blocks = random_divisor(random, copies, MAX_COPIES), length = copies / blocks;
    int stride = length + random_below(random, 3);
    if (random_one_in(random, 3))
        stride = -stride;
    if (random_one_in(random, 2))
        MPI_Type_vector(blocks, length, stride, part, &type);
    else
        MPI_Type_create_hvector(blocks, length, stride * bounds_of(part).extent, part, &type);
    return type;
}

typedef struct {
    int count, lengths[MAX_COPIES], displacements[MAX_COPIES];
    MPI_Aint offsets[MAX_COPIES];
} Blocks;

static void scatter_blocks(Random *random, Blocks *blocks, MPI_Aint extent)
{
    int order[MAX_COPIES], position = random_between(random, -2, 1);
    random_permutation(random, order, blocks->count);
    for (int i = 0; i < blocks->count; i++) {
        int block = order[i];
        blocks->displacements[block] = position;
        blocks->offsets[block] = position * extent;
        position += blocks->lengths[block] + random_below(random, 2);
    }
}

static MPI_Datatype equal_blocks(Random *random, int copies, MPI_Datatype part)
{
    MPI_Datatype type;
    Blocks blocks = {.count = random_divisor(random, copies, MAX_COPIES)};
    int length = copies / blocks.count;
    for (int i = 0; i < blocks.count; i++)
        blocks.lengths[i] = length;
    scatter_blocks(random, &blocks, bounds_of(part).extent);
    if (random_one_in(random, 2))
        MPI_Type_create_indexed_block(blocks.count, length, blocks.displacements, part, &type);
    else
        MPI_Type_create_hindexed_block(blocks.count, length, blocks.offsets, part, &type);
    return type;
}

/* Some of the blocks may be empty. */
static MPI_Datatype unequal_blocks(Random *random, int copies, MPI_Datatype part)
{
    MPI_Datatype type;
    Blocks blocks = {.count = random_between(random, 1, 4)};
    for (int i = 0; i < copies; i++)
        blocks.lengths[random_below(random, blocks.count)]++;
    scatter_blocks(random, &blocks, bounds_of(part).extent);
    if (random_one_in(random, 2))
        MPI_Type_indexed(blocks.count, blocks.lengths, blocks.displacements, part, &type);
    else
        MPI_Type_create_hindexed(blocks.count, blocks.lengths, blocks.offsets, part, &type);
    return type;
}

/* The array constructors set the lower bound to 0, so their part must start there to stay inside. */
static MPI_Datatype starting_at_zero(MPI_Datatype part)
{
    MPI_Datatype shifted;
    MPI_Type_create_hindexed_block(1, 1, (MPI_Aint[]){-bounds_of(part).lower}, part, &shifted);
    return shifted;
}

static int random_order(Random *random)
{
    return random_one_in(random, 2) ? MPI_ORDER_C : MPI_ORDER_FORTRAN;
}

static MPI_Datatype subarray(Random *random, int copies, MPI_Datatype part)
{
    MPI_Datatype type, element = starting_at_zero(part);
    int rows = random_divisor(random, copies, MAX_COPIES);
    int subsizes[] = {rows, copies / rows}, sizes[2], starts[2];
    for (int axis = 0; axis < 2; axis++) {
        int margin = random_below(random, 2);
        sizes[axis] = subsizes[axis] + margin;
        starts[axis] = random_between(random, 0, margin);
    }
    MPI_Type_create_subarray(2, sizes, subsizes, starts, random_order(random), element, &type);
    MPI_Type_free(&element);
    return type;
}

/* One of two processes' equal shares of a matrix. */
static MPI_Datatype darray(Random *random, int copies, MPI_Datatype part)
{
    MPI_Datatype type, element = starting_at_zero(part);
    int rows = random_divisor(random, copies, MAX_COPIES), process = random_below(random, 2);
    int distributions[] = {MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_NONE};
    int block_sizes[] = {MPI_DISTRIBUTE_DFLT_DARG, MPI_DISTRIBUTE_DFLT_DARG};
    if (random_one_in(random, 2)) {
        distributions[0] = MPI_DISTRIBUTE_CYCLIC;
        block_sizes[0] = random_divisor(random, rows, 3);
    }
    MPI_Type_create_darray(2, process, 2, (int[]){2 * rows, copies / rows}, distributions, block_sizes,
                           (int[]){2, 1}, random_order(random), element, &type);
    MPI_Type_free(&element);
    return type;
}

static MPI_Datatype random_type(Random *random, Signature signature, int depth);

/* Two unlike parts. Libraries disagree on a struct's bounds when only one part was resized, so we set them.
 */
static MPI_Datatype random_struct(Random *random, Signature signature, int depth)
{
    int head = random_between(random, 1, signature.length - 1), lengths[] = {head, signature.length - head};
    int lowest = random_below(random, 2);
    MPI_Datatype type, parts[2];
    MPI_Aint offsets[2], end = 0;
    for (int placed = 0; placed < 2; placed++) {
        int i = (lowest + placed) % 2;
        parts[i] = random_type(random, (Signature){signature.unit, lengths[i]}, depth - 1);
        Bounds bounds = bounds_of(parts[i]);
        offsets[i] = end - bounds.lower;
        end += bounds.extent;
    }
    MPI_Type_create_struct(2, (int[]){1, 1}, offsets, parts, &type);
    release_type(parts[0]);
    release_type(parts[1]);
    return resize(type, 0, end);
}

static MPI_Datatype random_type(Random *random, Signature signature, int depth)
{
    static Constructor *const constructors[] = {contiguous,     padded,   strided, equal_blocks,
                                                unequal_blocks, subarray, darray};
    if (depth == 0)
        return unit_type(signature.unit);
    if (depth > 1 && signature.length > 1 && random_one_in(random, 4))
        return random_struct(random, signature, depth);

    int copies = depth == 1 ? signature.length : random_divisor(random, signature.length, MAX_COPIES);
    signature.length /= copies;
    MPI_Datatype part = random_type(random, signature, depth - 1);
    Constructor *construct = PICK(random, constructors);
    MPI_Datatype type = construct(random, copies, part);
    release_type(part);
    return type;
}

Layout random_layout(Random *random, Signature signature)
{
    int depth = random_between(random, 0, MAX_DEPTH);
    Layout layout = {.count = signature.length};
    if (depth > 0 && signature.length > 0 && !random_one_in(random, 4))
        layout.count = random_divisor(random, signature.length, 3);
    signature.length = layout.count > 0 ? signature.length / layout.count : 1;
    layout.type = random_type(random, signature, depth);
    MPI_Type_commit(&layout.type);
    return layout;
}
