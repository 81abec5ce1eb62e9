#include "ui/shards/whole.h"

#include "sim/base/text.h"

#include <string.h>

static const Part *part_at(const GPtrArray *parts, unsigned index)
{
    return parts->pdata[index];
}

static bool all_hold(const GPtrArray *parts, const char *key)
{
    for (unsigned i = 0; i < parts->len; i++)
        if (!key_holds(part_at(parts, i)->search, key))
            return false;
    return true;
}

/* ---- Whether they belong together ---- */

static int by_shard(const void *left, const void *right)
{
    return (*(const Part *const *)left)->shard - (*(const Part *const *)right)->shard;
}

static bool go_together(const Part *one, const Part *other, bool program_repeats, GError **error)
{
    const char *command = key_text(one->search, "command"),
               *other_command = key_text(other->search, "command");
    if (!g_str_equal(command, other_command))
        return fail(error, STATUS_BAD_INPUT, "%s and %s are of different searches: `%s` and `%s`", one->path,
                    other->path, command, other_command);
    if (one->shards != other->shards)
        return fail(error, STATUS_BAD_INPUT, "%s is one of %d parts, but %s is one of %d", one->path,
                    one->shards, other->path, other->shards);
    if (program_repeats &&
        !g_str_equal(key_text(one->own, "default_run"), key_text(other->own, "default_run")))
        return fail(error, STATUS_BAD_INPUT,
                    "%s and %s are of different searches: their default runs differ; has the program or its "
                    "input changed?",
                    one->path, other->path);
    return one->shard != other->shard || fail(error, STATUS_BAD_INPUT, "%s and %s are both part %d/%d",
                                              one->path, other->path, one->shard, one->shards);
}

bool parts_arrange(GPtrArray *parts, GError **error)
{
    g_ptr_array_sort(parts, by_shard);
    const bool program_repeats = all_hold(parts, "repeats");
    for (unsigned i = 1; i < parts->len; i++)
        if (!go_together(part_at(parts, i - 1), part_at(parts, i), program_repeats, error))
            return false;
    return true;
}

/* A new string, or NULL if none is. */
static char *phrase_missing(const GPtrArray *parts)
{
    const int shards = part_at(parts, 0)->shards;
    g_auto(RankSet) missing = {0};
    for (int i = 0, next = 0; i <= (int)parts->len; i++) {
        const int present = i < (int)parts->len ? part_at(parts, i)->shard : shards;
        if (next < present)
            rankset_add_range(&missing, (RankRange){next, present - 1});
        next = present + 1;
    }
    const int count = rankset_size(&missing);
    g_autofree char *list = rankset_format(&missing);
    g_autofree char *alias = g_strdup_printf(" (0/%d is the same as %d/%d)", shards, shards, shards);
    return count ? g_strdup_printf("part%s %s of %d %s missing%s", plural(count), list, shards,
                                   count == 1 ? "is" : "are", rankset_contains(&missing, 0) ? alias : "")
                 : NULL;
}

bool parts_are_complete(const GPtrArray *parts, GError **error)
{
    g_autofree char *missing = phrase_missing(parts);
    if (missing)
        return fail(error, STATUS_BAD_INPUT, "%s", missing);
    for (unsigned i = 0; i < parts->len; i++) {
        const char *failure = key_text(part_at(parts, i)->own, "failure");
        if (failure)
            return fail(error, STATUS_UNABLE, "%s: %s", part_at(parts, i)->path, failure);
    }
    return true;
}

/* ---- Joining ---- */

/* Keeps, for each fault, the entry with the shortest command. Jansson's objects keep their order. */
static json_t *distinct_findings(const GPtrArray *parts)
{
    json_auto_t *by_signature = json_object();
    json_t *entry;
    for (unsigned i = 0; i < parts->len; i++) {
        size_t index;
        json_array_foreach(json_object_get(part_at(parts, i)->report, "findings"), index, entry) {
            const json_t *known = json_object_get(by_signature, key_text(entry, "signature"));
            const int weight = known ? key_holds(entry, "fails") - key_holds(known, "fails") : 1;
            if (weight > 0 ||
                (!weight && strlen(key_text(entry, "repeat")) < strlen(key_text(known, "repeat"))))
                json_object_set(by_signature, key_text(entry, "signature"), entry);
        }
    }
    json_t *findings = json_array();
    const char *signature;
    json_object_foreach(by_signature, signature, entry)
        json_array_append(findings, entry);
    return findings;
}

