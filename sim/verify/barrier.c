/* A barrier's result is knowledge: when a member leaves, a chain of messages has reached it from every other.
 * The end of a send tells nothing, since it may have been buffered. */
#include "sim/verify/internal.h"

enum { WORD_BITS = 64 };

/* Sets of the members that are known to have entered the barrier, one for each part at the start of each of
 * its phases and at its end. */
typedef struct {
    size_t words; /* in a set */
    size_t *first_sets;
    uint64_t *bits;
} Knowledge;

static uint64_t *known_by(const Knowledge *knowledge, int part, unsigned phase)
{
    return knowledge->bits + (knowledge->first_sets[part] + phase) * knowledge->words;
}

static void learn(const Knowledge *knowledge, uint64_t *known, const uint64_t *news)
{
    for (size_t word = 0; word < knowledge->words; word++)
        known[word] |= news[word];
}

static void end_phase(const Knowledge *knowledge, const Play *play, int index, unsigned number)
{
    const Traffic *traffic = play->traffic;
    const MemberPart *part = &traffic->ensemble->parts[index];
    const Phase phase = part_phase(part, number);
    uint64_t *known = known_by(knowledge, index, number + 1);
    learn(knowledge, known, known_by(knowledge, index, number));
    for (unsigned i = phase.first_step; i < phase.first_step + phase.step_count; i++) {
        if (part_step(part, i)->kind != STEP_RECEIVE)
            continue;
        const Post *send = &traffic->posts[play->partners[traffic_post(traffic, index, i)]];
        learn(knowledge, known, known_by(knowledge, send->id.part, (unsigned)send->phase));
    }
}

/* Whoever is in a later call has entered this one too. */
static void spread(Knowledge *knowledge, const Play *play, int call)
{
    const Ensemble *ensemble = play->traffic->ensemble;
    const int parts = ensemble_parts(ensemble);
    knowledge->words = ((size_t)ensemble->size + WORD_BITS - 1) / WORD_BITS;
    knowledge->first_sets = g_new0(size_t, parts + 1);
    for (int part = 0; part < parts; part++)
        knowledge->first_sets[part + 1] = knowledge->first_sets[part] + play->phases[part] + 1;
    knowledge->bits = g_new0(uint64_t, knowledge->first_sets[parts] * knowledge->words);
    for (int part = call * ensemble->size; part < parts; part++) {
        const int member = ensemble_member(ensemble, part);
        known_by(knowledge, part, 0)[member / WORD_BITS] = UINT64_C(1) << member % WORD_BITS;
    }
    g_autofree unsigned *phases = g_new0(unsigned, parts);
    for (unsigned i = 0; i < play->endings->len; i++) {
        const int part = g_array_index(play->endings, int, i);
        end_phase(knowledge, play, part, phases[part]++);
    }
}

static bool find_ignorance(const Knowledge *knowledge, const Play *play, int part, Verdict *verdict)
{
    const uint64_t *known = known_by(knowledge, part, play->phases[part]);
    for (int member = 0; member < play->traffic->ensemble->size; member++) {
        if (known[member / WORD_BITS] >> member % WORD_BITS & 1)
            continue;
        verdict->flaw = FLAW_EARLY_EXIT;
        verdict->part = part;
        verdict->found =
            g_strdup_printf("rank %d has entered", ensemble_rank(play->traffic->ensemble, member));
        return true;
    }
    return false;
}

bool find_early_exit(const Play *play, Verdict *verdict)
{
    const Ensemble *ensemble = play->traffic->ensemble;
    bool is_early = false;
    for (int call = 0; call < ensemble->calls && !is_early; call++) {
        if (ensemble->parts[call * ensemble->size].problem.kind != COLL_BARRIER)
            continue;
        Knowledge knowledge;
        spread(&knowledge, play, call);
        for (int member = 0; member < ensemble->size && !is_early; member++)
            is_early = find_ignorance(&knowledge, play, call * ensemble->size + member, verdict);
        g_free(knowledge.first_sets);
        g_free(knowledge.bits);
    }
    return is_early;
}
