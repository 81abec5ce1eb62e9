/* The reducing collectives. Operands are small integers, so every order of evaluation gives the same bits. */
#include "operations.h"

#include <string.h>

typedef struct {
    const char *name;
    MPI_Op op;
    MPI_Datatype type;
    int lowest, highest; /* of the operands */
} Arithmetic;

typedef struct {
    Arithmetic arithmetic;
    int count;
    bool in_place;
} Plan;

typedef struct {
    const void *source;
    void *result;
} Operands;

/* The map x -> scale * x + offset, modulo 2^32. Composing maps is associative but does not commute. */
typedef struct {
    uint32_t scale, gap, offset;
} Affine;

static void compose(void *in, void *inout, int *count, MPI_Datatype *type)
{
    const Affine *outer = in;
    Affine *inner = inout;
    (void)type;
    for (int i = 0; i < *count; i++) {
        inner[i].offset = outer[i].scale * inner[i].offset + outer[i].offset;
        inner[i].scale *= outer[i].scale;
    }
}

static Arithmetic composition(void)
{
    Arithmetic arithmetic = {.name = "composition", .lowest = 2, .highest = 1000};
    MPI_Op_create(compose, false, &arithmetic.op);
    MPI_Type_vector(2, 1, 2, MPI_UINT32_T, &arithmetic.type);
    MPI_Type_commit(&arithmetic.type);
    return arithmetic;
}

#define ARITHMETIC(op, type, lowest, highest)    \
    {                                            \
#op " " #type, op, type, lowest, highest \
    }

static Arithmetic predefined_arithmetic(Random *random)
{
    const Arithmetic choices[] = {
        ARITHMETIC(MPI_SUM, MPI_INT, -1000, 1000),
        ARITHMETIC(MPI_SUM, MPI_DOUBLE, -1000, 1000),
        ARITHMETIC(MPI_PROD, MPI_LONG_LONG, -9, 9),
        ARITHMETIC(MPI_PROD, MPI_DOUBLE, 1, 5),
        ARITHMETIC(MPI_MIN, MPI_DOUBLE, -1000, 1000),
        ARITHMETIC(MPI_MAX, MPI_SHORT, -1000, 1000),
        ARITHMETIC(MPI_BAND, MPI_SHORT, -64, -1),
        ARITHMETIC(MPI_BOR, MPI_INT, 0, 64),
        ARITHMETIC(MPI_BXOR, MPI_LONG_LONG, -1000, 1000),
        ARITHMETIC(MPI_LAND, MPI_INT, 0, 1),
        ARITHMETIC(MPI_LOR, MPI_SHORT, 0, 1),
        ARITHMETIC(MPI_LXOR, MPI_INT, 0, 1),
        ARITHMETIC(MPI_MINLOC, MPI_2INT, 0, 5),
        ARITHMETIC(MPI_MAXLOC, MPI_2INT, 0, 5),
    };
    return PICK(random, choices);
}

static void store_operand(void *array, int index, MPI_Datatype type, int value, int companion)
{
    if (type == MPI_SHORT)
        ((short *)array)[index] = value;
    else if (type == MPI_INT)
        ((int *)array)[index] = value;
    else if (type == MPI_LONG_LONG)
        ((long long *)array)[index] = value;
    else if (type == MPI_DOUBLE)
        ((double *)array)[index] = value;
    else if (type == MPI_2INT)
        memcpy((int *)array + 2 * index, (int[]){value, companion}, sizeof(int[2]));
    else
        ((Affine *)array)[index] = (Affine){value, value + companion, companion};
}

/*
 * `inputs` operands, and room for `outputs` results. MPI may leave anything in a result buffer past the
 * results, and that part is kept out of the digest.
 */
