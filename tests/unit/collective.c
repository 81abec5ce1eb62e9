/* Every collective algorithm, through the executor and the engine, against its definition. */
#include "sim/coll/executor.h"
#include "sim/coll/registry.h"
#include "tests/unit/support/toy.h"

#include <string.h>

enum { MOST_MEMBERS = 13, WIDE = 67 };

/* The map x -> scale * x + shift. Composing these is associative and does not commute. */
typedef struct {
    uint32_t scale, shift;
} Element;

typedef enum { EVEN, LONG, UNEVEN, EMPTY, SHAPES } Shape;

typedef struct {
    CollectiveKind kind;
    Method method;
    int size, root;
    Shape shape;
    bool commutes;
} Case;

typedef struct {
    GArray *elements;
    int64_t offsets[WIDE + 1];
    int blocks;
} Buffer;

typedef struct {
    Buffer input, expected;
    Execution execution;
    Batch batch;
    SimTime finished;
} Member;

/* Says what a member contributes and must end up with. */
typedef void Definition(const Case *test, int member, Buffer *input, Buffer *expected);

static Element compose(const Case *test, Element left, Element right)
{
    return (Element){left.scale * right.scale, left.shift * (test->commutes ? 1 : right.scale) + right.shift};
}

static void combine(void *test, const void *left, void *right, int64_t bytes)
{
    for (size_t i = 0; i < bytes / sizeof(Element); i++)
        ((Element *)right)[i] = compose(test, ((const Element *)left)[i], ((Element *)right)[i]);
}

static Element element(int member, int block, int index)
{
    const uint32_t mixed = (uint32_t)((member * WIDE + block) * WIDE + index + 1) * 2654435761U;
    return (Element){(mixed >> 7) | 1, mixed};
}

static int length_of(const Case *test, int key)
{
    return test->shape == EMPTY  ? 0
           : test->shape == EVEN ? 2
           : test->shape == LONG ? 7
                                 : (key * key + key / 2 + test->size) % 4;
}

/* Appends the combination of one block of each member from `first` to `last`. */
static void append(Buffer *buffer, const Case *test, int first, int last, int block, int length)
{
    for (int index = 0; index < length; index++) {
        Element result = element(first, block, index);
        for (int member = first + 1; member <= last; member++)
            result = compose(test, result, element(member, block, index));
        g_array_append_val(buffer->elements, result);
    }
    buffer->offsets[++buffer->blocks] = (int64_t)(buffer->elements->len * sizeof(Element));
}

static void append_vector(Buffer *buffer, const Case *test, int first, int last)
{
    append(buffer, test, first, last, 0, length_of(test, 0));
}

static void bcast(const Case *test, int member, Buffer *input, Buffer *expected)
{
    append_vector(member == test->root ? input : expected, test, test->root, test->root);
}

static void gather(const Case *test, int member, Buffer *input, Buffer *expected)
{
    append(input, test, member, member, 0, length_of(test, member));
    if (member == test->root || test->kind == COLL_ALLGATHER)
        for (int peer = 0; peer < test->size; peer++)
            append(expected, test, peer, peer, 0, length_of(test, peer));
}

static void scatter(const Case *test, int member, Buffer *input, Buffer *expected)
{
    gather(test, member, expected, input);
}

static void alltoall(const Case *test, int member, Buffer *input, Buffer *expected)
{
    for (int peer = 0; peer < test->size; peer++) {
        append(input, test, member, member, peer, length_of(test, 3 * member + peer));
        append(expected, test, peer, peer, member, length_of(test, 3 * peer + member));
    }
}

static void reduce(const Case *test, int member, Buffer *input, Buffer *expected)
{
    append_vector(input, test, member, member);
    if (member == test->root || test->kind == COLL_ALLREDUCE)
        append_vector(expected, test, 0, test->size - 1);
}

static void reduce_scatter(const Case *test, int member, Buffer *input, Buffer *expected)
{
    for (int peer = 0; peer < test->size; peer++)
        append(input, test, member, member, peer, length_of(test, peer));
    append(expected, test, 0, test->size - 1, member, length_of(test, member));
}

