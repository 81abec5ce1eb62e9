#include "sim/search/plan.h"

#include <string.h>
#include <xxhash.h>

Plan *plan_new(Temper temper, char **setup)
{
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){temper, g_array_new(FALSE, FALSE, sizeof(Pin)), g_strdupv(setup)};
    return plan;
}

Plan *plan_copy(const Plan *plan)
{
    Plan *copy = plan_new(plan->temper, plan->setup);
    g_array_append_vals(copy->pins, plan->pins->data, plan->pins->len);
    return copy;
}

void plan_free(Plan *plan)
{
    g_array_unref(plan->pins);
    g_strfreev(plan->setup);
    g_free(plan);
}

/* It is followed by the pins, and then by the words of the setup, each ending in NUL. */
typedef struct {
    Temper temper;
    size_t pins;
} PackedPlan;

GBytes *plan_pack(const Plan *plan)
{
    GByteArray *bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const guint8 *)&(PackedPlan){plan->temper, plan->pins->len},
                        sizeof(PackedPlan));
    g_byte_array_append(bytes, (const guint8 *)plan->pins->data, plan->pins->len * sizeof(Pin));
    for (char **word = plan->setup; word && *word; word++)
        g_byte_array_append(bytes, (const guint8 *)*word, strlen(*word) + 1);
    return g_byte_array_free_to_bytes(bytes);
}

Plan *plan_unpack(const void *bytes, size_t size)
{
    PackedPlan packed;
    memcpy(&packed, bytes, sizeof packed);
    const char *pins = (const char *)bytes + sizeof packed, *end = (const char *)bytes + size;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (const char *word = pins + packed.pins * sizeof(Pin); word < end; word += strlen(word) + 1)
        g_strv_builder_add(words, word);
    g_auto(GStrv) setup = g_strv_builder_end(words);
    Plan *plan = plan_new(packed.temper, *setup ? setup : NULL);
    g_array_append_vals(plan->pins, pins, packed.pins);
    return plan;
}

uint64_t mix(uint64_t seed, uint64_t value)
{
    return XXH3_64bits_withSeed(&value, sizeof value, seed);
}

guint pin_hash(const void *pin)
{
    const Pin *choice = pin;
    return ((guint)choice->rank * CHOICE_KINDS + choice->kind) * 0x9e3779b1U + choice->ordinal;
}

gboolean pin_equal(const void *left, const void *right)
{
    const Pin *one = left, *other = right;
    return one->rank == other->rank && one->kind == other->kind && one->ordinal == other->ordinal;
}

GHashTable *plan_index_pins(const Plan *plan)
{
    GHashTable *index = g_hash_table_new(pin_hash, pin_equal);
    for (unsigned i = 0; i < plan->pins->len; i++)
        g_hash_table_add(index, &g_array_index(plan->pins, Pin, i));
    return index;
}

SiteKey site_key(const Event *site)
{
    return XXH3_64bits(site->data, site->data_size);
}
