/* Calls each collective from each root and checks every value. With an argument, the operation commutes. */
#include <assert.h>
#include <mpi.h>
#include <stdbool.h>

enum { MOST_RANKS = 16, COUNT = 37, ALL = MOST_RANKS * COUNT };

/* The map x -> scale * x + shift. Composing these is associative and does not commute. */
typedef struct {
    unsigned scale, shift;
} Map;

static int rank, size;
static bool commutes;
static MPI_Datatype map;
static MPI_Op composition;
static Map mine[ALL], result[ALL];

static Map compose(Map left, Map right)
{
    return (Map){left.scale * right.scale, left.shift * (commutes ? 1 : right.scale) + right.shift};
}

static void compose_all(void *left, void *right, int *count, MPI_Datatype *type)
{
    assert(*type == map);
    for (int i = 0; i < *count; i++)
        ((Map *)right)[i] = compose(((Map *)left)[i], ((Map *)right)[i]);
}

static Map element(int owner, int index)
{
    const unsigned mixed = (unsigned)(owner * ALL + index + 1) * 2654435761U;
    return (Map){mixed >> 7 | 1, mixed};
}

/* A block of the result must combine one block of each rank from `first` to `last`. It is wiped afterwards.
 */
static void expect(int block, int first, int last, int their_block)
{
    for (int i = 0; i < COUNT; i++) {
        Map wanted = element(first, their_block * COUNT + i), *found = &result[block * COUNT + i];
        for (int owner = first + 1; owner <= last; owner++)
            wanted = compose(wanted, element(owner, their_block * COUNT + i));
        assert(found->scale == wanted.scale && found->shift == wanted.shift);
        *found = (Map){0};
    }
}

static void expect_from_each(int their_block)
{
    for (int owner = 0; owner < size; owner++)
        expect(owner, owner, owner, their_block);
}

static void call_rooted(int root)
{
    /* The two sides cut the same bytes into different elements. */
    if (rank == root) {
        MPI_Bcast(mine, 2 * COUNT, MPI_UNSIGNED, root, MPI_COMM_WORLD);
    } else {
        MPI_Bcast(result, COUNT, map, root, MPI_COMM_WORLD);
        expect(0, root, root, 0);
    }
    MPI_Scatter(mine, COUNT, map, result, COUNT, map, root, MPI_COMM_WORLD);
    expect(0, root, root, rank);
    MPI_Gather(mine, COUNT, map, result, COUNT, map, root, MPI_COMM_WORLD);
    if (rank == root)
        expect_from_each(0);
    MPI_Reduce(mine, result, COUNT, map, composition, root, MPI_COMM_WORLD);
    if (rank == root)
        expect(0, 0, size - 1, 0);
}

static void call_the_rest(void)
{
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Allgather(mine, COUNT, map, result, COUNT, map, MPI_COMM_WORLD);
    expect_from_each(0);
    MPI_Alltoall(mine, COUNT, map, result, COUNT, map, MPI_COMM_WORLD);
    expect_from_each(rank);
    MPI_Allreduce(mine, result, COUNT, map, composition, MPI_COMM_WORLD);
    expect(0, 0, size - 1, 0);
    MPI_Reduce_scatter_block(mine, result, COUNT, map, composition, MPI_COMM_WORLD);
    expect(0, 0, size - 1, rank);
    MPI_Scan(mine, result, COUNT, map, composition, MPI_COMM_WORLD);
    expect(0, 0, rank, 0);
    MPI_Exscan(mine, result, COUNT, map, composition, MPI_COMM_WORLD);
    if (rank > 0)
        expect(0, 0, rank - 1, 0);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    assert(size <= MOST_RANKS);
    commutes = argc > 1;
    MPI_Type_contiguous(2, MPI_UNSIGNED, &map);
    MPI_Type_commit(&map);
    MPI_Op_create(compose_all, commutes, &composition);
    for (int i = 0; i < ALL; i++)
        mine[i] = element(rank, i);

    for (int root = 0; root < size; root++)
        call_rooted(root);
    call_the_rest();
    MPI_Op_free(&composition);
    MPI_Type_free(&map);
    return MPI_Finalize();
}
