#include "sim/verify/survey/pins.h"

/* A step's pin is its number among all steps of the ensemble; a receive that has a partner takes that one's.
 */
struct Pins {
    const Ensemble *ensemble;
    Observer observer;
    int *first_steps;   /* by part */
    int32_t *pins;      /* by step */
    int64_t *true_tags; /* by pin, as the engine would have seen them */
    int64_t first_tag;  /* what it sees for pin 0 */
};

Pins *pins_new(const Ensemble *ensemble, const GArray *pairings, Observer observer)
{
    const int parts = ensemble_parts(ensemble);
    int *first_steps = g_new0(int, parts + 1);
    for (int part = 0; part < parts; part++)
        first_steps[part + 1] = first_steps[part] + (int)ensemble->parts[part].schedule.steps->len;
    Pins *pins = g_new(Pins, 1);
    *pins = (Pins){ensemble, observer, first_steps, g_new(int32_t, first_steps[parts]),
                   .true_tags = g_new(int64_t, first_steps[parts])};
    for (int step = 0; step < first_steps[parts]; step++)
        pins->pins[step] = step;
    for (unsigned i = 0; i < pairings->len; i++) {
        const StepPair pair = g_array_index(pairings, StepPair, i);
        pins->pins[first_steps[pair.receive.part] + pair.receive.step] =
            first_steps[pair.send.part] + pair.send.step;
    }
    return pins;
}

void pins_free(Pins *pins)
{
    g_free(pins->first_steps);
    g_free(pins->pins);
    g_free(pins->true_tags);
    g_free(pins);
}

void pins_retag(Pins *pins, int part, Execution *execution)
{
    pins->first_tag = execution_engine_tag(execution, (Tag){0, true});
    for (unsigned i = 0; i < execution->schedule.steps->len; i++) {
        Step *step = &g_array_index(execution->schedule.steps, Step, i);
        const int32_t pin = pins->pins[pins->first_steps[part] + i];
        pins->true_tags[pin] = execution_engine_tag(execution, step->tag);
        step->tag = (Tag){pin, true};
    }
}

static void restore_transfer(const Pins *pins, TransferInfo *info)
{
    info->tag = pins->true_tags[info->tag - pins->first_tag];
}

static void restore_steps(const Pins *pins, const Event *event, StepInfo *steps)
{
    const Ensemble *ensemble = pins->ensemble;
    const int call = (int)(event->phase.ordinal - ensemble->parts[0].problem.ordinal);
    const MemberPart *part = &ensemble->parts[call * ensemble->size + event->rank];
    for (unsigned i = 0; i < event->phase.steps; i++) {
        const Tag tag = part_step(part, part_phase(part, event->phase.phase).first_step + i)->tag;
        steps[i].tag = tag.value;
        steps[i].tag_is_shared = tag.is_shared;
    }
}

static void observe(void *state, const Event *pinned)
{
    const Pins *pins = state;
    Event event = *pinned;
    g_autofree StepInfo *steps = event.kind == EVENT_PHASE ? g_memdup2(event.data, event.data_size) : NULL;
    if (steps) {
        restore_steps(pins, &event, steps);
        event.data = steps;
    } else if (event.kind == EVENT_SEND) {
        restore_transfer(pins, &event.send.send);
    } else if (event.kind == EVENT_RECEIVE) {
        restore_transfer(pins, &event.receive.receive);
    } else if (event.kind == EVENT_MATCH) {
        restore_transfer(pins, &event.match.send);
        restore_transfer(pins, &event.match.receive);
    } else if (event.kind == EVENT_PENDING) {
        restore_transfer(pins, &event.pending.transfer);
    }
    observer_notify(&pins->observer, &event);
}

Observer pins_observer(Pins *pins)
{
    return (Observer){pins->observer.wanted, observe, pins};
}