static Operands prepare(Step *step, const Plan *plan, bool in_place, int inputs, int outputs)
{
    const Arithmetic *arithmetic = &plan->arithmetic;
    Buffer *source = step_buffer(step, (Layout){inputs, arithmetic->type}, 1);
    for (int i = 0; i < inputs; i++) {
        int value = random_between(&step->own, arithmetic->lowest, arithmetic->highest);
        store_operand(source->address, i, arithmetic->type, value, random_below(&step->own, 100));
    }
    Buffer *result = in_place ? source : step_buffer(step, (Layout){inputs, arithmetic->type}, 1);
    if (outputs < inputs)
        result->storage_size =
            (unsigned char *)result->address - result->storage + outputs * bounds_of(arithmetic->type).extent;
    return (Operands){in_place ? MPI_IN_PLACE : source->address, result->address};
}

#define REDUCTION_ARGS(operands, counts, plan) \
    (operands).source, (operands).result, counts, (plan)->arithmetic.type, (plan)->arithmetic.op

static void reduce(Step *step, const Plan *plan)
{
    int root = random_below(&step->shared, step->size);
    if (plan->in_place && !step->nonblocking)
        root = 0; /* MPICH 4.0, our reference, can crash at any other */
    Operands operands = prepare(step, plan, plan->in_place && step->rank == root, plan->count, plan->count);
    if (step->rank != root)
        operands.result = NULL;
    COLLECTIVE(step, MPI_Reduce, MPI_Ireduce, REDUCTION_ARGS(operands, plan->count, plan), root);
}

static void allreduce(Step *step, const Plan *plan)
{
    Operands operands = prepare(step, plan, plan->in_place, plan->count, plan->count);
    COLLECTIVE(step, MPI_Allreduce, MPI_Iallreduce, REDUCTION_ARGS(operands, plan->count, plan));
}

static void scan(Step *step, const Plan *plan)
{
    Operands operands = prepare(step, plan, plan->in_place, plan->count, plan->count);
    COLLECTIVE(step, MPI_Scan, MPI_Iscan, REDUCTION_ARGS(operands, plan->count, plan));
}

static void exscan(Step *step, const Plan *plan)
{
    Operands operands = prepare(step, plan, plan->in_place, plan->count, step->rank == 0 ? 0 : plan->count);
    COLLECTIVE(step, MPI_Exscan, MPI_Iexscan, REDUCTION_ARGS(operands, plan->count, plan));
}

static void reduce_scatter_block(Step *step, const Plan *plan)
{
    Operands operands = prepare(step, plan, plan->in_place, step->size * plan->count, plan->count);
    COLLECTIVE(step, MPI_Reduce_scatter_block, MPI_Ireduce_scatter_block,
               REDUCTION_ARGS(operands, plan->count, plan));
}

static void reduce_scatter(Step *step, const Plan *plan)
{
    int *counts = step_allocate(step, step->size * sizeof *counts), total = 0;
    for (int peer = 0; peer < step->size; peer++) {
        counts[peer] = plan->count * random_below(&step->shared, 3) / 2;
        total += counts[peer];
    }
    Operands operands = prepare(step, plan, plan->in_place, total, counts[step->rank]);
    COLLECTIVE(step, MPI_Reduce_scatter, MPI_Ireduce_scatter, REDUCTION_ARGS(operands, counts, plan));
}

void random_reduction(Step *step)
{
    static void (*const reductions[])(Step *, const Plan *) = {
        reduce, allreduce, scan, exscan, reduce_scatter_block, reduce_scatter};
    bool user_defined = random_one_in(&step->shared, 3);
    Plan plan = {.arithmetic = user_defined ? composition() : predefined_arithmetic(&step->shared)};
    int operand_size;
    MPI_Type_size(plan.arithmetic.type, &operand_size);
    plan.count = random_length(&step->shared, operand_size);
    plan.in_place = random_one_in(&step->shared, 3);
    PICK(&step->shared, reductions)(step, &plan);
    step_describe(step, " %d %s%s", plan.count, plan.arithmetic.name, plan.in_place ? " in place" : "");
    if (user_defined) { /* a reduction in flight must keep them alive */
        MPI_Op_free(&plan.arithmetic.op);
        MPI_Type_free(&plan.arithmetic.type);
    }
}
