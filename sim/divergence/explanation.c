/* Keeps the first few differences, and words them as a finding. */
#include "sim/base/text.h"
#include "sim/divergence/internal.h"

#include <string.h>

enum { MOST_SAMPLES = 3 };

static void free_sample(void *element)
{
    Sample *sample = element;
    for (int side = 0; side < SIDES; side++) {
        g_free(sample->sources[side]);
        g_free(sample->places[side]);
        g_free(sample->texts[side]);
    }
    g_free(sample);
}

Sample *differences_add(Differences *differences, const Pair *pair, Likeness likeness, uint64_t spot)
{
    GPtrArray *samples = differences->samples;
    if (likeness < differences->divergence.likeness)
        return NULL;
    if (likeness > differences->divergence.likeness) {
        *differences = (Differences){{likeness, spot}, 0, samples};
        if (samples)
            g_ptr_array_set_size(samples, 0);
    }
    if (++differences->count > MOST_SAMPLES || !samples)
        return NULL;
    Sample *sample = g_new0(Sample, 1);
    for (int side = 0; side < SIDES; side++) {
        const Product *product = pair->products[pair->products[side] ? side : !side];
        sample->is_file = *product->name;
        sample->sources[side] = sample->is_file ? text_printable(product->name, strlen(product->name))
                                                : g_strdup_printf("rank %d", product->rank);
    }
    g_ptr_array_add(samples, sample);
    return sample;
}

static void add_sample(Finding *finding, const Sample *sample)
{
    static const char *const LABELS[SIDES] = {"default", "this run"};
    for (int side = 0; side < SIDES; side++) {
        const char *place = sample->places[side];
        finding_add_remark(finding, LABELS[side], "%s%s%s: %s", sample->sources[side], place ? ", " : "",
                           place ? place : "", sample->texts[side])
            ->is_verbatim = true;
    }
}

Finding *divergence_explain(const Masks *masks, const GArray *usual, const GArray *other)
{
    g_autoptr(GPtrArray) samples = g_ptr_array_new_with_free_func(free_sample);
    Differences differences = {.samples = samples};
    differences_find(&differences, masks, usual, other);
    if (!samples->len)
        return NULL;
    const Sample *first = samples->pdata[0];
    const bool is_rounding = differences.divergence.likeness == LIKENESS_ROUNDING;
    Finding *finding = finding_new(FINDING_DIVERGENCE, "%s%s differs between two legal schedules%s",
                                   first->is_file ? "the file " : "the output of ", first->sources[USUAL],
                                   is_rounding ? ", by rounding only" : "");
    finding->severity = is_rounding ? SEVERITY_WARNING : SEVERITY_ERROR;
    for (unsigned i = 0; i < samples->len; i++)
        add_sample(finding, samples->pdata[i]);
    const int64_t more = differences.count - samples->len;
    g_autofree char *count = text_of_count(more);
    if (more)
        finding_add_remark(finding, "and", "%s more difference%s", count, plural(more));
    finding_add_remark(
        finding, "fix",
        "if this is meant to vary, hide the text or the file's name with --mask REGEX, or accept "
        "any difference with --allow divergence");
    return finding;
}
