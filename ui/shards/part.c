#include "ui/shards/part.h"

#include "generated/config.h"
#include "sim/base/text.h"
#include "sim/base/text_file.h"
#include "ui/report/json.h"
#include "ui/report/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { KNOWN_FORMAT = 1 };

/* ---- Writing ---- */

static char *hexadecimal(uint64_t number)
{
    return g_strdup_printf("%016" PRIx64, number);
}

static json_t *list_of(char *const *texts)
{
    json_t *list = json_array();
    for (; texts && *texts; texts++)
        if (**texts)
            json_array_append_new(list, text_or_null(*texts));
    return list;
}

void part_describe_finding(json_t *entry, const Finding *finding, uint64_t signature, bool fails)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    report_lines(stream, finding);
    fclose(stream);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    free(text);
    g_autofree char *name = hexadecimal(signature);
    json_object_update_new(
        entry, json_pack("{ss sb so}", "signature", name, "fails", fails, "lines", list_of(lines)));
}

static int by_key(const void *left, const void *right)
{
    return (GPOINTER_TO_SIZE(left) > GPOINTER_TO_SIZE(right)) -
           (GPOINTER_TO_SIZE(left) < GPOINTER_TO_SIZE(right));
}

static json_t *boughs_of(GHashTable *boughs)
{
    json_t *counts = json_object();
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(boughs), by_key);
    for (const GList *key = keys; key; key = key->next) {
        g_autofree char *name = hexadecimal(GPOINTER_TO_SIZE(key->data));
        json_object_set_new(
            counts, name, json_integer((json_int_t)GPOINTER_TO_SIZE(g_hash_table_lookup(boughs, key->data))));
    }
    return counts;
}

void part_describe_search(json_t *report, PartFacts facts)
{
    g_autofree char *fingerprint = hexadecimal(facts.default_run);
    json_object_set_new(report, "part",
                        json_pack("{ss ss so so so}", "version", MPISTEP_VERSION, "default_run", fingerprint,
                                  "failure", text_or_null(facts.failure ? facts.failure->message : NULL),
                                  "tried", list_of(facts.tried), "boughs", boughs_of(facts.boughs)));
}

/* ---- Reading ---- */

static bool is_text(const json_t *value)
{
    return json_is_string(value);
}

static bool is_text_or_null(const json_t *value)
{
    return json_is_string(value) || json_is_null(value);
}

static bool is_flag(const json_t *value)
{
    return json_is_boolean(value);
}

/* Small enough that no sum overflows. */
static bool is_count(const json_t *value)
{
    return json_is_integer(value) && json_integer_value(value) >= 0 && json_integer_value(value) <= INT32_MAX;
}

static bool is_list(const json_t *value)
{
    return json_is_array(value);
}

static bool are_texts(const json_t *value)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!is_text(json_array_get(value, i)))
            return false;
    return is_list(value);
}

static bool are_counts(const json_t *value)
{
    const char *key;
    const json_t *count;
    json_object_foreach((json_t *)value, key, count)
        if (!is_count(count))
            return false;
    return json_is_object(value);
}

static bool is_kind(const json_t *value)
{
    return is_text(value) && finding_kind_named(json_string_value(value)) < FINDING_KINDS;
}

static bool is_severity(const json_t *value)
{
    return is_text(value) && g_strv_contains(SEVERITY_NAMES, json_string_value(value));
}

typedef struct {
    const char *key;
    bool (*fits)(const json_t *value);
} Field;

static const Field REPORT_FIELDS[] = {
    {"format", is_count}, {"schedules", is_count}, {"outcome", is_text},
    {"legal", is_flag},   {"findings", is_list},   {0},
};

static const Field SEARCH_FIELDS[] = {
    {"command", is_text},
    {"shard", is_count},
    {"shards", is_count},
    {"matchings", is_count},
    {"corner_runs", is_count},
    {"systematic_runs", is_count},
    {"random_runs", is_count},
    {"finished", is_flag},
    {"repeats", is_flag},
    {"all", is_flag},
    {"buffering", is_text},
    {"other_host_orders", are_texts},
    {"other_algorithms", are_texts},
    {"gaps", are_texts},
    {"untried", are_texts},
    {0},
};

