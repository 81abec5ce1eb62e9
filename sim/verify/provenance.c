/* Runs a play on symbolic contents, and holds the results to the definition. */
#include "sim/verify/internal.h"
#include "sim/verify/wording.h"

typedef struct {
    GArray *areas[AREAS];
    unsigned phase;
} Memory;

typedef struct {
    const Play *play;
    const Ensemble *ensemble;
    Terms *terms;
    Memory *memories;  /* by part */
    GArray **messages; /* by post, from the start of a send to the end of its receive */
} Evaluation;

static GArray *read_region(const Memory *memory, Region region)
{
    return contents_read(memory->areas[region.area], region.offset, region.length);
}

static void start_sends(Evaluation *evaluation, int index)
{
    const MemberPart *part = &evaluation->ensemble->parts[index];
    const Memory *memory = &evaluation->memories[index];
    if (memory->phase == part->schedule.phases->len)
        return;
    const Phase phase = part_phase(part, memory->phase);
    for (unsigned i = phase.first_step; i < phase.first_step + phase.step_count; i++)
        if (part_step(part, i)->kind == STEP_SEND)
            evaluation->messages[traffic_post(evaluation->play->traffic, index, i)] =
                read_region(memory, part_step(part, i)->from);
}

static void finish_receive(Evaluation *evaluation, int part, unsigned step)
{
    const Traffic *traffic = evaluation->play->traffic;
    const int receive = traffic_post(traffic, part, step), send = evaluation->play->partners[receive];
    const Region to = traffic_step(traffic, receive)->to;
    g_autoptr(GArray) message = g_steal_pointer(&evaluation->messages[send]);
    contents_write(evaluation->memories[part].areas[to.area], to.offset,
                   traffic_step(traffic, send)->from.length, message);
}

static void run_local_step(Terms *terms, Memory *memory, const Step *step, int64_t element)
{
    const Region to = step->to;
    g_autoptr(GArray) from = read_region(memory, step->from);
    g_autoptr(GArray) right = step->kind == STEP_REDUCE ? read_region(memory, to) : NULL;
    g_autoptr(GArray) result = right ? contents_reduce(terms, from, right, to.length, element) : NULL;
    contents_write(memory->areas[to.area], to.offset, to.length, result ? result : from);
}

static void end_phase(Evaluation *evaluation, int index)
{
    const MemberPart *part = &evaluation->ensemble->parts[index];
    Memory *memory = &evaluation->memories[index];
    const Phase phase = part_phase(part, memory->phase++);
    for (unsigned i = phase.first_step; i < phase.first_step + phase.step_count; i++)
        if (part_step(part, i)->kind == STEP_RECEIVE)
            finish_receive(evaluation, index, i);
    for (unsigned i = phase.first_step; i < phase.first_step + phase.step_count; i++)
        if (!step_is_transfer(part_step(part, i)))
            run_local_step(evaluation->terms, memory, part_step(part, i),
                           MAX(part->problem.input.element, 1));
    start_sends(evaluation, index);
}

static void evaluate(Evaluation *evaluation, const Play *play)
{
    const Ensemble *ensemble = play->traffic->ensemble;
    *evaluation =
        (Evaluation){play, ensemble, terms_new(ensemble->calls, ensemble->size),
                     g_new0(Memory, ensemble_parts(ensemble)), g_new0(GArray *, play->traffic->count)};
    for (int part = 0; part < ensemble_parts(ensemble); part++) {
        const TermId own = terms_contribution(evaluation->terms, ensemble_call(ensemble, part),
                                              ensemble_member(ensemble, part));
        evaluation->memories[part] = (Memory){.areas = {[AREA_INPUT] = contents_new(own),
                                                        [AREA_OUTPUT] = contents_new(TERM_UNTOUCHED),
                                                        [AREA_SCRATCH] = contents_new(TERM_NOTHING)}};
        start_sends(evaluation, part);
    }
    for (unsigned i = 0; i < play->endings->len; i++)
        end_phase(evaluation, g_array_index(play->endings, int, i));
}

static void evaluation_clear(Evaluation *evaluation)
{
    for (int part = 0; part < ensemble_parts(evaluation->ensemble); part++)
        for (Area area = 0; area < AREAS; area++)
            g_array_unref(evaluation->memories[part].areas[area]);
    for (int post = 0; post < evaluation->play->traffic->count; post++)
        g_clear_pointer(&evaluation->messages[post], g_array_unref);
    terms_free(evaluation->terms);
    g_free(evaluation->memories);
    g_free(evaluation->messages);
}

/* ---- The postcondition */

static bool find_wrong_bytes(const Evaluation *evaluation, int part, Region block, Requirement required,
                             Verdict *verdict)
{
    const Ensemble *ensemble = evaluation->ensemble;
    const GArray *output = evaluation->memories[part].areas[AREA_OUTPUT];
    const int64_t shift = required.offset - block.offset, end = block.offset + block.length;
    unsigned index = contents_find(output, block.offset);
    for (int64_t start = block.offset; start < end; start = contents_extent_end(output, index++)) {
        const Extent extent = contents_extent(output, index);
        if (required.is_untouched
                ? extent.term == TERM_UNTOUCHED
                : extent.shift == shift && terms_equal_span(evaluation->terms, extent.term, required.span,
                                                            ensemble->parts[part].problem.commutes))
            continue;
        const bool is_missing = !required.is_untouched && extent.term <= TERM_UNTOUCHED;
        verdict->flaw = is_missing ? FLAW_MISSING_DATA : FLAW_WRONG_DATA;
        verdict->part = part;
        verdict->region = (Region){AREA_OUTPUT, start, MIN(end, contents_extent_end(output, index)) - start};
        verdict->found = word_term(ensemble, evaluation->terms, extent.term, start + extent.shift);
        verdict->expected = required.is_untouched ? g_strdup("what it held before the call")
                                                  : word_span(ensemble, required.span, start + shift);
        blame_steps(evaluation->play, verdict);
        return true;
    }
    return false;
}

bool find_wrong_result(const Play *play, const Definition *definition, Verdict *verdict)
{
    Evaluation evaluation;
    evaluate(&evaluation, play);
    bool is_wrong = false;
    for (int part = 0; part < ensemble_parts(evaluation.ensemble) && !is_wrong; part++) {
        const Problem *problem = &evaluation.ensemble->parts[part].problem;
        for (int block = 0; block < problem->output.count && !is_wrong; block++)
            is_wrong = find_wrong_bytes(&evaluation, part, problem_block(problem, AREA_OUTPUT, block),
                                        definition_of_block(definition, part, block), verdict);
    }
    evaluation_clear(&evaluation);
    return is_wrong;
}
