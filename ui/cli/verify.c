/* mpistep verify: proves a collective algorithm on a range of calls, with no program. */
#include "ui/cli/commands.h"

#include "sim/base/text.h"
#include "ui/cli/options.h"
#include "ui/report/file.h"
#include "ui/report/listing.h"
#include "ui/report/survey.h"
#include "ui/report/survey_table.h"

#define USUAL_SIZES "1-33"
/* Fewer values than ranks and more, a prime, and a multiple of three that fills several segments of 8KiB. */
#define USUAL_COUNTS "0,1,2,6,37,6147"

enum { MOST_LISTED = 1 << 16, USUAL_EAGER_LIMIT = 8 << 10 };

typedef struct {
    Coverage coverage;
    GArray *grids;
    char *beside, *trace, *json;
    bool table;
    Testbed testbed;
} VerifyOptions;

static int last_of(const RankSet *set)
{
    return g_array_index(set->ranges, RankRange, set->ranges->len - 1).last;
}

static bool parse_numbers(const char *value, RankSet *set, int least, int most, GError **error)
{
    rankset_clear(set);
    if (!rankset_parse(set, value) || rankset_first(set) < least || last_of(set) > most)
        return fail(error, STATUS_BAD_INPUT, "'%s' is not a list of numbers from %d to %d, such as 1,2,4-7",
                    value, least, most);
    return rankset_size(set) <= MOST_LISTED ||
           fail(error, STATUS_BAD_INPUT, "'%s' lists more than %d numbers", value, MOST_LISTED);
}

static bool option_sizes(const char *value, void *field, GError **error)
{
    return parse_numbers(value, field, 1, MOST_EXAMPLE_MEMBERS, error);
}

static bool option_numbers(const char *value, void *field, GError **error)
{
    return parse_numbers(value, field, 0, G_MAXINT - 1, error);
}

static bool option_in_flight(const char *value, void *field, GError **error)
{
    return parse_numbers(value, field, 1, MOST_CALLS_IN_FLIGHT - 1, error);
}

static bool option_roots(const char *value, void *field, GError **error)
{
    rankset_clear(field);
    if (!g_str_equal(value, "all"))
        return option_numbers(value, field, error);
    rankset_add_range(field, (RankRange){0, MOST_EXAMPLE_MEMBERS - 1});
    return true;
}

static bool option_grids(const char *value, void *field, GError **error)
{
    GArray **grids = field;
    g_auto(GStrv) words = g_strsplit(*value ? value : ",", ",", -1);
    g_clear_pointer(grids, g_array_unref);
    *grids = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(Shape)), g_strv_length(words));
    for (unsigned i = 0; words[i]; i++)
        if (!shape_parse(words[i], MOST_EXAMPLE_MEMBERS, &g_array_index(*grids, Shape, i), error))
            return false;
    return true;
}

static bool option_overtaking(const char *value, void *field, GError **error)
{
    Coverage *coverage = field;
    coverage->without_overtaking = g_str_equal(value, "off") || g_str_equal(value, "both");
    coverage->with_overtaking = g_str_equal(value, "on") || g_str_equal(value, "both");
    return coverage->without_overtaking || coverage->with_overtaking ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not off, on or both", value);
}

#define FIELD(name) offsetof(VerifyOptions, name)

