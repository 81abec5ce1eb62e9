#include "sim/schedule/parcel.h"

#include "sim/base/status.h"

/* Whether it has failed; the reason, or else the algorithm; scratch bytes; phases; steps. */
#define PARCEL "(b^ayxa(suu)@ay)"
#define PARCEL_TYPE "(bayxa(suu)ay)"

static GBytes *wrap(bool has_failed, const char *text, const Schedule *schedule)
{
    GVariantBuilder phases = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(suu)"));
    for (unsigned i = 0; !has_failed && i < schedule->phases->len; i++) {
        const Phase *phase = &g_array_index(schedule->phases, Phase, i);
        g_variant_builder_add(&phases, "(suu)", phase->name, phase->first_step, phase->step_count);
    }
    GVariant *steps =
        g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, has_failed ? NULL : schedule->steps->data,
                                  has_failed ? 0 : schedule->steps->len * sizeof(Step), 1);
    g_autoptr(GVariant) parcel =
        g_variant_ref_sink(g_variant_new(PARCEL, has_failed, text, schedule->scratch_bytes, &phases, steps));
    return g_variant_get_data_as_bytes(parcel);
}

GBytes *parcel_of_schedule(const Schedule *schedule)
{
    return wrap(false, schedule->algorithm, schedule);
}

GBytes *parcel_of_failure(const char *reason)
{
    return wrap(true, reason, &(Schedule){0});
}

bool parcel_open(GBytes *parcel, Schedule *schedule, GError **error)
{
    g_autoptr(GVariant) whole =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(PARCEL_TYPE), parcel, TRUE));
    gboolean has_failed;
    g_autofree char *text = NULL;
    int64_t scratch_bytes;
    g_autoptr(GVariantIter) phases = NULL;
    g_autoptr(GVariant) steps = NULL;
    g_variant_get(whole, PARCEL, &has_failed, &text, &scratch_bytes, &phases, &steps);
    if (has_failed)
        return fail(error, STATUS_BAD_INPUT, "%s", text);

    *schedule = (Schedule){.algorithm = g_intern_string(text),
                           .phases = g_array_new(FALSE, FALSE, sizeof(Phase)),
                           .steps = g_array_new(FALSE, FALSE, sizeof(Step)),
                           .scratch_bytes = scratch_bytes};
    for (Phase phase;
         g_variant_iter_next(phases, "(&suu)", &phase.name, &phase.first_step, &phase.step_count);) {
        phase.name = g_intern_string(phase.name);
        g_array_append_val(schedule->phases, phase);
    }
    g_array_append_vals(schedule->steps, g_variant_get_data(steps), g_variant_get_size(steps) / sizeof(Step));
    return true;
}
