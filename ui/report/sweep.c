/* The table of a sweep: for each value of each factor, how its runs went. */
#include "ui/report/trial.h"

#include "sim/base/text.h"

#include <stdio.h>
#include <string.h>

enum { LEVELS_SHOWN = 12, RESULTS_SHOWN = 6 };

/* Distinct strings, numbered in order of appearance. */
typedef struct {
    GPtrArray *names;
    GHashTable *numbers;
} Names;

static unsigned number_of(Names *names, const char *name)
{
    if (!names->names)
        *names = (Names){g_ptr_array_new_with_free_func(g_free), g_hash_table_new(g_str_hash, g_str_equal)};
    if (!g_hash_table_contains(names->numbers, name)) {
        g_ptr_array_add(names->names, g_strdup(name));
        g_hash_table_insert(names->numbers, names->names->pdata[names->names->len - 1],
                            GUINT_TO_POINTER(names->names->len - 1));
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(names->numbers, name));
}

static void names_clear(Names *names)
{
    g_clear_pointer(&names->numbers, g_hash_table_unref);
    g_clear_pointer(&names->names, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Names, names_clear)

typedef struct {
    const Trial *trials;
    unsigned count;
    Names results;
    unsigned *result_of; /* by trial */
    int factor_width, level_width;
} SweepTable;

static bool is_judged_by_output(const Trial *trial)
{
    return expectation_has_output(&trial->scenario->expectation) && g_str_equal(trial->result, "ok");
}

/* Where the sweep expects something of the output, runs without an error are told apart by what they print.
 */
static void classify(SweepTable *table)
{
    g_auto(Names) outputs = {0};
    for (unsigned i = 0; i < table->count; i++)
        if (is_judged_by_output(&table->trials[i]))
            number_of(&outputs, table->trials[i].output);
    for (unsigned i = 0; i < table->count; i++) {
        const Trial *trial = &table->trials[i];
        const bool goes_by_output = outputs.names && outputs.names->len > 1 && is_judged_by_output(trial);
        g_autofree char *result = goes_by_output
                                      ? g_strdup_printf("output %u", number_of(&outputs, trial->output) + 1)
                                      : g_strdup(trial->result);
        table->result_of[i] = number_of(&table->results, result);
    }
}

static void print_cell(const char *text, int width)
{
    g_autofree char *printable = text_printable(text, strlen(text));
    printf("%s%*s", printable, MAX(width - (int)g_utf8_strlen(printable, -1), 0) + 2, "");
}

static unsigned columns_of(const SweepTable *table)
{
    return MIN(table->results.names->len, RESULTS_SHOWN);
}

static const char *column_name(const SweepTable *table, unsigned column)
{
    const bool is_rest = column + 1 == RESULTS_SHOWN && table->results.names->len > RESULTS_SHOWN;
    return is_rest ? "others" : table->results.names->pdata[column];
}

static void print_level(const SweepTable *table, int factor, const char *level, bool is_first)
{
    unsigned counts[RESULTS_SHOWN] = {0};
    for (unsigned i = 0; i < table->count; i++)
        counts[MIN(table->result_of[i], RESULTS_SHOWN - 1)] +=
            table->trials[i].scenario->levels[factor] == level;
    fputs("      ", stdout);
    print_cell(is_first ? table->trials->scenario->sweep->factors[factor] : "", table->factor_width);
    print_cell(level, table->level_width);
    for (unsigned column = 0; column < columns_of(table); column++)
        printf("%s%*u", column ? "  " : "", (int)strlen(column_name(table, column)), counts[column]);
    putchar('\n');
}

static void print_factor(const SweepTable *table, int factor)
{
    g_auto(Names) levels = {0};
    for (unsigned i = 0; i < table->count; i++)
        number_of(&levels, table->trials[i].scenario->levels[factor]);
    for (unsigned i = 0; levels.names && i < MIN(levels.names->len, LEVELS_SHOWN); i++)
        print_level(table, factor, g_intern_string(levels.names->pdata[i]), i == 0);
    if (levels.names && levels.names->len > LEVELS_SHOWN)
        printf("      %*s  (%u more)\n", table->factor_width, "", levels.names->len - LEVELS_SHOWN);
}

/* A factor matters if two runs that differ in it alone have different results. */
static bool matters(const SweepTable *table, int factor)
{
    g_autoptr(GHashTable) results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < table->count; i++) {
        const char **levels = table->trials[i].scenario->levels;
        GString *others = g_string_new(NULL);
        for (int other = 0; levels[other]; other++)
            g_string_append_printf(others, "%s\n", other == factor ? "" : levels[other]);
        const unsigned known = GPOINTER_TO_UINT(g_hash_table_lookup(results, others->str));
        g_hash_table_insert(results, g_string_free(others, FALSE), GUINT_TO_POINTER(table->result_of[i] + 1));
        if (known && known != table->result_of[i] + 1)
            return true;
    }
    return false;
}

static void print_conclusion(const SweepTable *table)
{
    const char **factors = table->trials->scenario->sweep->factors;
    g_autoptr(GString) deciding = g_string_new(NULL);
    int count = 0;
    for (int factor = 0; factors[factor]; factor++)
        if (matters(table, factor))
            g_string_append_printf(deciding, "%s%s", count++ ? " and " : "", factors[factor]);
    g_autofree char *names = text_printable(deciding->str, deciding->len);
    if (count)
        printf("      %s %s\n", names, count == 1 ? "alone decides" : "decide together");
}

static void print_table(SweepTable *table)
{
    const char **factors = table->trials->scenario->sweep->factors;
    for (int factor = 0; factors[factor]; factor++) {
        table->factor_width = MAX(table->factor_width, (int)strlen(factors[factor]));
        for (unsigned i = 0; i < table->count; i++)
            table->level_width =
                MAX(table->level_width, (int)strlen(table->trials[i].scenario->levels[factor]));
    }
    printf("      %*s", table->factor_width + table->level_width + 2, "");
    for (unsigned column = 0; column < columns_of(table); column++)
        printf("  %s", column_name(table, column));
    putchar('\n');
    for (int factor = 0; factors[factor]; factor++)
        print_factor(table, factor);
    print_conclusion(table);
}

void report_sweep(const Trial *trials, unsigned count)
{
    g_autofree unsigned *result_of = g_new(unsigned, count);
    SweepTable table = {trials, count, .result_of = result_of};
    classify(&table);
    unsigned failed = 0;
    for (unsigned i = 0; i < count; i++)
        failed += trials[i].status != STATUS_CLEAN;

    const bool is_uniform = table.results.names->len == 1;
    g_autoptr(GString) title = g_string_new(NULL);
    g_string_printf(title, "%s: %s: %u run%s", trials->scenario->where, trials->scenario->sweep->name, count,
                    plural(count));
    if (is_uniform && (!failed || !g_str_equal(trials->result, "ok")))
        g_string_append_printf(title, ", all %s", trials->result);
    if (failed)
        g_string_append_printf(title, ", %u not as expected", failed);
    g_autofree char *printable = text_printable(title->str, title->len);
    printf("%s%s\n", failed ? "FAIL  " : "ok    ", printable);
    if (!is_uniform)
        print_table(&table);
    names_clear(&table.results);
}
