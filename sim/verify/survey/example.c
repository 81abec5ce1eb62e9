#include "sim/verify/survey/example.h"

#include "sim/base/text.h"

#include <inttypes.h>

enum { MOST_STEPS = 1 << 24, RANKS_PER_HOST = 3, HOSTS_PER_SWITCH = 2, CYCLIC_HOSTS = 5 };

static void *keep(Example *example, void *memory)
{
    g_ptr_array_add(example->memory, memory);
    return memory;
}

static const Location *places_of(Example *example)
{
    const Setting *setting = &example->setting;
    if (setting->places || !(setting->twists & (TWIST_SHARED_HOSTS | TWIST_CYCLIC_HOSTS)))
        return setting->places;
    Location *places = keep(example, g_new(Location, setting->size));
    for (int member = 0; member < setting->size; member++) {
        const int host = setting->twists & TWIST_SHARED_HOSTS ? member / RANKS_PER_HOST
                                                              : CYCLIC_HOSTS - 1 - member % CYCLIC_HOSTS;
        places[member] = (Location){host, host / HOSTS_PER_SWITCH};
    }
    return places;
}

/* ---- Blocks */

static int count_blocks(const Problem *problem, Area area)
{
    const bool is_input = area == AREA_INPUT, is_root = problem->member == problem->root;
    switch (problem->kind) {
    case COLL_BCAST:
        return is_input == is_root;
    case COLL_GATHER:
        return is_input ? 1 : is_root * problem->size;
    case COLL_SCATTER:
        return is_input ? is_root * problem->size : !(is_root && problem->in_place);
    case COLL_ALLGATHER:
        return is_input ? 1 : problem->size;
    case COLL_ALLTOALL:
        return problem->size;
    case COLL_REDUCE:
        return is_input || is_root;
    case COLL_REDUCE_SCATTER:
        return is_input ? problem->size : 1;
    case COLL_EXSCAN:
        return is_input || problem->member;
    case COLL_NEIGHBOR_ALLGATHER:
        return is_input ? 1 : problem->neighbours->indegree;
    case COLL_NEIGHBOR_ALLTOALL:
        return is_input ? problem->neighbours->outdegree : problem->neighbours->indegree;
    default:
        return problem->kind != COLL_BARRIER;
    }
}

static int key_of_edge(const Problem *problem, bool is_input, int block)
{
    const Neighbours *neighbours = problem->neighbours;
    const int32_t *peers = is_input ? neighbours->destinations : neighbours->sources;
    const int sender = is_input ? problem->member : peers[block],
              receiver = is_input ? peers[block] : problem->member;
    if (neighbours->is_grid)
        return sender + (is_input ? block : block ^ 1);
    int earlier = 0;
    for (int i = 0; i < block; i++)
        earlier += peers[i] == peers[block];
    return 3 * sender + receiver + earlier;
}

/* A number on which a block's sender and receiver agree. */
static int key_of_block(const Problem *problem, Area area, int block)
{
    const bool is_input = area == AREA_INPUT;
    switch (problem->kind) {
    case COLL_GATHER:
    case COLL_ALLGATHER:
        return is_input ? problem->member : block;
    case COLL_ALLTOALL:
        return problem->member + block + (problem->in_place ? 0 : 2 * (is_input ? problem->member : block));
    case COLL_NEIGHBOR_ALLGATHER:
        return is_input ? problem->member : problem->neighbours->sources[block];
    case COLL_NEIGHBOR_ALLTOALL:
        return key_of_edge(problem, is_input, block);
    default:
        return is_input ? block : problem->member;
    }
}

static int64_t element_of(const Setting *setting, const Problem *problem, int64_t block_bytes)
{
    const Twist vector = problem->member == problem->root ? TWIST_VECTOR_AT_ROOT : TWIST_VECTOR_ELSEWHERE;
    if (setting->twists & vector)
        return block_bytes;
    return setting->twists & TWIST_TRIPLES && problem->member % 2 ? 3 * VALUE_BYTES : VALUE_BYTES;
}

static Blocks blocks_of(Example *example, const Problem *problem, Area area)
{
    const Setting *setting = &example->setting;
    const int count = count_blocks(problem, area);
    const int64_t bytes = count ? setting->count * VALUE_BYTES : 0;
    if (!problem->varies || !count)
        return (Blocks){count, bytes, .element = count ? element_of(setting, problem, bytes) : 0};
    int64_t *offsets = keep(example, g_new0(int64_t, count + 1));
    for (int block = 0; block < count; block++) {
        const int key = ABS(key_of_block(problem, area, block));
        offsets[block + 1] = offsets[block] + bytes * ((key * key + key / 2 + problem->size) % 4);
    }
    const int64_t element = element_of(setting, problem, offsets[1]);
    return count == 1 ? (Blocks){1, offsets[1], .element = element} : (Blocks){count, 0, offsets, element};
}

/* ---- The ensemble */

static Problem problem_of(const Setting *setting, int call, int member)
{
    const ExampleEntry entry = setting->entries[call];
    return (Problem){.kind = entry.subject->kind,
                     .member = member,
                     .size = setting->size,
                     .root = entry.root,
                     .varies = setting->twists & TWIST_VARIED,
                     .in_place = setting->twists & TWIST_IN_PLACE &&
                                 (member == entry.root || !collective_has_root(entry.subject->kind)),
                     .commutes = !(setting->twists & TWIST_NONCOMMUTATIVE),
                     .has_user_op = setting->twists & TWIST_NONCOMMUTATIVE,
                     .is_nonblocking = setting->calls > 1 || setting->twists & TWIST_NONBLOCKING,
                     .may_overtake = setting->overtaking,
                     .ordinal = (uint32_t)setting->calls_before + (uint32_t)call + 1,
                     .nonblocking_before = (uint32_t)setting->calls_before + (uint32_t)call,
                     .parameters = entry.subject->parameters};
}