static const Option OPTIONS[] = {
    {"-n", "LIST", "numbers of ranks (default " USUAL_SIZES ")", option_sizes, FIELD(coverage.sizes)},
    {"--roots", "LIST|all", "default: all up to 8 ranks, and then four", option_roots, FIELD(coverage.roots)},
    {"--counts", "LIST", "4-byte values in a block (default " USUAL_COUNTS ", and one of three segments)",
     option_numbers, FIELD(coverage.counts)},
    {"--dims", "LIST", "only these grids, as in 2x1,3x2n; n: not periodic", option_grids, FIELD(grids)},
    {"--overtaking", "HOW", "off, on or both (default)", option_overtaking, FIELD(coverage)},
    {"--in-flight", "LIST", "numbers of calls under way at once (default 1-2)", option_in_flight,
     FIELD(coverage.in_flight)},
    {"--beside", "SCHEDULE", "another collective that is under way too", option_text, FIELD(beside)},
    {"--calls-before", "LIST", "numbers of earlier calls, for tags that count them (default 0)",
     option_numbers, FIELD(coverage.calls_before)},
    {"--table", NULL, "a verdict for each size, with and without overtaking and company", option_flag,
     FIELD(table)},
    {"--platform", "NAME|FILE", "the cluster for times and traces (default: a fat tree)", option_text,
     FIELD(testbed.placement.platform)},
    {"--per-host", "K", "ranks on each of its hosts", option_positive, FIELD(testbed.placement.per_host)},
    {"--eager-limit", "SIZE", "for times (default 8KiB)", option_size, FIELD(testbed.eager_limit)},
    {"--trace", "FILE", "write the first counterexample, for `mpistep debug`", option_text, FIELD(trace)},
    {"--json", "FILE", "write the report as JSON too", option_text, FIELD(json)},
    {0},
};

static const Syntax SYNTAX = {
    .name = "verify",
    .usage = "[options] SCHEDULE...",
    .summary =
        "Checks that a collective algorithm gives the right result, without deadlock or race, however its\n"
        "messages match. SCHEDULE is FILE.lua, COLLECTIVE=NAME, COLLECTIVE, `standard` or `all`.",
    .options = OPTIONS,
    .examples = "  mpistep verify allreduce=rabenseifner\n"
                "  mpistep verify -n 2 --trace bad.trace bcast=pipeline-elements,segment=1KiB\n"
                "  mpistep verify --table --dims 1,2,3 --beside ibcast.lua mine.lua",
};

static void verify_options_clear(VerifyOptions *options)
{
    Coverage *coverage = &options->coverage;
    RankSet *sets[] = {&coverage->sizes, &coverage->counts, &coverage->calls_before, &coverage->in_flight,
                       &coverage->roots};
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++)
        rankset_clear(sets[i]);
    g_clear_pointer(&options->grids, g_array_unref);
    g_free(options->beside);
    g_free(options->trace);
    g_free(options->json);
    placement_request_clear(&options->testbed.placement);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(VerifyOptions, verify_options_clear)

/* ---- From options to a coverage */

static void default_to(RankSet *set, const char *list)
{
    if (!rankset_size(set))
        rankset_parse(set, list);
}

/* A segment that is larger than the usual counts would go untested. */
static void add_usual_counts(RankSet *counts, const GPtrArray *subjects)
{
    rankset_parse(counts, USUAL_COUNTS);
    for (unsigned i = 0; i < subjects->len; i++) {
        const int64_t values = ((const Subject *)subjects->pdata[i])->parameters.segment / VALUE_BYTES;
        if (values < G_MAXINT / 4 && 3 * (values + 1) > last_of(counts))
            rankset_add(counts, (int)(3 * (values + 1)));
    }
}

static void fill_in_defaults(VerifyOptions *options, const GPtrArray *subjects)
{
    Coverage *coverage = &options->coverage;
    const bool has_sizes = rankset_size(&coverage->sizes);
    coverage->grids = options->grids;
    for (unsigned i = 0; !has_sizes && options->grids && i < options->grids->len; i++)
        rankset_add(&coverage->sizes, shape_grid_size(&g_array_index(options->grids, Shape, i)));
    if (!rankset_size(&coverage->counts))
        add_usual_counts(&coverage->counts, subjects);
    default_to(&coverage->sizes, USUAL_SIZES);
    default_to(&coverage->in_flight, "1-2");
    default_to(&coverage->calls_before, "0");
}

static bool add_subjects(GPtrArray *subjects, char **operands, GError **error)
{
    for (char **operand = operands; *operand; operand++)
        if (!subjects_parse(subjects, *operand, error))
            return false;
    return subjects->len ||
           fail(error, STATUS_BAD_INPUT, "verify needs a schedule: mpistep verify %s", SYNTAX.usage);
}

