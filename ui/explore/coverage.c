#include "ui/explore/coverage.h"

#include "sim/base/text.h"
#include "ui/report/json.h"
#include "ui/report/notice.h"
#include "ui/shards/keys.h"

#include <stdio.h>
#include <string.h>

enum { MOST_PLACES_SHOWN = 8 };

static const struct {
    Gap gap;
    const char *why;
} GAPS[] = {
    {GAP_TOO_LONG, "there were more choices than it can keep track of"},
    {GAP_CANCEL, "whether MPI_Cancel succeeds is left to timing"},
    {GAP_FILE_ORDER,
     "the order of accesses to a file by its shared pointer or in atomic mode is only sampled"},
    {GAP_WINDOW_POLLING, "what ranks see as they poll a window, or share its memory, is left to timing"},
    {GAP_STRAYED,
     "some runs did not repeat the choices that led to them; does the program steer by the clock?"},
    {GAP_NARROWED, "--focus kept it to some places"},
    {GAP_CUT_SHORT, "errors ended some runs early"},
    {GAP_UNSTEERED, "the order of one-sided operations and locks is only sampled"},
};

static GPtrArray *list_gaps(const Discoveries *discoveries)
{
    const SearchCoverage *coverage = &discoveries->coverage;
    GPtrArray *reasons = g_ptr_array_new();
    if (!coverage->repeats)
        g_ptr_array_add(
            reasons, "the program does not repeat itself under the same choices; does it use random seeds, "
                     "process ids or files outside the run?");
    if (coverage->unconfirmed)
        g_ptr_array_add(reasons, "some runs failed or differed, but not when they were replayed");
    for (size_t i = 0; i < G_N_ELEMENTS(GAPS); i++)
        if (coverage->gaps & GAPS[i].gap)
            g_ptr_array_add(reasons, (char *)GAPS[i].why);
    if (coverage->gaps & GAP_NARROWED && coverage->has_finished_tree && !*discoveries->tried)
        g_ptr_array_add(reasons, "no choice there could have gone another way; is the place right?");
    return reasons;
}

static void print_row(const char *label, const char *text)
{
    g_autofree char *printable = text_printable(text, strlen(text));
    fprintf(stderr, "  %-8s %s\n", label, printable);
}

static void print_conditions(const json_t *search)
{
    const char *buffering = key_text(search, "buffering");
    const bool is_any = g_str_equal(buffering, "any");
    g_autofree char *under = g_strdup_printf(
        "%s%s%s, on the given hosts%s", is_any ? "any buffering" : "an eager limit of ",
        is_any ? "" : buffering,
        key_holds(search, "has_collectives") ? ", collectives that wait for all ranks or not" : "",
        key_holds(search, "has_rules") ? ", with the given rules" : "");
    if (key_holds(search, "finished"))
        print_row("under", under);
    const int host_orders = (int)json_array_size(json_object_get(search, "other_host_orders"));
    const int algorithms = (int)json_array_size(json_object_get(search, "other_algorithms"));
    g_autoptr(GString) others = g_string_new(NULL);
    if (host_orders)
        g_string_printf(others, "%d other host order%s", host_orders, plural(host_orders));
    if (algorithms)
        g_string_append_printf(others, "%s%d other collective algorithm%s", others->len ? " and " : "",
                               algorithms, plural(algorithms));
    if (others->len)
        print_row("also", g_string_append(others, ", with one run each")->str);
}

static void print_shortfall(const json_t *search)
{
    const json_t *reasons = json_object_get(search, "gaps"), *untried = json_object_get(search, "untried");
    for (size_t i = 0; i < json_array_size(reasons); i++)
        print_row("because", json_string_value(json_array_get(reasons, i)));
    const size_t count = json_array_size(untried);
    for (size_t i = 0; i < MIN(count, MOST_PLACES_SHOWN); i++)
        print_row(i ? "" : "untried", json_string_value(json_array_get(untried, i)));
    g_autofree char *rest =
        g_strdup_printf("and %zu more places, which --json lists", count - MOST_PLACES_SHOWN);
    if (count > MOST_PLACES_SHOWN)
        print_row("", rest);
}