static bool has_error(const Part *part)
{
    const json_t *findings = json_object_get(part->report, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++)
        if (key_holds(json_array_get(findings, i), "fails"))
            return true;
    return false;
}

/* Parts that have searched the same bough have reached the same leaves, as far as each has got. */
static json_int_t count_matchings(const GPtrArray *parts)
{
    if (parts->len == 1)
        return key_count(part_at(parts, 0)->search, "matchings");
    json_auto_t *most = json_object();
    json_int_t total = 0;
    for (unsigned i = 0; i < parts->len; i++) {
        const char *bough;
        json_t *leaves;
        json_object_foreach(json_object_get(part_at(parts, i)->own, "boughs"), bough, leaves) {
            const json_int_t more = json_integer_value(leaves) - key_count(most, bough);
            if (more > 0) {
                total += more;
                json_object_set(most, bough, leaves);
            }
        }
    }
    return total;
}

static json_int_t add_up(json_t *search, const GPtrArray *parts, const char *key)
{
    json_int_t sum = 0;
    for (unsigned i = 0; i < parts->len; i++)
        sum += key_count(part_at(parts, i)->search, key);
    json_object_set_new(search, key, json_integer(sum));
    return sum;
}

static void add_new_texts(json_t *list, GHashTable *seen, const json_t *texts)
{
    for (size_t i = 0; i < json_array_size(texts); i++)
        if (g_hash_table_add(seen, (char *)json_string_value(json_array_get(texts, i))))
            json_array_append(list, json_array_get(texts, i));
}

/* Leaves out the texts that a part lists under `except`, unless that is NULL. */
static void unite(json_t *search, const GPtrArray *parts, const char *key, const char *except)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    json_auto_t *left_out = json_array();
    for (unsigned i = 0; except && i < parts->len; i++)
        add_new_texts(left_out, seen, json_object_get(part_at(parts, i)->own, except));
    json_t *list = json_array();
    for (unsigned i = 0; i < parts->len; i++)
        add_new_texts(list, seen, json_object_get(part_at(parts, i)->search, key));
    json_object_set_new(search, key, list);
}

static void add_gaps_of_parts(json_t *gaps, const GPtrArray *parts)
{
    g_autofree char *missing = phrase_missing(parts);
    if (missing)
        json_array_append_new(gaps, json_string(missing));
    int unfinished = 0;
    for (unsigned i = 0; i < parts->len; i++) {
        const json_t *search = part_at(parts, i)->search;
        unfinished += !key_holds(search, "finished") && !json_array_size(json_object_get(search, "gaps"));
    }
    if (unfinished)
        json_array_append_new(gaps, json_sprintf("%d of the %d parts stopped before %s through", unfinished,
                                                 part_at(parts, 0)->shards,
                                                 unfinished == 1 ? "it was" : "they were"));
}

/* Returns the number of runs. */
static json_int_t join_searches(json_t *search, const GPtrArray *parts)
{
    const bool is_exhaustive = parts_are_complete(parts, NULL) && all_hold(parts, "finished");
    json_object_del(search, "shard");
    json_object_update_new(search, json_pack("{sI sb sb sb}", "matchings", count_matchings(parts), "finished",
                                             is_exhaustive, "repeats", all_hold(parts, "repeats"), "all",
                                             all_hold(parts, "all")));
    unite(search, parts, "other_host_orders", NULL);
    unite(search, parts, "other_algorithms", NULL);
    unite(search, parts, "untried", "tried");
    unite(search, parts, "gaps", NULL);
    add_gaps_of_parts(json_object_get(search, "gaps"), parts);
    return add_up(search, parts, "corner_runs") + add_up(search, parts, "systematic_runs") +
           add_up(search, parts, "random_runs");
}

json_t *parts_join(const GPtrArray *parts)
{
    const Part *chief = part_at(parts, 0);
    bool is_legal = true;
    for (unsigned i = parts->len; i--;) {
        is_legal &= key_holds(part_at(parts, i)->report, "legal");
        if (has_error(part_at(parts, i)))
            chief = part_at(parts, i);
    }
    json_t *report = json_copy(chief->report), *search = json_copy(chief->search);
    const json_int_t runs = join_searches(search, parts);
    json_object_del(report, "part");
    json_object_update_new(report, json_pack("{sI sb sb so so}", "schedules", runs, "exhaustive",
                                             key_holds(search, "finished"), "legal", is_legal, "findings",
                                             distinct_findings(parts), "search", search));
    return report;
}
