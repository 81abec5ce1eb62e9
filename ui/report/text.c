#include "ui/report/text.h"

#include "sim/base/text.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum {
    REMARK_MARGIN = 100,
    WIDEST_ALIGNED_TEXT = 44, /* a longer one has its place on the next line, so that the others stay close */
};
enum { COLUMN_LABEL, COLUMN_RANKS, COLUMN_CALL, COLUMN_TEXT, COLUMN_PLACE, COLUMNS };

/* A line's cells, safe to print. A remark has only a label and text. */
typedef struct {
    bool is_site;
    char *cells[COLUMNS];
    bool is_verbatim;
} Row;

static char *printable(const char *text)
{
    return text_printable(text ? text : "", text ? strlen(text) : 0);
}

static Row row_of(const FindingLine *line)
{
    g_autofree char *place = stack_format(line->stack);
    const bool is_site = line->rank != NO_RANK;
    return (Row){is_site,
                 {printable(line->label), is_site ? rankset_phrase(&line->ranks) : g_strdup(""),
                  printable(line->call), printable(line->text), printable(place)},
                 line->is_verbatim};
}

static void clear_row(void *row)
{
    for (int column = 0; column < COLUMNS; column++)
        g_free(((Row *)row)->cells[column]);
}

static int width_of(const char *text)
{
    return (int)g_utf8_strlen(text, -1);
}

static int leading_digits(const char *text)
{
    return (int)strspn(text, G_CSET_DIGITS);
}

/* Lines up the counts in "27000 x MPI_DOUBLE" and "1024 x MPI_DOUBLE". */
static void align_counts(Row *rows, unsigned count)
{
    int widest = 0;
    for (Row *row = rows; row < rows + count; row++)
        if (row->is_site)
            widest = MAX(widest, leading_digits(row->cells[COLUMN_TEXT]));
    for (Row *row = rows; row < rows + count; row++) {
        char *text = row->cells[COLUMN_TEXT];
        if (row->is_site && leading_digits(text)) {
            row->cells[COLUMN_TEXT] = g_strdup_printf("%*s%s", widest - leading_digits(text), "", text);
            g_free(text);
        }
    }
}

static void append_cell(GString *out, const char *cell, int width)
{
    if (width)
        g_string_append_printf(out, "%s%*s", cell, width - width_of(cell) + 2, "");
}

static void append_wrapped(GString *out, const char *text, int indent)
{
    g_auto(GStrv) words =
        g_regex_split_simple("(?<!rank|ranks|and) ", text, 0, 0); /* "and ranks 1-7" stays whole */
    int column = indent;
    for (char **word = words; *word; word++) {
        if (word > words && column + 1 + width_of(*word) > REMARK_MARGIN) {
            g_string_append_printf(out, "\n%*s", indent, "");
            column = indent;
        } else if (word > words) {
            g_string_append_c(out, ' ');
            column++;
        }
        g_string_append(out, *word);
        column += width_of(*word);
    }
}

static void append_site(GString *out, const Row *row, const int widths[COLUMNS])
{
    append_cell(out, row->cells[COLUMN_RANKS], widths[COLUMN_RANKS]);
    append_cell(out, row->cells[COLUMN_CALL], widths[COLUMN_CALL]);
    const int text_column = width_of(out->str);
    if (width_of(row->cells[COLUMN_TEXT]) > WIDEST_ALIGNED_TEXT) {
        g_string_append_printf(out, "%s\n%*s", row->cells[COLUMN_TEXT], text_column, "");
        append_cell(out, "", widths[COLUMN_TEXT]);
    } else {
        append_cell(out, row->cells[COLUMN_TEXT], widths[COLUMN_TEXT]);
    }
    g_string_append(out, row->cells[COLUMN_PLACE]);
}

static void print_row(FILE *stream, const Row *row, const int widths[COLUMNS])
{
    g_autoptr(GString) out = g_string_new("  ");
    append_cell(out, row->cells[COLUMN_LABEL], widths[COLUMN_LABEL]);
    if (row->is_site)
        append_site(out, row, widths);
    else if (row->is_verbatim)
        g_string_append(out, row->cells[COLUMN_TEXT]);
    else
        append_wrapped(out, row->cells[COLUMN_TEXT], width_of(out->str));
    fprintf(stream, "%s\n", g_strchomp(out->str));
}

static void print_rows(FILE *stream, Row *rows, unsigned count)
{
    align_counts(rows, count);
    int widths[COLUMNS] = {0};
    for (const Row *row = rows; row < rows + count; row++)
        for (int column = 0; column < (row->is_site ? COLUMNS : 1); column++)
            if (column != COLUMN_TEXT || width_of(row->cells[column]) <= WIDEST_ALIGNED_TEXT)
                widths[column] = MAX(widths[column], width_of(row->cells[column]));
    for (const Row *row = rows; row < rows + count; row++)
        print_row(stream, row, widths);
}

static bool wants_colour(FILE *stream)
{
    const char *refusal = g_getenv("NO_COLOR");
    return isatty(fileno(stream)) && !(refusal && *refusal) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

static void print_headline(FILE *stream, const Finding *finding)
{
    static const int COLOURS[SEVERITIES] = {
        [SEVERITY_ERROR] = 31, [SEVERITY_WARNING] = 35, [SEVERITY_NOTE] = 36};
    const char *severity = SEVERITY_NAMES[finding->severity], *kind = FINDING_KIND_NAMES[finding->kind];
    g_autofree char *message = printable(finding->message);
    if (wants_colour(stream))
        fprintf(stream, "\033[1;%dm%s[%s]\033[39m: %s\033[0m\n", COLOURS[finding->severity], severity, kind,
                message);
    else
        fprintf(stream, "%s[%s]: %s\n", severity, kind, message);
}

void report_lines(FILE *stream, const Finding *finding)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(rows, clear_row);
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const Row row = row_of(finding->lines->pdata[i]);
        g_array_append_val(rows, row);
    }
    if (finding->occurrences > 1) {
        const bool has_ranks = rankset_size(&finding->ranks) > 0;
        g_autofree char *ranks = rankset_phrase(&finding->ranks);
        g_autofree char *text = g_strdup_printf("%" PRId64 " times%s%s", finding->occurrences,
                                                has_ranks ? ", on " : "", has_ranks ? ranks : "");
        const Row row = row_of(&(FindingLine){.label = "seen", .rank = NO_RANK, .text = text});
        g_array_append_val(rows, row);
    }
    if (rows->len)
        print_rows(stream, (Row *)rows->data, rows->len);
}

static bool lacks_lines(const Finding *finding)
{
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const Stack *stack = ((const FindingLine *)finding->lines->pdata[i])->stack;
        if (stack && stack->depth && !stack->frames[stack->depth - 1].file)
            return true;
    }
    return false;
}

void report_text(FILE *stream, const GPtrArray *findings)
{
    bool some_lack_lines = false;
    for (unsigned i = 0; i < findings->len; i++) {
        if (i)
            fputc('\n', stream);
        print_headline(stream, findings->pdata[i]);
        report_lines(stream, findings->pdata[i]);
        some_lack_lines |= lacks_lines(findings->pdata[i]);
    }
    if (some_lack_lines)
        fputs("  to see files and lines, compile with -g and do not strip the program\n", stream);
}
