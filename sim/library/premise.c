#include "sim/library/premise.h"

#include "sim/base/status.h"
#include "sim/base/text.h"

#include <math.h>
#include <string.h>

static const char *const QUANTITY_NAMES[QUANTITIES + 1] = {
    "ranks", "hosts",    "lower_power_of_2", "count",    "bytes",       "total_bytes", "power_of_2",
    "odd",   "commutes", "user_op",          "in_place", "nonblocking", "varies"};

/* ---- Evaluating ---- */

Traits traits_of(const Problem *problem)
{
    const Area area = problem->input.count ? AREA_INPUT : AREA_OUTPUT;
    const int64_t element = area == AREA_INPUT ? problem->input.element : problem->output.element;
    const double bytes = (double)problem_block(problem, area, 0).length;
    int lower_power_of_2 = 1;
    while (lower_power_of_2 <= problem->size / 2)
        lower_power_of_2 *= 2;
    return (Traits){{
        [QUANTITY_RANKS] = problem->size,
        [QUANTITY_HOSTS] = problem->hosts ? problem->hosts : problem->size,
        [QUANTITY_LOWER_POWER_OF_2] = lower_power_of_2,
        [QUANTITY_COUNT] = element ? bytes / (double)element : 0,
        [QUANTITY_BYTES] = bytes,
        [QUANTITY_TOTAL_BYTES] = bytes * problem->size,
        [QUANTITY_POWER_OF_2] = lower_power_of_2 == problem->size,
        [QUANTITY_ODD] = problem->size % 2,
        [QUANTITY_COMMUTES] = problem->commutes,
        [QUANTITY_USER_OP] = problem->has_user_op,
        [QUANTITY_IN_PLACE] = problem->in_place,
        [QUANTITY_NONBLOCKING] = problem->is_nonblocking,
        [QUANTITY_VARIES] = problem->varies,
    }};
}

bool premise_holds(const Premise *premise, const Traits *traits)
{
    for (const Criterion *test = premise->criteria; test < premise->criteria + premise->count; test++) {
        const double left = traits->values[test->left],
                     right = test->factor * traits->values[test->right] + test->constant;
        if (!(test->relations & (left < right ? IS_LESS : left > right ? IS_GREATER : IS_EQUAL)))
            return false;
    }
    return true;
}

/* ---- Reading ---- */

typedef struct {
    const char *rest;
    char *token; /* empty at the end */
    GError **error;
} Scanner;

/* A number takes in its exponent and its unit. */
static void advance(Scanner *scanner)
{
    static const char WORD[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.";
    static const char BLANKS[] = " \t\r\n";
    const char *start = scanner->rest + strspn(scanner->rest, BLANKS);
    char *end = (char *)start;
    if (g_ascii_isdigit(*start)) {
        g_ascii_strtod(start, &end);
        const size_t gap = strspn(end, BLANKS);
        end += g_ascii_isupper(end[gap]) && strchr("KMGB", end[gap]) ? gap : 0; /* "2 KiB" */
    }
    end += strspn(end, WORD);
    if (end == start)
        end += strspn(start, "<>=~!");
    if (end == start && *start)
        end = g_utf8_find_next_char(start, NULL);
    g_free(scanner->token);
    scanner->token = g_strndup(start, (size_t)(end - start));
    scanner->rest = end;
}

static bool takes(Scanner *scanner, const char *token)
{
    const bool is_next = g_ascii_strcasecmp(scanner->token, token) == 0;
    if (is_next)
        advance(scanner);
    return is_next;
}

static bool expected(const Scanner *scanner, const char *what)
{
    return *scanner->token
               ? fail(scanner->error, STATUS_BAD_INPUT, "expected %s, not '%s'", what, scanner->token)
               : fail(scanner->error, STATUS_BAD_INPUT, "expected %s at the end", what);
}

static bool read_quantity(Scanner *scanner, Quantity *quantity)
{
    for (*quantity = 0; *quantity < QUANTITIES; ++*quantity)
        if (takes(scanner, QUANTITY_NAMES[*quantity]))
            return true;
    const char *nearest = text_nearest(scanner->token, QUANTITY_NAMES);
    return nearest && *scanner->token
               ? fail(scanner->error, STATUS_BAD_INPUT, "there is no quantity '%s'; did you mean %s?",
                      scanner->token, nearest)
               : expected(scanner, "a quantity such as ranks or bytes");
}

static bool read_number(Scanner *scanner, double *number)
{
    char *end;
    int64_t size;
    *number = g_ascii_strtod(scanner->token, &end);
    if (!g_ascii_isdigit(*scanner->token) || !isfinite(*number) ||
        (*end && !size_parse(scanner->token, &size)))
        return expected(scanner, "a number such as 8, 0.5 or 12KiB");
    if (*end)
        *number = (double)size;
    advance(scanner);
    return true;
}

static bool read_relation(Scanner *scanner, unsigned *relations)
{
    static const char *const SIGNS[] = {
        [IS_LESS] = "<",   [IS_LESS | IS_EQUAL] = "<=",  [IS_GREATER] = ">", [IS_GREATER | IS_EQUAL] = ">=",
        [IS_EQUAL] = "==", [IS_LESS | IS_GREATER] = "~="};
    for (*relations = IS_LESS; *relations < G_N_ELEMENTS(SIGNS); ++*relations)
        if (takes(scanner, SIGNS[*relations]))
            return true;
    return expected(scanner, "one of < <= == ~= >= >");
}

/* NUMBER, or [NUMBER *] QUANTITY [+ NUMBER] */
static bool read_bound(Scanner *scanner, Criterion *criterion)
{
    double number = 1;
    const bool has_number = !g_ascii_isalpha(*scanner->token);
    if (has_number && !read_number(scanner, &number))
        return false;
    if (has_number && !takes(scanner, "*")) {
        criterion->constant = number;
        return true;
    }
    criterion->factor = number;
    return read_quantity(scanner, &criterion->right) &&
           (!takes(scanner, "+") || read_number(scanner, &criterion->constant));
}

static bool read_criterion(Scanner *scanner, Criterion *criterion)
{
    const bool is_negated = takes(scanner, "not");
    if (!read_quantity(scanner, &criterion->left))
        return false;
    if (criterion->left >= FIRST_FLAG)
        criterion->relations = IS_GREATER;
    else if (!read_relation(scanner, &criterion->relations) || !read_bound(scanner, criterion))
        return false;
    if (is_negated)
        criterion->relations ^= IS_LESS | IS_EQUAL | IS_GREATER;
    return true;
}

static bool read_premise(Scanner *scanner, Premise *premise)
{
    do {
        if (premise->count == MOST_CRITERIA)
            return fail(scanner->error, STATUS_BAD_INPUT, "'and' joins at most %d tests", MOST_CRITERIA);
        if (!read_criterion(scanner, &premise->criteria[premise->count++]))
            return false;
    } while (takes(scanner, "and"));
    return true;
}

static bool read_premises(Scanner *scanner, GArray *premises)
{
    advance(scanner);
    do {
        Premise premise = {0};
        if (!read_premise(scanner, &premise))
            return false;
        g_array_append_val(premises, premise);
    } while (takes(scanner, "or"));
    return !*scanner->token || expected(scanner, "'and' or 'or'");
}

GArray *premises_parse(const char *text, GError **error)
{
    g_autoptr(GArray) premises = g_array_new(FALSE, FALSE, sizeof(Premise));
    Scanner scanner = {text, NULL, error};
    const bool is_sound = read_premises(&scanner, premises);
    g_free(scanner.token);
    return is_sound ? g_steal_pointer(&premises) : NULL;
}
