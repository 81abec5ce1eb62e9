#include "sim/scenario/expectation.h"

#include "sim/scenario/selector.h"

#include <string.h>

static void read_finding(Expectation *expectation, Table table, const char *key)
{
    const char *name = field_text(table, key);
    expectation->has_finding = name && g_ascii_strcasecmp(name, "none") != 0 && !g_str_equal(name, "false");
    if (expectation->has_finding)
        expectation->finding = field_word(table, key, FINDING_KIND_NAMES);
}

void expectation_read(Expectation *expectation, Table scenario, const char *own_group)
{
    static const char *const KEYS[] = {"finding",         "at",          "message", "output",
                                       "output_contains", "same_output", NULL};
    lua_State *lua = scenario.lua;
    if (lua_getfield(lua, scenario.index, "expect") != LUA_TTABLE) {
        read_finding(expectation, scenario, "expect");
        lua_pop(lua, 1);
        return;
    }
    const Table table = {lua, lua_gettop(lua)};
    sandbox_check_keys(lua, table.index, "expect", KEYS, false);
    read_finding(expectation, table, "finding");
    expectation->at = field_place(table, "at");
    expectation->message = field_text(table, "message");
    if ((expectation->at.name || expectation->message) && !expectation->has_finding)
        field_error(scenario, "expect", "`at` and `message` describe a finding, but none is expected");
    expectation->output = field_text(table, "output");
    expectation->output_parts = field_texts(table, "output_contains");
    const char *group = field_text(table, "same_output");
    expectation->group = !group || g_str_equal(group, "false") ? NULL
                         : g_str_equal(group, "true")          ? own_group
                                                               : group;
    lua_pop(lua, 1);
}

static bool is_expected(const Expectation *expectation, const Finding *finding)
{
    if (finding->kind != expectation->finding ||
        (expectation->message && !strstr(finding->message, expectation->message)))
        return false;
    for (unsigned i = 0; expectation->at.name && i < finding->lines->len; i++)
        if (place_is_in(expectation->at, ((const FindingLine *)finding->lines->pdata[i])->stack))
            return true;
    return !expectation->at.name;
}

static char *check_findings(const Expectation *expectation, const RunResult *result)
{
    const Finding *instead = result->first_failing;
    if (!expectation->has_finding)
        return instead ? g_strdup_printf("expected no error, but found %s", FINDING_KIND_NAMES[instead->kind])
                       : NULL;

    bool is_found = false;
    for (unsigned i = 0; i < result->findings->len; i++) {
        const Finding *finding = result->findings->pdata[i];
        if (finding->kind == FINDING_SCENARIO && finding->severity == SEVERITY_ERROR &&
            expectation->finding != FINDING_SCENARIO)
            return g_strdup(finding->message);
        is_found |= is_expected(expectation, finding);
        instead = finding->kind == expectation->finding ? finding : instead;
    }
    if (is_found)
        return NULL;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "expected %s", FINDING_KIND_NAMES[expectation->finding]);
    if (expectation->at.name)
        g_string_append_printf(text, expectation->at.line ? " at %s:%d" : " in %s", expectation->at.name,
                               expectation->at.line);
    if (expectation->message)
        g_string_append_printf(text, " saying \"%s\"", expectation->message);
    const bool is_right_kind = instead && instead->kind == expectation->finding;
    g_string_append_printf(text, ", but found %s",
                           is_right_kind ? "only another one"
                           : instead     ? FINDING_KIND_NAMES[instead->kind]
                                         : "no error");
    return g_string_free(text, FALSE);
}

/* A final newline is easily left off in a script. */
static size_t length_of(const char *output)
{
    return strlen(output) - g_str_has_suffix(output, "\n");
}

static bool is_same_output(const char *one, const char *other)
{
    return length_of(one) == length_of(other) && strncmp(one, other, length_of(one)) == 0;
}

static char *quote_line(const char *line)
{
    return *line ? g_strdup_printf("\"%.*s\"", (int)MIN(strcspn(line, "\n"), 200), line)
                 : g_strdup("nothing more");
}

char *outputs_compare(const char *expected_label, const char *expected, const char *actual_label,
                      const char *actual)
{
    int number = 1;
    for (size_t length;
         length = strcspn(expected, "\n"),
         *expected && *actual && length == strcspn(actual, "\n") && strncmp(expected, actual, length) == 0;
         number++) {
        expected += length + (expected[length] != '\0');
        actual += length + (actual[length] != '\0');
    }
    g_autofree char *one = quote_line(expected);
    g_autofree char *other = quote_line(actual);
    return g_strdup_printf("the output differs in line %d: %s %s, but %s %s", number, expected_label, one,
                           actual_label, other);
}

char *expectation_check(const Expectation *expectation, const RunResult *result)
{
    char *shortfall = check_findings(expectation, result);
    if (shortfall)
        return shortfall;
    const char *output = expectation->output;
    if (output && !is_same_output(output, result->output) && !is_same_output(output, result->output_by_rank))
        return outputs_compare("expected", output, "got", result->output_by_rank);
    for (const char **part = expectation->output_parts; part && *part; part++)
        if (!strstr(result->output, *part) && !strstr(result->output_by_rank, *part))
            return g_strdup_printf("expected output that contains \"%s\"", *part);
    return NULL;
}