static void pose_problems(Example *example)
{
    const Setting *setting = &example->setting;
    const Location *places = places_of(example);
    g_autofree Neighbours **neighbours = g_new0(Neighbours *, setting->size);
    shape_connect(&setting->shape, setting->size, neighbours);
    for (int member = 0; member < setting->size; member++) {
        keep(example, neighbours[member]);
        for (int call = 0; call < setting->calls; call++) {
            Problem *problem = &example->ensemble.parts[call * setting->size + member].problem;
            *problem = problem_of(setting, call, member);
            problem->places = places;
            problem->neighbours = collective_has_neighbours(problem->kind) ? neighbours[member] : NULL;
            problem->input = blocks_of(example, problem, AREA_INPUT);
            problem->output = blocks_of(example, problem, AREA_OUTPUT);
        }
    }
}

Example *example_new(const Setting *setting, const char **obstacle, GError **error)
{
    g_autoptr(Example) example = g_new(Example, 1);
    *example = (Example){
        *setting,
        {setting->size, setting->calls, .parts = g_new0(MemberPart, setting->size * setting->calls)},
        g_ptr_array_new_with_free_func(g_free)};
    pose_problems(example);
    *obstacle = NULL;
    size_t steps = 0;
    for (int index = 0; index < ensemble_parts(&example->ensemble); index++) {
        MemberPart *part = &example->ensemble.parts[index];
        const Subject *subject = setting->entries[ensemble_call(&example->ensemble, index)].subject;
        if (!subject_plan(subject, &part->schedule, &part->problem, obstacle, error))
            return NULL;
        steps += part->schedule.steps->len;
        if (steps > MOST_STEPS) {
            fail(error, STATUS_UNABLE,
                 "%s takes more than %d steps in all; verify fewer ranks or a lower count", subject->name,
                 MOST_STEPS);
            return NULL;
        }
    }
    return g_steal_pointer(&example);
}

void example_free(Example *example)
{
    for (int part = 0; part < ensemble_parts(&example->ensemble); part++)
        schedule_clear(&example->ensemble.parts[part].schedule);
    g_free(example->ensemble.parts);
    g_ptr_array_unref(example->memory);
    g_free(example);
}

/* ---- Settings */

bool twists_apply(unsigned twists, CollectiveKind kind, int64_t count)
{
    const bool reduces = collective_reduces(kind), moves = !reduces && kind != COLL_BARRIER;
    unsigned possible = TWIST_SHARED_HOSTS | TWIST_CYCLIC_HOSTS | TWIST_NONBLOCKING;
    if (reduces)
        possible |= TWIST_NONCOMMUTATIVE;
    if (kind != COLL_BARRIER && kind != COLL_BCAST && !collective_has_neighbours(kind))
        possible |= TWIST_IN_PLACE;
    if ((moves && kind != COLL_BCAST) || kind == COLL_REDUCE_SCATTER)
        possible |= TWIST_VARIED;
    /* Only a w form has a datatype for each block. */
    if (moves && count > 1 &&
        (!(twists & TWIST_VARIED) || kind == COLL_ALLTOALL || kind == COLL_NEIGHBOR_ALLTOALL))
        possible |= TWIST_VECTOR_AT_ROOT | TWIST_VECTOR_ELSEWHERE;
    if (moves && count > 3 && count % 3 == 0)
        possible |= TWIST_TRIPLES;
    return !(twists & ~possible);
}

static void append_twists(GString *text, const Setting *setting)
{
    static const char *const PHRASES[] = {"an operation that does not commute",
                                          "in place",
                                          "blocks of 0 to 3 times that",
                                          "one vector for a block on rank ",
                                          "one vector for a block on all but rank ",
                                          "a datatype of three values on the odd ranks",
                                          "three ranks to a host",
                                          "ranks dealt round five hosts",
                                          "nonblocking"}; /* in the order of Twist */
    for (unsigned i = 0; i < G_N_ELEMENTS(PHRASES); i++) {
        if (setting->twists >> i & 1)
            g_string_append_printf(text, ", %s", PHRASES[i]);
        if (setting->twists & 1U << i & (TWIST_VECTOR_AT_ROOT | TWIST_VECTOR_ELSEWHERE))
            g_string_append_printf(text, "%d", setting->entries[0].root);
    }
}

char *setting_phrase(const Setting *setting)
{
    GString *text = g_string_new(NULL);
    g_autofree char *shape = shape_phrase(&setting->shape);
    g_string_printf(text, "%d rank%s%s%s", setting->size, plural(setting->size), shape ? " on " : "",
                    shape ? shape : "");
    if (setting->calls == 1 && collective_has_root(setting->entries[0].subject->kind))
        g_string_append_printf(text, ", root %d", setting->entries[0].root);
    if (setting->calls > 1 || setting->entries[0].subject->kind != COLL_BARRIER)
        g_string_append_printf(text, ", %" PRId64 " x MPI_INT a block", setting->count);
    append_twists(text, setting);
    if (setting->overtaking)
        g_string_append(text, ", with overtaking");
    if (setting->calls_before)
        g_string_append_printf(text, ", after %d other call%s", setting->calls_before,
                               plural(setting->calls_before));
    for (int call = 0; call < setting->calls && setting->calls > 1; call++) {
        const ExampleEntry entry = setting->entries[call];
        g_string_append_printf(text, "%s call %d is %s", call ? "," : "; in flight:", call + 1,
                               entry.subject->name);
        if (collective_has_root(entry.subject->kind))
            g_string_append_printf(text, " with root %d", entry.root);
    }
    return g_string_free(text, FALSE);
}
