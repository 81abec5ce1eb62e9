#include "sim/verify/survey/proofs.h"

#include <xxhash.h>

typedef struct {
    XXH3_state_t *hash;
    bool shares_tags;
} Digest;

#define ADD(digest, ...) add((digest), (const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}))

static void add(const Digest *digest, const void *bytes, size_t size)
{
    XXH3_128bits_update(digest->hash, bytes, size);
}

static void add_blocks(const Digest *digest, const Blocks *blocks)
{
    ADD(digest, blocks->count, blocks->bytes, blocks->offsets != NULL);
    add(digest, blocks->offsets, blocks->offsets ? (blocks->count + 1) * sizeof *blocks->offsets : 0);
}

/* All that the verifier reads of it. */
static void add_problem(const Digest *digest, const Problem *problem)
{
    const Neighbours *neighbours = problem->neighbours;
    ADD(digest, problem->kind, problem->root, problem->commutes,
        collective_reduces(problem->kind) ? problem->input.element : 0);
    add_blocks(digest, &problem->input);
    add_blocks(digest, &problem->output);
    if (!neighbours)
        return;
    ADD(digest, neighbours->is_grid, neighbours->indegree, neighbours->outdegree);
    add(digest, neighbours->sources, neighbours->indegree * sizeof *neighbours->sources);
    add(digest, neighbours->destinations, neighbours->outdegree * sizeof *neighbours->destinations);
}

static void add_part(Digest *digest, const MemberPart *part)
{
    add_problem(digest, &part->problem);
    ADD(digest, part->schedule.scratch_bytes, part->schedule.phases->len);
    for (unsigned i = 0; i < part->schedule.phases->len; i++)
        ADD(digest, part_phase(part, i).step_count);
    for (unsigned i = 0; i < part->schedule.steps->len; i++) {
        const Step *step = part_step(part, i);
        digest->shares_tags |= step->tag.is_shared;
        ADD(digest, step->kind, step->peer, step->tag.value, step->tag.is_shared, step->from.area,
            step->from.offset, step->from.length, step->to.area, step->to.offset, step->to.length);
    }
}

static GBytes *key_of_call(const Ensemble *ensemble, int call, bool *shares_tags)
{
    Digest digest = {.hash = XXH3_createState()};
    XXH3_128bits_reset(digest.hash);
    for (int member = 0; member < ensemble->size; member++)
        add_part(&digest, &ensemble->parts[call * ensemble->size + member]);
    const XXH128_hash_t key = XXH3_128bits_digest(digest.hash);
    XXH3_freeState(digest.hash);
    *shares_tags = digest.shares_tags;
    return g_bytes_new(&key, sizeof key);
}

GHashTable *proofs_new(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

void proofs_verify(GHashTable *proofs, const Ensemble *ensemble, bool overtaking, Verdict *verdict)
{
    g_autoptr(GBytes) key = NULL;
    bool is_known = true;
    for (int call = 0; call < ensemble->calls && is_known; call++) {
        bool shares_tags;
        g_clear_pointer(&key, g_bytes_unref);
        key = key_of_call(ensemble, call, &shares_tags);
        is_known = g_hash_table_contains(proofs, key) && (ensemble->calls == 1 || !shares_tags);
    }
    *verdict = (Verdict){0};
    if (is_known)
        return;
    verify(ensemble, (Conditions){EAGER_NONE_AND_ALL, .overtaking = overtaking}, verdict);
    if (verdict->flaw == FLAW_NONE && ensemble->calls == 1 && (overtaking || !verdict->repeats_tags))
        g_hash_table_add(proofs, g_steal_pointer(&key));
}
