/*
 * The collectives that move data, blocking and nonblocking. Each runs with empty, small and large blocks,
 * with and without MPI_IN_PLACE. One side always uses plain ints and the other a type with gaps.
 * ranks: 1 2 5
 */
#include "expect.h"

enum { CAPACITY = 2 * MAX_RANKS * (LARGE + 1), EVERYONE = MAX_RANKS };

/* One block for each peer, described as the collectives take it. */
typedef struct {
    int values[CAPACITY];
    int spacing; /* ints from one item to the next */
    MPI_Datatype type;
    int counts[MAX_RANKS], displacements[MAX_RANKS];
} Blocks;

static Blocks plain, spaced;

/* The variant under test. */
static int block, root;
static bool in_place;

/* Block lengths for a pair of ranks. They are symmetric, as the in-place exchanges require. */
typedef int Length(int one, int other);

static int equal_length(int one, int other)
{
    (void)one, (void)other;
    return block;
}

static int varied_length(int one, int other)
{
    return block * ((one + other + 1) % 3) / 2;
}

static int first_value(int sender, int receiver)
{
    return 10000 * (sender * (EVERYONE + 1) + receiver);
}

/* Clears the blocks and sizes them for `owner`. Varied blocks lie in reverse order, with holes between. */
static void lay_out(Blocks *blocks, Length *length, int owner)
{
    for (int peer = 0; peer < ranks; peer++) {
        blocks->counts[peer] = length(owner, peer);
        blocks->displacements[peer] =
            length == equal_length ? peer * block : (ranks - 1 - peer) * (block + 1);
    }
    fill_untouched(blocks->values, blocks->spacing * ranks * (block + 1));
}

static int *block_of(Blocks *blocks, int peer)
{
    return &blocks->values[blocks->spacing * blocks->displacements[peer]];
}

static void write_block(Blocks *blocks, int peer, int first)
{
    for (int i = 0; i < blocks->counts[peer]; i++)
        block_of(blocks, peer)[blocks->spacing * i] = first + i;
}

/* Erases what it has checked, so that expect_nothing_else can find stray writes. */
static void take_block(Blocks *blocks, int peer, int first)
{
    for (int i = 0; i < blocks->counts[peer]; i++) {
        int *item = &block_of(blocks, peer)[blocks->spacing * i];
        EXPECT_EQ(*item, first + i);
        *item = UNTOUCHED;
    }
}

static void expect_nothing_else(const Blocks *blocks)
{
    for (int i = 0; i < blocks->spacing * ranks * (block + 1); i++)
        EXPECT_EQ(blocks->values[i], UNTOUCHED);
}

static void expect_block_from_each(int receiver)
{
    for (int peer = 0; peer < ranks; peer++)
        take_block(&spaced, peer, first_value(peer, receiver));
    expect_nothing_else(&spaced);
}

/* A buffer argument in all its forms. Whatever is not significant stays null. */
typedef struct {
    void *address;
    int count;
    MPI_Datatype type;
    const int *counts, *displacements;
} Argument;

static Argument only_address(void *address)
{
    return (Argument){.address = address, .type = MPI_DATATYPE_NULL};
}

static Argument all_of(Blocks *blocks)
{
    return (Argument){blocks->values, block, blocks->type, blocks->counts, blocks->displacements};
}

static Argument at_root(Blocks *blocks)
{
    return rank == root ? all_of(blocks) : only_address(NULL);
}

static Argument own_plain_block(bool stays_in_place)
{
    if (stays_in_place)
        return only_address(MPI_IN_PLACE);
    return (Argument){.address = block_of(&plain, rank), .count = plain.counts[rank], .type = plain.type};
}

static void lay_out_both(Length *length, int owner)
{
    lay_out(&plain, length, owner);
    lay_out(&spaced, length, owner);
}

static Argument prepare_contribution(Length *length, int receiver, bool stays_in_place)
{
    lay_out_both(length, receiver);
    write_block(stays_in_place ? &spaced : &plain, rank, first_value(rank, receiver));
    return own_plain_block(stays_in_place);
}

static Argument prepare_exchange(Length *length)
{
    lay_out_both(length, rank);
    for (int peer = 0; peer < ranks; peer++)
        write_block(in_place ? &spaced : &plain, peer, first_value(rank, peer));
    return in_place ? only_address(MPI_IN_PLACE) : all_of(&plain);
}

/* Broadcast has no in-place form, so that flag chooses instead which side has the gaps. */
static void check_broadcast(void)
{
    Blocks *own = (rank == root) == in_place ? &spaced : &plain;
    lay_out(own, equal_length, root);
    if (rank == root)
        write_block(own, 0, first_value(root, EVERYONE));
    COLLECTIVE(MPI_Bcast, MPI_Ibcast, own->values, block, own->type, root, MPI_COMM_WORLD);
    take_block(own, 0, first_value(root, EVERYONE));
    expect_nothing_else(own);
}

