#include "ui/report/json.h"

#include "ui/report/file.h"

#include <stdlib.h>

enum { JSON_FORMAT = 1 };

json_t *text_or_null(const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string(valid) : json_null();
}

static json_t *ranks_of(const RankSet *ranks)
{
    g_autofree char *list = rankset_format(ranks);
    return json_string(list);
}

static json_t *place_of(const Frame *frame)
{
    g_autofree char *name = frame->file ? g_path_get_basename(frame->file) : NULL;
    return json_pack("{so so so so}", "function", text_or_null(frame->function), "file", text_or_null(name),
                     "line", frame->file ? json_integer(frame->line) : json_null(), "path",
                     text_or_null(frame->file));
}

static json_t *site_of(const FindingLine *line)
{
    const unsigned depth = line->stack ? line->stack->depth : 0;
    g_autofree char *role = g_strstrip(g_strdup(line->label));
    json_t *site =
        json_pack("{si so so so so}", "rank", line->rank, "ranks", ranks_of(&line->ranks), "role",
                  text_or_null(role), "call", text_or_null(line->call), "detail", text_or_null(line->text));
    json_object_update_new(site, place_of(depth ? &line->stack->frames[0] : &(Frame){0}));
    json_t *callers = json_array();
    for (unsigned i = 1; i < depth; i++)
        json_array_append_new(callers, place_of(&line->stack->frames[i]));
    json_object_set_new(site, "stack", callers);
    return site;
}

json_t *report_json_sites(const Finding *finding)
{
    json_t *sites = json_array();
    for (unsigned i = 0; i < finding->lines->len; i++)
        if (((const FindingLine *)finding->lines->pdata[i])->rank != NO_RANK)
            json_array_append_new(sites, site_of(finding->lines->pdata[i]));
    return sites;
}

static json_t *finding_of(const Finding *finding)
{
    json_t *sites = report_json_sites(finding), *notes = json_array();
    for (unsigned i = 0; i < finding->lines->len; i++) {
        const FindingLine *line = finding->lines->pdata[i];
        if (line->rank == NO_RANK)
            json_array_append_new(notes, json_pack("{so so}", "label", text_or_null(line->label), "text",
                                                   text_or_null(line->text)));
    }
    return json_pack("{ss ss so so so sI so}", "kind", FINDING_KIND_NAMES[finding->kind], "severity",
                     SEVERITY_NAMES[finding->severity], "message", text_or_null(finding->message), "sites",
                     sites, "notes", notes, "occurrences", (json_int_t)finding->occurrences, "ranks",
                     ranks_of(&finding->ranks));
}

json_t *report_json_new(const GPtrArray *findings, Outcome outcome, bool is_legal)
{
    json_t *list = json_array();
    for (unsigned i = 0; i < findings->len; i++)
        json_array_append_new(list, finding_of(findings->pdata[i]));
    return json_pack("{si si sb ss sb so}", "format", JSON_FORMAT, "schedules", 1, "exhaustive", false,
                     "outcome", outcome_name(outcome), "legal", is_legal, "findings", list);
}

void report_json_note_suppressed(json_t *report, int count)
{
    if (count)
        json_object_set_new(report, "suppressed", json_integer(count));
}

bool report_json_write(const char *path, json_t *report, GError **error)
{
    char *dumped = json_dumps(report, JSON_INDENT(2));
    g_autofree char *text = g_strconcat(dumped, "\n", NULL);
    free(dumped);
    json_decref(report);
    return report_file_write(path, text, error);
}

bool report_json(const char *path, const GPtrArray *findings, Outcome outcome, bool is_legal, GError **error)
{
    return report_json_write(path, report_json_new(findings, outcome, is_legal), error);
}
