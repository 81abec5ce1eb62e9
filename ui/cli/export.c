/* mpistep export: converts a trace for another viewer. */
#include "ui/cli/commands.h"

#include "ui/cli/filter_options.h"
#include "ui/cli/interruption.h"
#include "ui/cli/options.h"
#include "ui/export/export.h"
#include "ui/playback/conversion.h"
#include "ui/report/notice.h"

#include <string.h>

typedef struct {
    const char *ending;
    bool (*write)(const Export *export, GError **error); /* NULL for a scenario, which no trace gives */
    const char *const *parts;                            /* as in Target */
    bool takes_selection;
} Format;

static const Format FORMATS[] = {
    {".json", .write = export_chrome},
    {".otf2", export_otf2, .parts = (const char *const[]){"", ".def", ".marker", NULL}},
    {".svg", export_svg, .takes_selection = true},
    {".lua", .write = NULL},
};

static const Option OPTIONS[] = {
    {"-o", "FILE", "what to write: FILE.json, FILE.otf2, FILE.svg or FILE.lua", option_text,
     offsetof(Export, target.path)},
    {"--force", NULL, "replace an earlier export", option_flag, offsetof(Export, target.may_replace)},
    {"--rank", "LIST", "draw only these ranks: 0,2,4-7", option_ranks,
     offsetof(Export, selection.filter.ranks)},
    {"--events", "FROM-TO", "draw the events with these numbers; either end may be left out", option_events,
     offsetof(Export, selection.filter.events)},
    {"--finding", "N", "draw what led to the Nth finding, and not to the first", option_positive,
     offsetof(Export, selection.finding)},
    {"--calls", "N", "draw the last N calls of each rank (10, or with --events all)", option_positive,
     offsetof(Export, selection.calls)},
    {0},
};

static const Syntax SYNTAX = {
    .name = "export",
    .usage = "[options] -o FILE TRACE",
    .summary =
        "Converts a trace, by the ending of FILE: .json for Perfetto, .otf2 for Vampir, or .svg for a\n"
        "picture of what led to a finding. A recording serves as a trace. It also converts to .lua, a "
        "scenario\n"
        "that repeats it with the live program, which may follow as a PROGRAM and its arguments.",
    .options = OPTIONS,
    .examples = "  mpistep export -o run.json run.trace\n"
                "  mpistep export -o bug.svg --rank 0-3 run.trace\n"
                "  mpistep export -o again.lua recording -- ./solver input.dat",
};

static const Format *find_format(const char *path, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    const char *ending = g_str_has_suffix(path, "/") ? NULL : strrchr(name, '.');
    g_autoptr(GString) endings = g_string_new(NULL);
    for (const Format *format = FORMATS; format < FORMATS + G_N_ELEMENTS(FORMATS); format++) {
        if (g_strcmp0(ending, format->ending) == 0 && strspn(name, ".") < (size_t)(ending - name))
            return format;
        g_string_append_printf(endings, "%sNAME%s", endings->len ? ", " : "", format->ending);
    }
    fail(error, STATUS_BAD_INPUT, "cannot tell a format from '%s'; -o takes %s", path, endings->str);
    return NULL;
}

static bool is_set(const Selection *selection)
{
    return !trace_filter_takes_all(&selection->filter) || selection->finding || selection->calls;
}

static bool convert(const Format *format, const char *input, Export *export, GError **error)
{
    g_autoptr(Trace) trace = export->trace = trace_open_or_play(input, error);
    if (!trace || !filter_fits_run(&export->selection.filter, trace_run(trace), error))
        return false;
    interruption_hold();
    export->target.parts = format->parts;
    if (!target_prepare(&export->target, input, error) || !format->write(export, error) ||
        !trace_check(trace, error))
        return false;
    if (interruption_pending())
        return fail(error, STATUS_UNABLE, "interrupted, so %s is not written", export->target.path);
    if (!trace_run(trace)->finished)
        notice("%s is unfinished, so the export lacks the last events and all findings", input);
    return target_commit(&export->target, error);
}

static bool convert_to_scenario(char **operands, const Target *target, GError **error)
{
    if (g_file_test(target->path, G_FILE_TEST_EXISTS) && !target->may_replace)
        return fail(error, STATUS_BAD_INPUT, "%s exists; choose another name, or replace it with --force",
                    target->path);
    return playback_save_scenario(operands[0], operands + 1, target->path, error);
}

static bool export_trace(char **words, Export *export, GError **error)
{
    g_auto(GStrv) operands = options_parse(&SYNTAX, words, export, error);
    if (!operands)
        return false;
    if (!*operands || !export->target.path || (operands[1] && !g_str_has_suffix(export->target.path, ".lua")))
        return fail(error, STATUS_BAD_INPUT, "export takes a file to write and one trace: mpistep export %s",
                    SYNTAX.usage);
    const Format *format = find_format(export->target.path, error);
    if (!format)
        return false;
    if (!format->takes_selection && is_set(&export->selection))
        return fail(error, STATUS_BAD_INPUT,
                    "a %s file holds the whole run; --rank, --events, --finding and --calls are for .svg",
                    format->ending);
    return format->write ? convert(format, operands[0], export, error)
                         : convert_to_scenario(operands, &export->target, error);
}

Status command_export(char **words, GError **error)
{
    Export export = {.selection.filter = TRACE_FILTER_ALL};
    const bool is_written = export_trace(words, &export, error);
    target_clear(&export.target);
    trace_filter_clear(&export.selection.filter);
    return is_written ? STATUS_CLEAN : (Status)(*error)->code;
}
