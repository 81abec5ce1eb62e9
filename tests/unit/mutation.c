/* The verifier against real execution: each algorithm is damaged at random, and then both judge it. */
#include "sim/verify/survey/dry_run.h"
#include "sim/verify/survey/example.h"
#include "sim/verify/survey/wires.h"

#include <setjmp.h>

#include <cmocka.h>

enum { MUTANTS_PER_ALGORITHM = 150, MOST_MEMBERS = 9 };

typedef enum { DROP_STEP, WRONG_PEER, SWAP_BLOCKS, MOVE_BLOCK, SWAP_OPERANDS, MUTATIONS } Mutation;

/* The map x -> scale * x + shift. Composing these is associative and does not commute. */
typedef struct {
    uint16_t scale, shift;
} Value;

static void compose(void *state, const void *left, void *right, int64_t bytes)
{
    const Problem *problem = state;
    Value one, other;
    for (size_t at = 0; at + sizeof one <= (size_t)bytes; at += sizeof one) {
        memcpy(&one, (const char *)left + at, sizeof one);
        memcpy(&other, (char *)right + at, sizeof other);
        other =
            (Value){(uint16_t)((unsigned)one.scale * other.scale),
                    (uint16_t)((unsigned)one.shift * (problem->commutes ? 1 : other.scale) + other.shift)};
        memcpy((char *)right + at, &other, sizeof other);
    }
}

static int64_t size_of_area(const MemberPart *part, Area area)
{
    return area == AREA_SCRATCH ? part->schedule.scratch_bytes : problem_area(&part->problem, area).length;
}

/* Odd bytes keep every scale invertible, so that no fault is multiplied away. */
static void fill_with_noise(const DryRun *run, const Ensemble *ensemble)
{
    uint64_t state = 1;
    for (int part = 0; part < ensemble->size; part++) {
        for (Area area = 0; area < AREAS; area++) {
            unsigned char *bytes = dry_run_area(run, part, area);
            for (int64_t i = 0; i < size_of_area(&ensemble->parts[part], area); i++) {
                state = state * 6364136223846793005U + 1442695040888963407U;
                bytes[i] = (unsigned char)(state >> 56 | 1);
            }
        }
    }
}

/* All members' results, or NULL after a hang or a truncation. */
static GBytes *execute(const Ensemble *ensemble, const Placement *placement)
{
    g_autoptr(Wires) wires = wires_new(placement, NULL);
    g_autoptr(DryRun) run = dry_run_new(ensemble);
    fill_with_noise(run, ensemble);
    const Performance performance = dry_run_perform(
        run, (Staging){.router = wires_router(wires), .combiner = {compose, &ensemble->parts[0].problem}});
    if (performance.outcome != OUTCOME_COMPLETED || performance.truncated)
        return NULL;
    GByteArray *results = g_byte_array_new();
    for (int part = 0; part < ensemble->size; part++)
        g_byte_array_append(results, dry_run_area(run, part, AREA_OUTPUT),
                            (unsigned)size_of_area(&ensemble->parts[part], AREA_OUTPUT));
    return g_byte_array_free_to_bytes(results);
}

static void drop_step(Schedule *schedule, unsigned index)
{
    g_array_remove_index(schedule->steps, index);
    for (unsigned i = schedule->phases->len; i--;) {
        Phase *phase = &g_array_index(schedule->phases, Phase, i);
        if (phase->first_step > index)
            phase->first_step--;
        else if (index < phase->first_step + phase->step_count && --phase->step_count == 0)
            g_array_remove_index(schedule->phases, i);
    }
}

static Region *region_of(Step *step)
{
    return step->kind == STEP_SEND ? &step->from : &step->to;
}

static bool swap_regions(Region *one, Region *other)
{
    const Region first = *one;
    if (one == other || one->length != other->length)
        return false;
    *one = *other;
    *other = first;
    return true;
}