static void check_gather(Length *length)
{
    Argument from = prepare_contribution(length, root, in_place && rank == root), to = at_root(&spaced);
    if (length == equal_length)
        COLLECTIVE(MPI_Gather, MPI_Igather, from.address, from.count, from.type, to.address, to.count,
                   to.type, root, MPI_COMM_WORLD);
    else
        COLLECTIVE(MPI_Gatherv, MPI_Igatherv, from.address, from.count, from.type, to.address, to.counts,
                   to.displacements, to.type, root, MPI_COMM_WORLD);
    if (rank == root)
        expect_block_from_each(root);
}

static void check_scatter(Length *length)
{
    bool stays_in_place = in_place && rank == root;
    lay_out_both(length, root);
    for (int peer = 0; rank == root && peer < ranks; peer++)
        write_block(&spaced, peer, first_value(root, peer));
    Argument from = at_root(&spaced), to = own_plain_block(stays_in_place);
    if (length == equal_length)
        COLLECTIVE(MPI_Scatter, MPI_Iscatter, from.address, from.count, from.type, to.address, to.count,
                   to.type, root, MPI_COMM_WORLD);
    else
        COLLECTIVE(MPI_Scatterv, MPI_Iscatterv, from.address, from.counts, from.displacements, from.type,
                   to.address, to.count, to.type, root, MPI_COMM_WORLD);
    take_block(stays_in_place ? &spaced : &plain, rank, first_value(root, rank));
    expect_nothing_else(&plain);
}

static void check_allgather(Length *length)
{
    Argument from = prepare_contribution(length, EVERYONE, in_place), to = all_of(&spaced);
    if (length == equal_length)
        COLLECTIVE(MPI_Allgather, MPI_Iallgather, from.address, from.count, from.type, to.address, to.count,
                   to.type, MPI_COMM_WORLD);
    else
        COLLECTIVE(MPI_Allgatherv, MPI_Iallgatherv, from.address, from.count, from.type, to.address,
                   to.counts, to.displacements, to.type, MPI_COMM_WORLD);
    expect_block_from_each(EVERYONE);
}

static void check_alltoall(Length *length)
{
    Argument from = prepare_exchange(length), to = all_of(&spaced);
    if (length == equal_length)
        COLLECTIVE(MPI_Alltoall, MPI_Ialltoall, from.address, from.count, from.type, to.address, to.count,
                   to.type, MPI_COMM_WORLD);
    else
        COLLECTIVE(MPI_Alltoallv, MPI_Ialltoallv, from.address, from.counts, from.displacements, from.type,
                   to.address, to.counts, to.displacements, to.type, MPI_COMM_WORLD);
    expect_block_from_each(rank);
}

/* Each incoming block is one item of a type of its own. */
static void check_alltoallw(void)
{
    if (UNDER_MPICH && in_place && collective_form != BLOCKING) /* it mixes up the peers' types */
        return;
    int from_offsets[MAX_RANKS], to_offsets[MAX_RANKS], ones[MAX_RANKS];
    MPI_Datatype from_types[MAX_RANKS], to_types[MAX_RANKS];
    Argument from = prepare_exchange(varied_length);
    for (int peer = 0; peer < ranks; peer++) {
        from_offsets[peer] = plain.displacements[peer] * (int)sizeof(int);
        from_types[peer] = MPI_INT;
        to_offsets[peer] = from_offsets[peer] * spaced.spacing;
        to_types[peer] = every_other_int(spaced.counts[peer]);
        ones[peer] = 1;
    }
    COLLECTIVE(MPI_Alltoallw, MPI_Ialltoallw, from.address, from.counts, in_place ? NULL : from_offsets,
               in_place ? NULL : from_types, spaced.values, ones, to_offsets, to_types, MPI_COMM_WORLD);
    expect_block_from_each(rank);
    for (int peer = 0; peer < ranks; peer++)
        MPI_Type_free(&to_types[peer]);
}

static void check_every_collective(void)
{
    Length *const lengths[] = {equal_length, varied_length};
    COLLECTIVE(MPI_Barrier, MPI_Ibarrier, MPI_COMM_WORLD);
    check_broadcast();
    for (int i = 0; i < LENGTH(lengths); i++) {
        check_gather(lengths[i]);
        check_scatter(lengths[i]);
        check_allgather(lengths[i]);
        check_alltoall(lengths[i]);
    }
    check_alltoallw();
}

static void every_variant(void)
{
    const int blocks[] = {3, 0, LARGE};
    plain.spacing = 1;
    plain.type = MPI_INT;
    spaced.spacing = 2;
    spaced.type = every_other_int(1);
    for (int variant = 0; variant < 2 * LENGTH(blocks); variant++) {
        block = blocks[variant / 2];
        in_place = variant % 2;
        root = (variant + 1) % ranks;
        check_every_collective();
    }
    MPI_Type_free(&spaced.type);
}

int main(void)
{
    return RUN_COLLECTIVE_TESTS(every_variant);
}
