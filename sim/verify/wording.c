#include "sim/verify/wording.h"

#include <inttypes.h>

enum { MOST_RUNS = 12 };

static const char *const SPOILT[FIRST_SOUND_TERM] = {
    [TERM_NOTHING] = "no data",
    [TERM_UNTOUCHED] = "what it held before the call",
    [TERM_OF_NOTHING] = "a reduction with memory that holds no data",
    [TERM_MISALIGNED] = "a reduction of elements from different places",
    [TERM_SPLIT] = "a reduction that splits an element",
    [TERM_MIXED_CALLS] = "a reduction of data from different calls",
};

/* Appends which of the member's bytes, and in which call. */
static char *finish(GString *text, const Ensemble *ensemble, int call, int member, int64_t offset)
{
    const Problem *problem = &ensemble->parts[call * ensemble->size + member].problem;
    const int block = problem_stretch(problem, (Region){AREA_INPUT, offset, 1}).first_block;
    const int64_t within =
        problem->input.count ? offset - problem_block(problem, AREA_INPUT, block).offset : 0;
    if (problem->input.count > 1)
        g_string_append_printf(text, " block %d", block);
    if (within)
        g_string_append_printf(text, " from byte %" PRId64, within);
    if (ensemble->calls > 1)
        g_string_append_printf(text, " in call %d", call + 1);
    return g_string_free(text, FALSE);
}

char *word_span(const Ensemble *ensemble, MemberSpan span, int64_t offset)
{
    GString *text = g_string_new(NULL);
    if (span.first == span.last)
        g_string_printf(text, "rank %d's input", ensemble_rank(ensemble, span.first));
    else
        g_string_printf(text, "the reduction over ranks %d-%d of input", span.first, span.last);
    return finish(text, ensemble, span.call, span.first, offset);
}

static int ascending(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

/* As "2-3,0,0-1". */
static void append_runs(GString *text, const int *members, unsigned count)
{
    unsigned first = 0;
    for (int runs = 0; first < count && runs < MOST_RUNS; runs++) {
        unsigned last = first;
        while (last + 1 < count && members[last + 1] == members[last] + 1)
            last++;
        g_string_append_printf(text, "%s%d", runs ? "," : "", members[first]);
        if (last > first)
            g_string_append_printf(text, "-%d", members[last]);
        first = last + 1;
    }
    if (first < count)
        g_string_append(text, ",...");
}

char *word_term(const Ensemble *ensemble, const Terms *terms, TermId term, int64_t offset)
{
    if (term < FIRST_SOUND_TERM)
        return g_strdup(SPOILT[term]);
    const int call = terms_call(terms, term);
    g_autoptr(GArray) members = terms_members(terms, term, (unsigned)ensemble->size * (MOST_RUNS + 1));
    const int member = g_array_index(members, int, 0);
    if (members->len == 1)
        return word_span(ensemble, (MemberSpan){call, member, member}, offset);
    if (ensemble->parts[call * ensemble->size].problem.commutes)
        g_array_sort(members, ascending);
    GString *text = g_string_new("the reduction over ranks ");
    append_runs(text, (const int *)members->data, members->len);
    return finish(g_string_append(text, " of input"), ensemble, call, member, offset);
}

static bool is_whole_blocks(const Problem *problem, Stretch stretch)
{
    if (!stretch.blocks || (stretch.area == AREA_INPUT ? problem->input : problem->output).count < 2)
        return false;
    const Region whole =
        problem_blocks(problem, stretch.area, stretch.first_block, stretch.first_block + stretch.blocks);
    return whole.offset == stretch.offset && whole.length == stretch.length;
}

char *word_region(const Problem *problem, Region region)
{
    static const char *const AREA_NAMES[AREAS] = {"input", "output", "scratch"};
    const char *area = AREA_NAMES[region.area];
    const Stretch stretch = problem_stretch(problem, region);
    if (!region.length)
        return g_strdup("no bytes");
    if (!is_whole_blocks(problem, stretch))
        return g_strdup_printf("%s bytes %" PRId64 "-%" PRId64, area, region.offset,
                               region.offset + region.length - 1);
    if (stretch.blocks == 1)
        return g_strdup_printf("%s block %d", area, stretch.first_block);
    return g_strdup_printf("%s blocks %d-%d", area, stretch.first_block,
                           stretch.first_block + stretch.blocks - 1);
}

char *word_part(const Ensemble *ensemble, int part)
{
    const int rank = ensemble_rank(ensemble, part);
    return ensemble->calls > 1
               ? g_strdup_printf("rank %d in call %d", rank, ensemble_call(ensemble, part) + 1)
               : g_strdup_printf("rank %d", rank);
}

static unsigned phase_holding(const MemberPart *part, int step)
{
    unsigned number = part->schedule.phases->len - 1;
    while (part_phase(part, number).first_step > (unsigned)step)
        number--;
    return number;
}

char *word_step(const Ensemble *ensemble, StepId id)
{
    const MemberPart *part = &ensemble->parts[id.part];
    const Step *step = ensemble_step(ensemble, id);
    g_autofree char *who = word_part(ensemble, id.part);
    g_autofree char *from = word_region(&part->problem, step->from);
    g_autofree char *to = word_region(&part->problem, step->to);
    GString *text = g_string_new(NULL);
    if (step->kind == STEP_SEND)
        g_string_printf(text, "%s sends %s to rank %d", who, from, ensemble_rank(ensemble, step->peer));
    else if (step->kind == STEP_RECEIVE)
        g_string_printf(text, "%s receives %s from rank %d", who, to, ensemble_rank(ensemble, step->peer));
    else
        g_string_printf(text, "%s %s %s into %s", who, step->kind == STEP_COPY ? "copies" : "reduces", from,
                        to);
    if (step_is_transfer(step) && step->tag.is_shared)
        g_string_append_printf(text, ", tag %d", step->tag.value);
    const unsigned phase = phase_holding(part, id.step);
    g_string_append_printf(text, " (phase %u, %s", phase, part_phase(part, phase).name);
    if (part->schedule.file) {
        g_autofree char *file = g_path_get_basename(part->schedule.file);
        g_string_append_printf(text, "; %s:%d", file, step->line);
    }
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}