/* Returns false, with nothing changed, if the dice call for something that cannot be. */
static bool mutate(const Ensemble *ensemble, GRand *random)
{
    MemberPart *part = &ensemble->parts[g_rand_int_range(random, 0, ensemble->size)];
    const int steps = (int)part->schedule.steps->len;
    if (!steps)
        return false;
    const unsigned index = g_rand_int_range(random, 0, steps);
    Step *step = part_step(part, index);
    Region *region = region_of(step);
    switch (g_rand_int_range(random, 0, MUTATIONS)) {
    case DROP_STEP:
        drop_step(&part->schedule, index);
        return true;
    case WRONG_PEER:
        step->peer = (step->peer + g_rand_int_range(random, 1, ensemble->size)) % ensemble->size;
        return step_is_transfer(step);
    case SWAP_BLOCKS:
        return swap_regions(region, region_of(part_step(part, g_rand_int_range(random, 0, steps))));
    case MOVE_BLOCK:
        if (region->offset + region->length + VALUE_BYTES > size_of_area(part, region->area))
            return false;
        region->offset += VALUE_BYTES;
        return true;
    default:
        return !step_is_transfer(step) && swap_regions(&step->from, &step->to);
    }
}

static Example *random_example(const Subject *subject, GRand *random)
{
    static const unsigned TWISTS[] = {0, TWIST_NONCOMMUTATIVE, TWIST_VARIED, TWIST_SHARED_HOSTS};
    const int size = g_rand_int_range(random, 2, MOST_MEMBERS + 1);
    Setting setting = {size, g_rand_int_range(random, 2, 12), .calls = 1};
    setting.twists = TWISTS[g_rand_int_range(random, 0, G_N_ELEMENTS(TWISTS))];
    setting.entries[0] =
        (ExampleEntry){subject, collective_has_root(subject->kind) ? g_rand_int_range(random, 0, size) : 0};
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    shapes_of_size(shapes, size);
    setting.shape = g_array_index(shapes, Shape, g_rand_int_range(random, 0, (int)shapes->len));
    const char *obstacle;
    return twists_apply(setting.twists, subject->kind, setting.count) ? example_new(&setting, &obstacle, NULL)
                                                                      : NULL;
}

/* Returns whether the mutant's run went wrong. */
static bool judge_mutant(const Subject *subject, const Placement *placements, GRand *random)
{
    g_autoptr(Example) example = random_example(subject, random);
    if (!example)
        return false;
    const Ensemble *ensemble = &example->ensemble;
    g_autoptr(GBytes) right = execute(ensemble, &placements[ensemble->size]);
    assert_non_null(right);
    if (!mutate(ensemble, random))
        return false;
    g_autoptr(GBytes) results = execute(ensemble, &placements[ensemble->size]);
    const bool went_wrong = !results || !g_bytes_equal(results, right);

    g_auto(Verdict) verdict;
    verify(ensemble, (Conditions){.allows_races = true}, &verdict);
    const bool is_rejected = verdict_has_fault(&verdict) && verdict.flaw != FLAW_EARLY_EXIT;
    if (is_rejected != went_wrong) {
        g_autofree char *setting = setting_phrase(&example->setting);
        fail_msg("%s, %s: the run %s, but the verdict is %s", subject->name, setting,
                 went_wrong ? "goes wrong" : "is right", flaw_name(verdict.flaw));
    }
    return went_wrong;
}

static void rejects_just_the_mutants_that_go_wrong(G_GNUC_UNUSED void **state)
{
    Placement placements[MOST_MEMBERS + 1] = {0};
    for (int size = 2; size <= MOST_MEMBERS; size++)
        assert_true(placement_make(&placements[size], &(PlacementRequest){.ranks = size}, NULL));
    g_autoptr(GPtrArray) subjects = subjects_new();
    assert_true(subjects_parse(subjects, "all", NULL));
    int all_caught = 0;
    for (unsigned i = 0; i < subjects->len; i++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(i);
        int caught = 0;
        for (int mutant = 0; mutant < MUTANTS_PER_ALGORITHM; mutant++)
            caught += judge_mutant(subjects->pdata[i], placements, random);
        assert_true(caught > 0);
        all_caught += caught;
    }
    print_message("%d mutants of %u algorithms went wrong, and were rejected\n", all_caught, subjects->len);
    for (int size = 2; size <= MOST_MEMBERS; size++)
        placement_clear(&placements[size]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(rejects_just_the_mutants_that_go_wrong)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