static void scan(const Case *test, int member, Buffer *input, Buffer *expected)
{
    const int last = member - (test->kind == COLL_EXSCAN);
    append_vector(input, test, member, member);
    if (last >= 0)
        append_vector(expected, test, 0, last);
}

static size_t bytes_in(const Buffer *buffer)
{
    return (size_t)buffer->offsets[buffer->blocks];
}

static Blocks blocks_of(const Case *test, Buffer *buffer)
{
    return (Blocks){buffer->blocks, buffer->offsets[1], test->shape == UNEVEN ? buffer->offsets : NULL,
                    sizeof(Element)};
}

/* The members of a host are not all consecutive, and the switches have different numbers of them. */
static Problem problem_of(const Case *test, int member)
{
    static Location places[WIDE];
    for (int i = 0; i < WIDE; i++)
        places[i] = (Location){i / 2 % 4, i / 2 % 4 == 1};
    return (Problem){test->kind,
                     member,
                     test->size,
                     .root = test->root,
                     .varies = test->shape == UNEVEN,
                     .commutes = test->commutes,
                     .places = places};
}

static unsigned char *new_area(size_t bytes)
{
    return memset(g_malloc(bytes + 1), 0xa5, bytes);
}

static void prepare(Member *member, int index, Case *test, Definition *define, const int32_t *ranks)
{
    member->input.elements = g_array_sized_new(FALSE, FALSE, sizeof(Element), 1);
    member->expected.elements = g_array_sized_new(FALSE, FALSE, sizeof(Element), 1);
    if (define)
        define(test, index, &member->input, &member->expected);
    Problem problem = problem_of(test, index);
    problem.input = blocks_of(test, &member->input);
    problem.output = blocks_of(test, &member->expected);
    Execution *execution = &member->execution;
    *execution =
        (Execution){.engine = toy_engine,
                    .ranks = ranks,
                    .envelope = {.rank = ranks[index], .member = index, .comm = WORLD_COMM, .collective = 1},
                    .batch = &member->batch,
                    .combiner = {combine, test}};
    assert_true(method_plan(&execution->schedule, test->method, &problem, NULL));
    const size_t input_bytes = bytes_in(&member->input);
    execution->areas[AREA_INPUT] = memcpy(new_area(input_bytes), member->input.elements->data, input_bytes);
    execution->areas[AREA_OUTPUT] = new_area(bytes_in(&member->expected));
    execution->areas[AREA_SCRATCH] = new_area((size_t)execution->schedule.scratch_bytes);
}

static bool has_completed(void *batch)
{
    return ((const Batch *)batch)->outstanding == 0;
}

static void take_turn(Member *member)
{
    if (!member->batch.completion)
        execution_start_phase(&member->execution);
    while (engine_take_completed(toy_engine))
        if (execution_advance(&member->execution)) {
            member->finished = engine_now(toy_engine);
            engine_retire(toy_engine);
            return;
        }
    engine_wait(toy_engine, (Condition){has_completed, &member->batch});
}

static void check_and_clear(Member *member, const Case *test)
{
    Execution *execution = &member->execution;
    if (execution->truncated || memcmp(execution->areas[AREA_OUTPUT], member->expected.elements->data,
                                       bytes_in(&member->expected)) != 0)
        fail_msg("%s: member %d of %d is wrong with root %d and shape %d",
                 method_format(test->kind, test->method), execution->envelope.member, test->size, test->root,
                 test->shape);
    if (test->kind == COLL_BARRIER)
        assert_true(member->finished >= MICROSECOND);
    for (int area = 0; area < AREAS; area++)
        g_free(execution->areas[area]);
    execution_clear(execution);
    g_array_unref(member->input.elements);
    g_array_unref(member->expected.elements);
}

