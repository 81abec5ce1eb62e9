#include "sim/mpi/collective_memory.h"

#include "sim/memory/late_sends.h"
#include "sim/mpi/comm.h"
#include "sim/mpi/datatype_internal.h"
#include "sim/mpi/topology.h"
#include "sim/race/local.h"

#include <string.h>

/* NULL unless each block is for a neighbour. A block beyond a grid's border is left alone. */
static const int32_t *peers_of(const Neighbours *neighbours, CollectiveKind kind, Area area)
{
    if (!neighbours || (area == AREA_INPUT && kind == COLL_NEIGHBOR_ALLGATHER))
        return NULL;
    return area == AREA_INPUT ? neighbours->destinations : neighbours->sources;
}

/* In place, one side lies within the other: a reduction's result within its input, or else the reverse. */
static bool has_both_in_one(const Collective *collective)
{
    return collective->in_place && collective->receive.count;
}

/* ---- Lending ---- */

enum { ARGUMENTS_PER_SIDE = 4, MOST_ARGUMENTS = 2 * ARGUMENTS_PER_SIDE };

typedef struct {
    Call *call;
    const Collective *collective;
    const Neighbours *neighbours;
    int count;
    Lent arguments[MOST_ARGUMENTS];
    Buffer single[MOST_ARGUMENTS];
    Buffer *blocks[AREAS];
} Lending;

static void lend_one(Lending *lending, Use use, Buffer buffer)
{
    lending->single[lending->count] = buffer;
    lending->arguments[lending->count] = (Lent){use, &lending->single[lending->count], 1};
    lending->count++;
}

static void lend_array(Lending *lending, Use use, const char *name, const void *array, int length, int type)
{
    if (array)
        lend_one(lending, use,
                 (Buffer){(uintptr_t)array, length, datatype_predefined(lending->call->process, type),
                          .name = name});
}

static void lend_arrays(Lending *lending, const Side *side, Area area)
{
    if (!side->names)
        return;
    const VariedBlocks *given = &side->given;
    const CollectiveKind kind = lending->collective->kind;
    const bool has_two = kind == COLL_ALLTOALL || kind == COLL_NEIGHBOR_ALLTOALL;
    const char *displacements = !has_two ? "displs" : area == AREA_INPUT ? "sdispls" : "rdispls";
    lend_array(lending, USE_NUMBERS, side->names->counts, given->counts, side->count, PREDEFINED_INT);
    lend_array(lending, USE_NUMBERS, displacements, given->displacements, side->count, PREDEFINED_INT);
    lend_array(lending, USE_NUMBERS, displacements, given->offsets, side->count, PREDEFINED_AINT);
    lend_array(lending, USE_TYPES, side->names->types, given->types, side->count,
               lending->call->from_fortran ? PREDEFINED_INT : PREDEFINED_AINT);
}

static void lend_side(Lending *lending, const Side *side, Area area, Use use)
{
    const int32_t *peers = peers_of(lending->neighbours, lending->collective->kind, area);
    if (!side->count)
        return;
    if (peers) {
        Buffer *blocks = lending->blocks[area] = g_new(Buffer, side->count);
        for (int i = 0; i < side->count; i++) {
            blocks[i] = side_block(side, i);
            blocks[i].count *= peers[i] != NULL_RANK;
        }
        lending->arguments[lending->count++] = (Lent){use, blocks, side->count};
    } else if (side->varied) {
        lending->arguments[lending->count++] = (Lent){use, side->varied, side->count};
    } else {
        lend_one(lending, use, side_whole(side));
    }
    if (CALL_TRAITS[lending->call->id].form == FORM_NONBLOCKING)
        lend_arrays(lending, side, area);
}

