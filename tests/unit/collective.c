/* Every collective algorithm, through the executor and the engine, against its definition. */
#include "sim/coll/algorithms.h"
#include "sim/coll/executor.h"
#include "tests/unit/support/toy.h"

#include <string.h>

enum { MOST_MEMBERS = 17, WIDE = 67 };

/* The map x -> scale * x + shift. Composing these is associative and does not commute. */
typedef struct {
    uint32_t scale, shift;
} Element;

typedef enum { EVEN, UNEVEN, EMPTY, SHAPES } Shape;

typedef struct {
    const Algorithm *algorithm;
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
    return test->shape == EMPTY ? 0 : test->shape == EVEN ? 2 : (key * key + key / 2 + test->size) % 4;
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
    if (member == test->root || test->algorithm == &ALLGATHER_BRUCK)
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
    if (member == test->root || test->algorithm == &ALLREDUCE_RECURSIVE_DOUBLING)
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
    const int last = member - (test->algorithm == &EXSCAN_RECURSIVE_DOUBLING);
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
    return test->shape == UNEVEN ? (Blocks){.count = buffer->blocks, .offsets = buffer->offsets}
                                 : (Blocks){.count = buffer->blocks, .bytes = buffer->offsets[1]};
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
    const Problem problem = {.member = index,
                             .size = test->size,
                             .root = test->root,
                             .commutes = test->commutes,
                             .input = blocks_of(test, &member->input),
                             .output = blocks_of(test, &member->expected)};
    Execution *execution = &member->execution;
    *execution =
        (Execution){.engine = toy_engine,
                    .ranks = ranks,
                    .envelope = {.rank = ranks[index], .member = index, .comm = WORLD_COMM, .collective = 1},
                    .batch = &member->batch,
                    .combiner = {combine, test}};
    schedule_plan(&execution->schedule, test->algorithm, &problem, NULL);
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
        fail_msg("member %d of %d is wrong with root %d and shape %d", execution->envelope.member, test->size,
                 test->root, test->shape);
    if (test->algorithm == &BARRIER_DISSEMINATION)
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

static void sweep(Case test, Definition *define)
{
    for (test.shape = 0; test.shape < SHAPES; test.shape++) {
        for (test.size = 1; test.size <= MOST_MEMBERS; test.size++)
            for (test.root = 0; test.root < test.size; test.root++) {
                run(test, define, 0);
                run(test, define, 2 * sizeof(Element));
            }
        test.size = WIDE; /* past the windows in which algorithms take their peers */
        run(test, define, 0);
    }
}

static void a_barrier_holds_all_for_the_last(G_GNUC_UNUSED void **state)
{
    sweep((Case){.algorithm = &BARRIER_DISSEMINATION}, NULL);
}

static void rooted_algorithms_move_each_block(G_GNUC_UNUSED void **state)
{
    sweep((Case){.algorithm = &BCAST_BINOMIAL}, bcast);
    sweep((Case){.algorithm = &GATHER_LINEAR}, gather);
    sweep((Case){.algorithm = &SCATTER_LINEAR}, scatter);
}

static void exchanges_move_each_block(G_GNUC_UNUSED void **state)
{
    sweep((Case){.algorithm = &ALLGATHER_BRUCK}, gather);
    sweep((Case){.algorithm = &ALLTOALL_SCATTERED}, alltoall);
}

static void reductions_keep_the_members_in_order(G_GNUC_UNUSED void **state)
{
    sweep((Case){.algorithm = &REDUCE_BINOMIAL}, reduce);
    sweep((Case){.algorithm = &ALLREDUCE_RECURSIVE_DOUBLING}, reduce);
    sweep((Case){.algorithm = &REDUCE_SCATTER_PAIRWISE}, reduce_scatter);
}

static void a_commuting_reduction_reaches_any_root(G_GNUC_UNUSED void **state)
{
    sweep((Case){.algorithm = &REDUCE_BINOMIAL, .commutes = true}, reduce);
}

static void scans_keep_the_members_in_order(G_GNUC_UNUSED void **state)
{
    sweep((Case){.algorithm = &SCAN_RECURSIVE_DOUBLING}, scan);
    sweep((Case){.algorithm = &EXSCAN_RECURSIVE_DOUBLING}, scan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_barrier_holds_all_for_the_last),
        cmocka_unit_test(rooted_algorithms_move_each_block),
        cmocka_unit_test(exchanges_move_each_block),
        cmocka_unit_test(reductions_keep_the_members_in_order),
        cmocka_unit_test(a_commuting_reduction_reaches_any_root),
        cmocka_unit_test(scans_keep_the_members_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, toy_stop);
}
