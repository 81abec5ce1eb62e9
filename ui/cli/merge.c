/* mpistep merge: one verdict from the reports of a search's shards. */
#include "ui/cli/commands.h"

#include "ui/cli/options.h"
#include "ui/explore/answer.h"
#include "ui/explore/coverage.h"
#include "ui/report/file.h"
#include "ui/report/json.h"
#include "ui/report/notice.h"
#include "ui/shards/whole.h"

#include <stdio.h>
#include <string.h>

static const Option OPTIONS[] = {
    {"--json", "FILE", "write the joined report as JSON too", option_text, 0},
    {0},
};

static const Syntax SYNTAX = {
    .name = "merge",
    .usage = "[options] PART.json...",
    .summary = "Joins the JSON reports of `mpistep explore --shard I/N`, and tells each distinct finding "
               "once. Exit status:\n"
               "0 no error found, 1 an error found, 2 a part is missing or does not fit, 3 a part could not "
               "do its job.",
    .options = OPTIONS,
    .examples = "  mpistep explore -n 8 --shard 1/2 --json part1.json ./solver\n"
                "  mpistep explore -n 8 --shard 2/2 --json part2.json ./solver\n"
                "  mpistep merge part1.json part2.json",
};

static bool read_parts(GPtrArray *parts, char **paths, const char *json, GError **error)
{
    if (!*paths)
        return fail(error, STATUS_BAD_INPUT, "no parts given; try: mpistep merge part*.json");
    for (char **path = paths; *path; path++) {
        if (is_same_file(json, *path))
            return fail(error, STATUS_BAD_INPUT, "--json would overwrite the part %s", *path);
        Part *part = part_read(*path, error);
        if (!part)
            return false;
        g_ptr_array_add(parts, part);
    }
    return parts_arrange(parts, error);
}

static void print_commands(const char *repeat, const char *search_command)
{
    static const char RUN[] = "mpistep run ";
    if (g_str_has_prefix(repeat, RUN) && strlen(repeat) <= strlen(search_command) + LONGEST_COMMAND)
        answer_print_commands(repeat + strlen(RUN));
    else
        fputs("  the command that repeats it is long; the JSON has it as `repeat`\n\n", stderr);
}

/* Returns how many of them fail the search. */
static int print_findings(const json_t *report)
{
    const json_t *findings = json_object_get(report, "findings");
    int errors = 0;
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        const char *repeat = key_text(finding, "repeat");
        part_print_finding(finding);
        if (g_strcmp0(repeat, key_text(json_array_get(findings, i + 1), "repeat")) == 0)
            fputc('\n', stderr);
        else
            print_commands(repeat, key_text(json_object_get(report, "search"), "command"));
        errors += key_holds(finding, "fails");
    }
    return errors;
}

Status command_merge(char **words, GError **error)
{
    g_autofree char *json = NULL;
    g_auto(GStrv) paths = options_parse(&SYNTAX, words, (void *)&json, error);
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)part_free);
    if (!paths || (json && !report_file_can_write(json, error)) || !read_parts(parts, paths, json, error))
        return STATUS_BAD_INPUT;

    json_auto_t *report = parts_join(parts);
    const int errors = print_findings(report);
    g_autoptr(GError) shortfall = NULL;
    if (parts_are_complete(parts, &shortfall) || errors)
        coverage_print(report, errors);
    if (json && !report_json_write(json, json_incref(report), error))
        return STATUS_BAD_INPUT;
    /* An error that one part has found stands, whatever became of the others. */
    if (shortfall && errors)
        notice("%s", shortfall->message);
    else if (shortfall)
        g_propagate_error(error, g_steal_pointer(&shortfall));
    return errors ? STATUS_FOUND : STATUS_CLEAN;
}