Loan *collective_lend(Call *call, const Comm *comm, const TransferInfo *operation,
                      const Collective *collective)
{
    Lending lending;
    lending.call = call;
    lending.collective = collective;
    lending.neighbours = collective->flow == FLOW_NEIGHBOURS ? comm->topology->neighbours : NULL;
    lending.count = 0;
    lending.blocks[AREA_INPUT] = lending.blocks[AREA_OUTPUT] = NULL;

    const bool is_nested = has_both_in_one(collective);
    if (!is_nested || collective->op)
        lend_side(&lending, &collective->send, AREA_INPUT, is_nested ? USE_RECEIVE : USE_SEND);
    if (!is_nested || !collective->op)
        lend_side(&lending, &collective->receive, AREA_OUTPUT, USE_RECEIVE);
    Loan *loan = lending.count ? loan_open(call, operation, lending.arguments, lending.count) : NULL;
    g_free(lending.blocks[AREA_INPUT]);
    g_free(lending.blocks[AREA_OUTPUT]);
    return loan;
}

Loan *collective_lend_arrays(Call *call, const TransferInfo *operation, const Collective *collective)
{
    Lending lending = {.call = call, .collective = collective};
    lend_arrays(&lending, &collective->send, AREA_INPUT);
    lend_arrays(&lending, &collective->receive, AREA_OUTPUT);
    return lending.count ? loan_open(call, operation, lending.arguments, lending.count) : NULL;
}

/* ---- Moving ---- */

static bool holds_arrays(const Loan *loan, const VariedBlocks *given)
{
    const void *const arrays[] = {given->counts, given->displacements, given->offsets, given->types};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        if (arrays[i] && !loan_holds(loan, (uintptr_t)arrays[i]))
            return false;
    return true;
}

static bool holds_buffer(const Loan *loan, Use use)
{
    FOR_EACH_REGION(region, loan)
        if (region->has_ended && region->use == use)
            return false;
    return true;
}

/* Where a real library would go on to crash, the block is lost instead: it never leaves the memory that the
 * call first named. */
static Buffer late_block(const Side *side, int index, Footprint *lent)
{
    const Buffer first = side_block(side, index);
    Buffer block = side_block_now(side, index);
    if (block.address == first.address)
        return block;
    const Span bounds = footprint_of(&block, 1).bounds;
    if (block.section.shape || !lent->is_solid || bounds.low < lent->bounds.low ||
        bounds.high > lent->bounds.high)
        block.count = 0;
    return block;
}

void collective_move(const Collective *collective, const Problem *problem, const Loan *loan, Area area,
                     unsigned char *packed, MoveDirection direction)
{
    const Side *side = area == AREA_INPUT ? &collective->send : &collective->receive;
    const int32_t *peers = peers_of(problem->neighbours, problem->kind, area);
    const bool is_late = loan && loan->is_late, rereads = is_late && side->names;
    const Use use = area == AREA_OUTPUT || has_both_in_one(collective) ? USE_RECEIVE : USE_SEND;
    if (is_late && direction == MOVE_PACK)
        memset(packed, ENDED_STORAGE_BYTE, (size_t)problem_area(problem, area).length);
    if ((is_late && direction == MOVE_PACK && !holds_buffer(loan, use)) ||
        (rereads && !holds_arrays(loan, &side->given)))
        return;

    const bool is_one_piece = !peers && !side->varied && side->count;
    Footprint lent = footprint_of(side->varied, rereads ? side->count : 0);
    for (int i = 0; i < (is_one_piece ? 1 : side->count); i++) {
        const Buffer named = is_one_piece ? side_whole(side) : side_block(side, i);
        const Buffer block = rereads ? late_block(side, i, &lent) : named;
        if (peers && peers[i] == NULL_RANK)
            continue;
        unsigned char *place = peers ? packed + problem_block(problem, area, i).offset : packed;
        if (direction == MOVE_PACK)
            buffer_pack(block, place);
        else
            buffer_unpack(block, place, buffer_bytes(block));
        race_note_buffer(&block, INT64_MAX, direction == MOVE_PACK ? MANNER_LOAD : MANNER_STORE, loan);
        packed += peers ? 0 : buffer_bytes(named);
    }
}