void coverage_print(const json_t *report, int errors)
{
    const json_t *search = json_object_get(report, "search");
    const json_int_t run_count = key_count(report, "schedules");
    const json_int_t matchings = key_count(search, "matchings");
    g_autofree char *runs = text_of_count(run_count);
    g_autofree char *classes = text_of_count(matchings);
    g_autofree char *verdict =
        errors ? g_strdup_printf("%d error%s found", errors, plural(errors)) : g_strdup("no error found");
    if (errors && !key_holds(search, "all")) {
        notice("%s in %s run%s; --all searches on for others", verdict, runs, plural(run_count));
        if (!key_holds(search, "repeats"))
            print_shortfall(search);
        return;
    }
    if (!key_holds(search, "finished"))
        notice("%s in %s run%s, not exhaustive", verdict, runs, plural(run_count));
    else if (!key_holds(report, "exhaustive"))
        notice("%s in this shard's %s matching%s, in %s runs", verdict, classes, plural(matchings), runs);
    else if (matchings == 1)
        notice("%s in the only matching, in %s runs", verdict, runs);
    else
        notice("%s in all %s matchings, in %s runs", verdict, classes, runs);
    print_conditions(search);
    print_shortfall(search);
}

static json_t *list_of(char *const *texts, unsigned count)
{
    json_t *list = json_array();
    for (unsigned i = 0; i < count; i++)
        json_array_append_new(list, text_or_null(texts[i]));
    return list;
}

static json_t *setups_tried(const Discoveries *discoveries, bool are_algorithms)
{
    json_t *list = json_array();
    for (unsigned i = 0; discoveries->setups && i < discoveries->setups->len; i++) {
        const Setup *setup = discoveries->setups->pdata[i];
        g_autofree char *words = text_shell_command(setup->words);
        if (setup->is_tried && setup->is_algorithm == are_algorithms)
            json_array_append_new(list, text_or_null(words));
    }
    return list;
}

void coverage_add_to_json(const SearchOptions *options, const Quest *quest, const Discoveries *discoveries,
                          json_t *report)
{
    const SearchCoverage *coverage = &discoveries->coverage;
    g_autoptr(GPtrArray) gaps = list_gaps(discoveries);
    g_autofree char *limit = size_format(quest->usual_eager_limit);
    g_autofree char *command = run_options_command(&options->run, "explore");
    json_t *search = json_pack(
        "{so sI sI sI sI sb sb ss ss so so so so sI sI sb sb}", "command", text_or_null(command), "matchings",
        (json_int_t)coverage->classes, "corner_runs", (json_int_t)coverage->corner_runs, "systematic_runs",
        (json_int_t)coverage->systematic_runs, "random_runs", (json_int_t)coverage->random_runs, "finished",
        coverage->is_exhaustive, "repeats", coverage->repeats, "buffering",
        quest->fixes_buffering ? limit : "any", "synchronisation", "any", "other_host_orders",
        setups_tried(discoveries, false), "other_algorithms", setups_tried(discoveries, true), "gaps",
        list_of((char *const *)gaps->pdata, gaps->len), "untried",
        list_of(discoveries->untried, discoveries->untried ? g_strv_length(discoveries->untried) : 0),
        "shard", (json_int_t)quest->shard, "shards", (json_int_t)quest->shards, "all", options->finds_all,
        "has_collectives", discoveries->usual->collectives->len > 0);
    const Scenario *scenario = options->run.scenario;
    json_object_set_new(search, "has_rules", json_boolean(scenario && scenario->rules && *scenario->rules));
    json_object_set_new(report, "schedules", json_integer(coverage->runs));
    json_object_set_new(report, "exhaustive", json_boolean(coverage->is_exhaustive && quest->shards == 1));
    json_object_set_new(report, "search", search);
}
