#include "ui/report/sarif.h"

#include "generated/config.h"
#include "ui/explain/lessons.h"
#include "ui/report/json.h"

#include <stdlib.h>
#include <string.h>

#define SCHEMA "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
#define ROOT_ID "%SRCROOT%"

/* ---- Places ---- */

/* A new string. Compilers keep the symbolic links that they were reached through. */
static char *resolved(const char *path)
{
    char *real = realpath(path, NULL);
    char *result = real ? g_strdup(real) : g_canonicalize_filename(path, NULL);
    free(real);
    return result;
}

/* A new string that ends in a slash. */
static char *source_root(void)
{
    g_autofree char *current = resolved(".");
    g_autoptr(GString) folder = g_string_new(current);
    for (; folder->len > 1; g_string_truncate(folder, (size_t)(strrchr(folder->str, '/') - folder->str))) {
        g_autofree char *marker = g_build_filename(folder->str, ".git", NULL);
        if (g_file_test(marker, G_FILE_TEST_EXISTS))
            return g_strconcat(folder->str, "/", NULL);
    }
    return g_build_filename(current, "/", NULL);
}

static bool is_within(const char *root, const char *file)
{
    g_autofree char *path = resolved(file);
    return g_str_has_prefix(path, root);
}

static json_t *uri_of(const char *scheme, const char *path)
{
    g_autofree char *escaped = g_uri_escape_string(path, "/", FALSE);
    return json_sprintf("%s%s", scheme, escaped);
}

static json_t *physical_location(const char *root, const char *file, int line)
{
    g_autofree char *path = resolved(file);
    json_t *artifact =
        g_str_has_prefix(path, root)
            ? json_pack("{so ss}", "uri", uri_of("", path + strlen(root)), "uriBaseId", ROOT_ID)
            : json_pack("{so}", "uri", uri_of("file://", path));
    return json_pack("{so so*}", "artifactLocation", artifact, "region",
                     line > 0 ? json_pack("{si}", "startLine", line) : NULL);
}

static json_t *location_of(const char *root, const Frame *frame)
{
    return json_pack("{so* so*}", "physicalLocation",
                     frame->file ? physical_location(root, frame->file, frame->line) : NULL,
                     "logicalLocations",
                     frame->function ? json_pack("[{so ss}]", "fullyQualifiedName",
                                                 text_or_null(frame->function), "kind", "function")
                                     : NULL);
}

/* The innermost frame that a reviewer can open; failing that, the innermost. */
static const Frame *chief_frame(const char *root, const Stack *stack)
{
    for (const Frame *frame = stack->frames; frame < stack->frames + stack->depth; frame++)
        if (frame->file && is_within(root, frame->file))
            return frame;
    return stack->frames;
}

static bool has_frames(const FindingLine *line)
{
    return line->stack && line->stack->depth;
}

/* Code scanning rejects a result without a file. */
static json_t *chief_location(const char *root, const Finding *finding, const char *program)
{
    const Frame *outside = NULL;
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        const Frame *frame = has_frames(line) ? chief_frame(root, line->stack) : NULL;
        if (!frame || !frame->file)
            continue;
        if (is_within(root, frame->file))
            return location_of(root, frame);
        outside = outside ? outside : frame;
    }
    return outside ? location_of(root, outside)
                   : json_pack("{so}", "physicalLocation", physical_location(root, program, 1));
}

/* ---- Results ---- */

/* A single brace would be a placeholder. */
static json_t *message_of(const char *text)
{
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "{", "{{", 0);
    g_string_replace(escaped, "}", "}}", 0);
    return json_pack("{so}", "text", text_or_null(escaped->str));
}