static bool add_company(VerifyOptions *options, GPtrArray *company, GError **error)
{
    if (!options->beside)
        return true;
    if (!subjects_parse(company, options->beside, error))
        return false;
    options->coverage.beside = company->pdata[0];
    return company->len == 1 ||
           fail(error, STATUS_BAD_INPUT, "--beside takes one algorithm, not %u", company->len);
}

static bool can_write(const char *path, const VerifyOptions *options, const GPtrArray *subjects,
                      GError **error)
{
    const Subject *beside = options->coverage.beside;
    bool is_input = is_same_file(path, options->testbed.placement.platform) ||
                    (beside && is_same_file(path, beside->name));
    for (unsigned i = 0; i < subjects->len; i++)
        is_input |= is_same_file(path, ((const Subject *)subjects->pdata[i])->name);
    if (is_input)
        return fail(error, STATUS_BAD_INPUT, "writing %s would overwrite an input", path);
    if (path && options->table)
        return fail(error, STATUS_BAD_INPUT,
                    "--table writes no trace and no JSON; verify one cell for those");
    return !path || report_file_can_write(path, error);
}

/* So that nothing is refused after the work is done. */
static bool options_are_sound(const VerifyOptions *options, const GPtrArray *subjects, GError **error)
{
    g_auto(Placement) placement = {0};
    if (is_same_file(options->trace, options->json))
        return fail(error, STATUS_BAD_INPUT, "--trace and --json both name %s", options->json);
    return can_write(options->trace, options, subjects, error) &&
           can_write(options->json, options, subjects, error) &&
           testbed_place(&options->testbed, last_of(&options->coverage.sizes), &placement, error);
}

/* ---- Verifying */

static bool offer_trace(const VerifyOptions *options, const Assessment *assessment, GError **error)
{
    if (!options->trace) {
        puts("  to step through it, add --trace FILE");
        return true;
    }
    g_autofree char *word = text_shell_word(options->trace);
    g_autofree char *printable = text_printable(word, strlen(word));
    const bool is_written = assessment_write_trace(assessment, &options->testbed, options->trace, error);
    if (is_written)
        printf("  step through it: mpistep debug %s\n", printable);
    return is_written;
}

static Status assess_all(const VerifyOptions *options, const GPtrArray *subjects, GError **error)
{
    g_autoptr(GPtrArray) assessments = g_ptr_array_new_with_free_func((GDestroyNotify)assessment_free);
    Status status = STATUS_CLEAN;
    for (unsigned i = 0; i < subjects->len; i++) {
        Assessment *assessment =
            assessment_new(subjects->pdata[i], &options->coverage, &options->testbed, error);
        if (!assessment)
            return (Status)(*error)->code;
        g_ptr_array_add(assessments, assessment);
        report_assessment(stdout, assessment);
        if (assessment->survey.counterexample && status != STATUS_FOUND) {
            status = assessment->finding ? STATUS_FOUND : STATUS_UNABLE;
            if (assessment->finding && !offer_trace(options, assessment, error))
                return (Status)(*error)->code;
        }
        fflush(stdout);
    }
    report_coverage(stdout, assessments, &options->coverage);
    if (options->json)
        report_assessments_json(options->json, assessments, error);
    return status;
}

Status command_verify(char **words, GError **error)
{
    g_auto(VerifyOptions) options = {.coverage = {.without_overtaking = true, .with_overtaking = true},
                                     .testbed.eager_limit = USUAL_EAGER_LIMIT};
    g_autoptr(GPtrArray) subjects = subjects_new();
    g_autoptr(GPtrArray) company = subjects_new();
    g_auto(GStrv) operands = options_parse(&SYNTAX, words, &options, error);
    if (!operands || !add_subjects(subjects, operands, error) || !add_company(&options, company, error))
        return (Status)(*error)->code;
    fill_in_defaults(&options, subjects);
    if (!options_are_sound(&options, subjects, error))
        return (Status)(*error)->code;
    const Status status = options.table ? report_survey_table(stdout, subjects, &options.coverage, error)
                                        : assess_all(&options, subjects, error);
    listing_flush(*error ? NULL : error);
    return status;
}
