#include "ui/report/survey_table.h"

#include "sim/base/text.h"

enum { CELL_WIDTH = 14 };

typedef struct {
    bool overtaking;
    int in_flight;
    const Subject *beside;
} Column;

static GArray *columns_of(const Coverage *coverage)
{
    GArray *columns = g_array_new(FALSE, FALSE, sizeof(Column));
    for (int overtaking = !coverage->without_overtaking; overtaking <= coverage->with_overtaking;
         overtaking++) {
        for (int calls = 1; calls < MOST_CALLS_IN_FLIGHT; calls++)
            if (rankset_contains(&coverage->in_flight, calls))
                g_array_append_vals(columns, &(Column){overtaking, calls, NULL}, 1);
        if (coverage->beside)
            g_array_append_vals(columns, &(Column){overtaking, 1, coverage->beside}, 1);
    }
    return columns;
}

static void print_line(FILE *stream, GString *line)
{
    fprintf(stream, "%s\n", g_strchomp(line->str));
    g_string_free(line, TRUE);
}

static void print_headings(FILE *stream, const GArray *columns, int name_width)
{
    GString *upper = g_string_new(NULL), *lower = g_string_new(NULL);
    g_string_printf(upper, "%*s         ", name_width, "");
    g_string_printf(lower, "%*s  ranks  ", name_width, "");
    for (unsigned i = 0; i < columns->len; i++) {
        const Column *column = &g_array_index(columns, Column, i);
        const char *group = column->overtaking ? "overtaking" : "in order";
        g_autofree char *heading = column->beside
                                       ? g_strconcat("+ ", COLLECTIVE_NAMES[column->beside->kind], NULL)
                                       : g_strdup_printf("%d in flight", column->in_flight);
        g_string_append_printf(upper, "%-*s", CELL_WIDTH,
                               i && column[-1].overtaking == column->overtaking ? "" : group);
        g_string_append_printf(lower, "%-*.*s", CELL_WIDTH, CELL_WIDTH - 1, heading);
    }
    print_line(stream, upper);
    print_line(stream, lower);
}

/* A fault outweighs a doubt. */
static bool append_cell(GString *line, const Subject *subject, Coverage coverage, Column column,
                        Status *status, GError **error)
{
    g_auto(RankSet) in_flight = {0};
    rankset_add(&in_flight, column.in_flight);
    coverage.in_flight = in_flight;
    coverage.with_overtaking = column.overtaking;
    coverage.without_overtaking = !column.overtaking;
    coverage.beside = column.beside;
    g_auto(Survey) survey;
    if (!survey_run(&survey, subject, &coverage, error))
        return false;
    g_string_append_printf(line, "%-*s", CELL_WIDTH, survey.served ? flaw_name(survey.verdict.flaw) : "-");
    if (survey.counterexample && *status != STATUS_FOUND)
        *status = verdict_has_fault(&survey.verdict) ? STATUS_FOUND : STATUS_UNABLE;
    return true;
}

static char *printable_name(const GPtrArray *subjects, unsigned index)
{
    const char *name = ((const Subject *)subjects->pdata[index])->name;
    return text_printable(name, strlen(name));
}

static int widest_name(const GPtrArray *subjects)
{
    int width = 0;
    for (unsigned i = 0; i < subjects->len; i++) {
        g_autofree char *name = printable_name(subjects, i);
        width = MAX(width, (int)strlen(name));
    }
    return width;
}

Status report_survey_table(FILE *stream, const GPtrArray *subjects, const Coverage *coverage, GError **error)
{
    g_autoptr(GArray) columns = columns_of(coverage);
    const int width = widest_name(subjects);
    Status status = STATUS_CLEAN;
    print_headings(stream, columns, width);
    for (unsigned i = 0; i < subjects->len; i++) {
        g_autofree char *name = printable_name(subjects, i);
        for (int size = 1; size <= MOST_EXAMPLE_MEMBERS; size++) {
            if (!rankset_contains(&coverage->sizes, size))
                continue;
            g_auto(RankSet) sizes = {0};
            rankset_add(&sizes, size);
            Coverage row = *coverage;
            row.sizes = sizes;
            g_autoptr(GString) line = g_string_new(NULL);
            g_string_printf(line, "%-*s  %5d  ", width, size == rankset_first(&coverage->sizes) ? name : "",
                            size);
            for (unsigned j = 0; j < columns->len; j++)
                if (!append_cell(line, subjects->pdata[i], row, g_array_index(columns, Column, j), &status,
                                 error))
                    return (Status)(*error)->code;
            print_line(stream, g_steal_pointer(&line));
        }
    }
    return status;
}