/* Members are the ranks in reverse, so that the two cannot be confused. The root comes late. */
static void run(Case test, Definition *define, int64_t eager_limit)
{
    const Problem outline = problem_of(&test, 0);
    if (method_obstacle(test.method, &outline))
        return;
    toy_start((EngineSetup){.ranks = test.size,
                            .settings.eager_limit = eager_limit,
                            .observer.wanted = EVENT_BIT(EVENT_PENDING) | EVENT_BIT(EVENT_STUCK)});
    g_autofree Member *members = g_new0(Member, test.size);
    int32_t ranks[WIDE];
    for (int index = 0; index < test.size; index++) {
        ranks[index] = test.size - 1 - index;
        prepare(&members[index], index, &test, define, ranks);
    }
    for (int rank; (rank = engine_next_rank(toy_engine)) != NO_RANK;) {
        if (rank == ranks[test.root] && engine_now(toy_engine) == 0)
            engine_sleep(toy_engine, MICROSECOND);
        else
            take_turn(&members[test.size - 1 - rank]);
    }
    engine_describe_end(toy_engine);
    toy_assert_log("");
    assert_int_equal(engine_outcome(toy_engine), OUTCOME_COMPLETED);
    for (int index = 0; index < test.size; index++)
        check_and_clear(&members[index], &test);
}

static void sweep_sizes(Case test, Definition *define)
{
    const bool has_root = test.kind == COLL_BARRIER || collective_has_root(test.kind);
    for (test.shape = 0; test.shape < SHAPES; test.shape++)
        for (test.size = 1; test.size <= MOST_MEMBERS; test.size++)
            for (test.root = 0; test.root < (has_root ? test.size : 1); test.root++)
                run(test, define, test.root % 3 == 1 ? 2 * sizeof(Element) : 0);
    test.shape = EVEN;
    test.root = has_root;
    test.size = WIDE; /* past the windows in which algorithms take their peers */
    run(test, define, 0);
}

/* All members have the same element here, so the faulty algorithms must be right too. */
static void sweep(CollectiveKind kind, Definition *define, bool commutes)
{
    const Parameters awkward = {.segment = 2 * sizeof(Element) + 3, .radix = 3, .window = 2};
    for (int index = 0; algorithms_for(kind)[index]; index++) {
        const Algorithm *algorithm = algorithms_for(kind)[index];
        sweep_sizes((Case){kind, {index, algorithm->defaults}, .commutes = commutes}, define);
        if (algorithm->takes)
            sweep_sizes((Case){kind, {index, awkward}, .commutes = commutes}, define);
    }
}

static void a_barrier_holds_all_for_the_last(G_GNUC_UNUSED void **state)
{
    sweep(COLL_BARRIER, NULL, true);
}

static void rooted_algorithms_move_each_block(G_GNUC_UNUSED void **state)
{
    sweep(COLL_BCAST, bcast, true);
    sweep(COLL_GATHER, gather, true);
    sweep(COLL_SCATTER, scatter, true);
}

static void exchanges_move_each_block(G_GNUC_UNUSED void **state)
{
    sweep(COLL_ALLGATHER, gather, true);
    sweep(COLL_ALLTOALL, alltoall, true);
}

static void sweep_reductions(bool commutes)
{
    sweep(COLL_REDUCE, reduce, commutes);
    sweep(COLL_ALLREDUCE, reduce, commutes);
    sweep(COLL_REDUCE_SCATTER, reduce_scatter, commutes);
    sweep(COLL_SCAN, scan, commutes);
    sweep(COLL_EXSCAN, scan, commutes);
}

static void reductions_keep_the_members_in_order(G_GNUC_UNUSED void **state)
{
    sweep_reductions(false);
}

static void commuting_reductions_take_each_part_once(G_GNUC_UNUSED void **state)
{
    sweep_reductions(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_barrier_holds_all_for_the_last),
        cmocka_unit_test(rooted_algorithms_move_each_block),
        cmocka_unit_test(exchanges_move_each_block),
        cmocka_unit_test(reductions_keep_the_members_in_order),
        cmocka_unit_test(commuting_reductions_take_each_part_once),
    };
    return cmocka_run_group_tests(tests, NULL, toy_stop);
}