static char *phrase_line(const FindingLine *line)
{
    g_autofree char *label = g_strstrip(g_strdup(line->label));
    g_autofree char *ranks = line->rank == NO_RANK ? NULL : rankset_phrase(&line->ranks);
    g_autofree char *place = stack_format(line->stack);
    const char *const parts[] = {ranks, line->call, line->text, place};
    GString *text = g_string_new(label);
    const char *separator = *label ? ": " : "";
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i] && *parts[i]) {
            g_string_append_printf(text, "%s%s", separator, parts[i]);
            separator = ", ";
        }
    }
    return g_string_free(text, FALSE);
}

static json_t *frames_of(const char *root, const Stack *stack)
{
    json_t *frames = json_array();
    for (const Frame *frame = stack->frames; frame < stack->frames + stack->depth; frame++)
        json_array_append_new(frames, json_pack("{so so*}", "location", location_of(root, frame), "module",
                                                frame->module ? text_or_null(frame->module) : NULL));
    return frames;
}

/* The id also keeps two equal sites distinct, as the schema demands. */
static void add_site(json_t *related, json_t *stacks, const char *root, const FindingLine *line,
                     const char *text)
{
    const int id = (int)json_array_size(related) + 1;
    json_t *location = location_of(root, chief_frame(root, line->stack));
    json_object_update_new(location, json_pack("{si so}", "id", id, "message", message_of(text)));
    json_array_append_new(related, location);
    json_array_append_new(stacks,
                          json_pack("{so so s{si}}", "message", message_of(text), "frames",
                                    frames_of(root, line->stack), "properties", "relatedLocation", id));
}

static json_t *result_of(const char *root, const Finding *finding, const char *program)
{
    json_t *related = json_array(), *stacks = json_array();
    g_autoptr(GString) argument = g_string_new(finding->message);
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        g_autofree char *text = phrase_line(line);
        g_string_append_printf(argument, "\n%s", text);
        if (has_frames(line))
            add_site(related, stacks, root, line, text);
    }
    return json_pack("{ss si ss so s[o] so so sI}", "ruleId", FINDING_KIND_NAMES[finding->kind], "ruleIndex",
                     (int)finding->kind, "level", SEVERITY_NAMES[finding->severity], "message",
                     message_of(argument->str), "locations", chief_location(root, finding, program),
                     "relatedLocations", related, "stacks", stacks, "occurrenceCount",
                     (json_int_t)finding->occurrences);
}

/* ---- The log ---- */

static json_t *rule_of(FindingKind kind)
{
    const Lesson *lesson = lesson_of(kind);
    g_autofree char *markdown =
        g_strdup_printf("%s\n\n```diff\n%s```\n\n%s", lesson->rule, lesson->example, lesson->fix);
    return json_pack("{ss s{ss} s{ss} s{ss ss} s{ss}}", "id", FINDING_KIND_NAMES[kind], "shortDescription",
                     "text", lesson->summary, "fullDescription", "text", lesson->rule, "help", "text",
                     lesson->fix, "markdown", markdown, "defaultConfiguration", "level",
                     SEVERITY_NAMES[lesson->severity]);
}

static json_t *tool(void)
{
    json_t *rules = json_array();
    for (FindingKind kind = 0; kind < FINDING_KINDS; kind++)
        json_array_append_new(rules, rule_of(kind));
    return json_pack("{s{ss ss so}}", "driver", "name", "mpistep", "version", MPISTEP_VERSION, "rules",
                     rules);
}

bool report_sarif(const char *path, SarifRun run, GError **error)
{
    g_autofree char *root = source_root();
    json_t *results = json_array();
    for (unsigned i = 0; i < run.findings->len; i++)
        json_array_append_new(results, result_of(root, run.findings->pdata[i], run.program));
    json_t *entry = json_pack("{so s[{sb}] s{s{so}} so}", "tool", tool(), "invocations",
                              "executionSuccessful", run.is_complete, "originalUriBaseIds", ROOT_ID, "uri",
                              uri_of("file://", root), "results", results);
    return report_json_write(
        path, json_pack("{ss ss s[o]}", "$schema", SCHEMA, "version", "2.1.0", "runs", entry), error);
}