static const Field OWN_FIELDS[] = {
    {"version", is_text}, {"default_run", is_text}, {"failure", is_text_or_null},
    {"tried", are_texts}, {"boughs", are_counts},   {0},
};

static const Field FINDING_FIELDS[] = {
    {"kind", is_kind},      {"severity", is_severity}, {"message", is_text}, {"repeat", is_text},
    {"signature", is_text}, {"fails", is_flag},        {"lines", are_texts}, {0},
};

static bool has_fields(const Part *part, const json_t *object, const Field *fields, GError **error)
{
    for (const Field *field = fields; field->key; field++)
        if (!field->fits(json_object_get(object, field->key)))
            return fail(error, STATUS_BAD_INPUT, "%s is damaged: its '%s' is missing or wrong", part->path,
                        field->key);
    return true;
}

/* Another version may cut the search up in another way. */
static bool is_for_us(const Part *part, GError **error)
{
    const char *version = key_text(part->own, "version");
    if (key_count(part->report, "format") > KNOWN_FORMAT)
        return fail(error, STATUS_BAD_INPUT, "%s was written by a newer mpistep; merge with that one",
                    part->path);
    if (version && !g_str_equal(version, MPISTEP_VERSION))
        return fail(error, STATUS_BAD_INPUT,
                    "%s was written by mpistep %s, and this is " MPISTEP_VERSION "; merge with that one",
                    part->path, version);
    return part->own ||
           fail(error, STATUS_BAD_INPUT, "%s is not a report of `mpistep explore --shard I/N`", part->path);
}

static bool is_sound(Part *part, GError **error)
{
    if (!has_fields(part, part->report, REPORT_FIELDS, error) ||
        !has_fields(part, part->search, SEARCH_FIELDS, error) ||
        !has_fields(part, part->own, OWN_FIELDS, error))
        return false;
    const json_t *findings = json_object_get(part->report, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++)
        if (!has_fields(part, json_array_get(findings, i), FINDING_FIELDS, error))
            return false;
    part->shard = (int)key_count(part->search, "shard");
    part->shards = (int)key_count(part->search, "shards");
    return part->shard < part->shards ||
           fail(error, STATUS_BAD_INPUT, "%s is damaged: there is no part %d/%d", part->path, part->shard,
                part->shards);
}

static json_t *load(const char *path, GError **error)
{
    g_autofree char *text = text_file_read(path, "part", error);
    if (!text)
        return NULL;
    json_error_t problem;
    json_t *report = json_loads(g_strchomp(text), JSON_REJECT_DUPLICATES, &problem);
    if (!report && json_error_code(&problem) == json_error_premature_end_of_input)
        fail(error, STATUS_BAD_INPUT, "%s is %s; copy it again, or run that part again", path,
             *text ? "cut off" : "empty");
    else if (!report)
        fail(error, STATUS_BAD_INPUT, "%s:%d: this is not the JSON of one part: %s", path, problem.line,
             problem.text);
    return report;
}

Part *part_read(const char *path, GError **error)
{
    json_t *report = load(path, error);
    if (!report)
        return NULL;
    g_autoptr(Part) part = g_new(Part, 1);
    *part = (Part){g_strdup(path), report, json_object_get(report, "search"),
                   .own = json_object_get(report, "part")};
    return is_for_us(part, error) && is_sound(part, error) ? g_steal_pointer(&part) : NULL;
}

void part_free(Part *part)
{
    g_free(part->path);
    json_decref(part->report);
    g_free(part);
}

void part_print_finding(const json_t *entry)
{
    Finding *headline =
        finding_new(finding_kind_named(key_text(entry, "kind")), "%s", key_text(entry, "message"));
    while (!g_str_equal(SEVERITY_NAMES[headline->severity], key_text(entry, "severity")))
        headline->severity++;
    g_autoptr(GPtrArray) findings = g_ptr_array_new_with_free_func((GDestroyNotify)finding_free);
    g_ptr_array_add(findings, headline);
    report_text(stderr, findings);

    const json_t *lines = json_object_get(entry, "lines");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        g_autofree char *printable = text_printable(line, strlen(line));
        fprintf(stderr, "%s\n", printable);
    }
}
