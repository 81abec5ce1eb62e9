/* mpistep platform: lists the built-in platforms, or draws or converts one. */
#include "ui/cli/commands.h"

#include "sim/platform/builtin.h"
#include "ui/cli/placement_options.h"
#include "ui/draw/draw.h"
#include "ui/report/file.h"
#include "ui/report/notice.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef enum { OUTPUT_JSON, OUTPUT_DOT, OUTPUT_XML, OUTPUTS } Output;

static const struct {
    const char *option, *ending;
    char *(*draw)(const Scene *scene);
} FORMS[OUTPUTS] = {{"--json", ".json", draw_json}, {"--dot", ".dot", draw_dot}, {"--xml", ".xml", draw_xml}};

typedef struct {
    PlacementRequest placement;
    char *files[OUTPUTS];
} Request;

static const Option OPTIONS[] = {
    PLACEMENT_OPTIONS(Request, placement),
    {"--json", "FILE", "write the hosts, switches and cables; with - or no FILE, to standard output",
     option_text, offsetof(Request, files[OUTPUT_JSON])},
    {"--dot", "FILE", "likewise, a picture for Graphviz", option_text, offsetof(Request, files[OUTPUT_DOT])},
    {"--xml", "FILE", "likewise, a SimGrid platform for stock smpirun", option_text,
     offsetof(Request, files[OUTPUT_XML])},
    {0},
};

static const Syntax SYNTAX = {
    .name = "platform",
    .usage = "[options] [NAME or FILE]",
    .summary = "Lists the built-in platforms, or draws one with its ranks. FILE is SimGrid XML, a Slurm "
               "topology.conf,\n"
               "the output of ibnetdiscover, or Lua.",
    .options = OPTIONS,
    .examples = "  mpistep platform two-switch --hosts 'host99,host[01-04]' --per-host 4\n"
                "  mpistep platform topology.conf --dot | dot -Tsvg >cluster.svg\n"
                "  mpistep platform fat-tree:hdr:256 --xml cluster.xml",
};

static bool is_standard_output(const char *file)
{
    return g_strcmp0(file, "-") == 0 || g_strcmp0(file, "/dev/stdout") == 0;
}

static bool write_text(const char *file, const char *text, GError **error)
{
    if (!is_standard_output(file))
        return report_file_can_write(file, error) && report_file_write(file, text, error);
    return (fputs(text, stdout) != EOF && fflush(stdout) == 0) || errno == EPIPE ||
           fail(error, STATUS_UNABLE, "cannot write to standard output: %s", g_strerror(errno));
}

static bool list_builtins(GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const Builtin *builtin = BUILTINS; builtin->name; builtin++)
        g_string_append_printf(text, "%-15s%s%s\n", builtin->name, builtin->summary,
                               builtin == BUILTINS ? " (default)" : "");
    g_string_append(
        text,
        "\nAdd a speed (qdr, fdr10, fdr, edr, hdr, ndr) or a number of hosts, as in fat-tree:hdr:256.\n"
        "A platform can also be a file: SimGrid XML, a Slurm topology.conf, ibnetdiscover output or Lua.\n");
    return write_text("-", text->str, error);
}

/* ---- Reading the request */

/* A new vector, with "-" after each output option that has no FILE. */
static char **complete_outputs(char **words)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; *words; words++) {
        const bool lacks_value = !words[1] || (words[1][0] == '-' && words[1][1]);
        g_strv_builder_add(builder, *words);
        for (Output output = 0; output < OUTPUTS; output++)
            if (lacks_value && strcmp(*words, FORMS[output].option) == 0)
                g_strv_builder_add(builder, "-");
    }
    return g_strv_builder_end(builder);
}

/* In "--json two-switch" with no operand, the value is the platform, unless it is named like an output. */
static bool find_source_among_outputs(Request *request, GError **error)
{
    for (Output output = 0; output < OUTPUTS && !request->placement.platform; output++) {
        char *file = request->files[output];
        if (!file || is_standard_output(file))
            continue;
        if (!g_str_has_suffix(file, FORMS[output].ending)) {
            request->placement.platform = file;
            request->files[output] = g_strdup("-");
        } else if (output == OUTPUT_XML && g_file_test(file, G_FILE_TEST_EXISTS)) {
            return fail(error, STATUS_BAD_INPUT,
                        "--xml would overwrite %s; if that is meant, name the platform too", file);
        }
    }
    return true;
}

static bool read_request(char **words, Request *request, GError **error)
{
    g_auto(GStrv) completed = complete_outputs(words);
    g_auto(GStrv) operands = options_parse(&SYNTAX, completed, request, error);
    if (!operands)
        return false;
    if (g_strv_length(operands) > 1)
        return fail(error, STATUS_BAD_INPUT, "platform takes one name or file: mpistep platform %s",
                    SYNTAX.usage);
    request->placement.platform = g_strdup(operands[0]);
    if (!find_source_among_outputs(request, error))
        return false;
    const char *source = request->placement.platform;
    for (Output output = 0; output < OUTPUTS; output++) {
        const char *file = request->files[output];
        if (file && source && !platform_is_builtin(source) && is_same_file(file, source))
            return fail(error, STATUS_BAD_INPUT, "%s would overwrite the platform %s", FORMS[output].option,
                        source);
    }
    return true;
}

/* ---- Answering it */

static bool load(const PlacementRequest *request, Placement *placement, GError **error)
{
    if (request->ranks || request->hosts || request->hostfile || request->per_host || request->mapping ||
        request->order)
        return placement_make(placement, request, error);
    placement->platform = platform_load(request->platform, 0, error);
    return placement->platform != NULL;
}

static bool show_platform(const Request *request, GError **error)
{
    g_auto(Placement) placement = {0};
    if (!load(&request->placement, &placement, error))
        return false;
    for (const char *const *remark = platform_remarks(placement.platform); *remark; remark++)
        notice("%s", *remark);
    g_auto(Scene) scene = {0};
    scene_init(&scene, request->placement.platform ? request->placement.platform : BUILTINS[0].name,
               &placement);
    bool has_printed = false;
    for (Output output = 0; output < OUTPUTS; output++) {
        const char *file = request->files[output];
        g_autofree char *text = file ? FORMS[output].draw(&scene) : NULL;
        if (file && !write_text(file, text, error))
            return false;
        has_printed |= is_standard_output(file);
    }
    g_autofree char *tree = has_printed ? NULL : draw_tree(&scene);
    return has_printed || write_text("-", tree, error);
}

static void clear_request(Request *request)
{
    placement_request_clear(&request->placement);
    for (Output output = 0; output < OUTPUTS; output++)
        g_free(request->files[output]);
}

Status command_platform(char **words, GError **error)
{
    Request request = {0};
    const bool is_done = *words ? read_request(words, &request, error) && show_platform(&request, error)
                                : list_builtins(error);
    clear_request(&request);
    return is_done ? STATUS_CLEAN : (Status)(*error)->code;
}
