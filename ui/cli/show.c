/* mpistep show: prints and filters a trace. */
#include "ui/cli/commands.h"

#include "sim/base/text.h"
#include "sim/trace/schema.h"
#include "ui/cli/filter_options.h"
#include "ui/cli/options.h"
#include "ui/playback/conversion.h"
#include "ui/report/listing.h"

#include <string.h>

static bool parse_number(const char *text, int64_t least, int64_t most, int64_t *number)
{
    return g_ascii_string_to_signed(text, 10, least, most, number, NULL);
}

static bool fail_on_kind(const char *word, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        if (EVENT_TABLES[kind].kind)
            g_strv_builder_add(builder, EVENT_TABLES[kind].kind);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    const char *nearest = text_nearest(word, (const char *const *)names);
    if (nearest)
        return fail(error, STATUS_BAD_INPUT, "'%s' is not a kind of event; did you mean %s?", word, nearest);
    g_autofree char *list = g_strjoinv(", ", names);
    return fail(error, STATUS_BAD_INPUT, "'%s' is not a kind of event; they are %s", word, list);
}

static bool option_kinds(const char *value, void *field, GError **error)
{
    g_auto(GStrv) words = g_strsplit(value, ",", -1);
    for (char **word = words; *word; word++) {
        EventKind kind = 0;
        g_strstrip(*word);
        while (kind < EVENT_KINDS && g_strcmp0(EVENT_TABLES[kind].kind, *word) != 0)
            kind++;
        if (kind == EVENT_KINDS)
            return fail_on_kind(*word, error);
        *(EventMask *)field |= EVENT_BIT(kind);
    }
    return words[0] || fail_on_kind(value, error);
}

/* In any case, as Fortran has it, and with or without "MPI_". */
static bool option_call(const char *value, void *field, GError **error)
{
    static const char PREFIX[] = "MPI_";
    const char *word = value + (g_ascii_strncasecmp(value, PREFIX, strlen(PREFIX)) == 0 ? strlen(PREFIX) : 0);
    const char *names[CALL_COUNT] = {0};
    for (CallId call = CALL_NONE + 1; call < CALL_COUNT; call++) {
        names[call - 1] = CALL_TRAITS[call].name + strlen(PREFIX);
        if (g_ascii_strcasecmp(word, names[call - 1]) == 0) {
            *(const char **)field = CALL_TRAITS[call].name;
            return true;
        }
    }
    const char *nearest = text_nearest(word, names);
    return nearest ? fail(error, STATUS_BAD_INPUT, "'%s' is not an MPI call; did you mean MPI_%s?", value,
                          nearest)
                   : fail(error, STATUS_BAD_INPUT, "'%s' is not an MPI call", value);
}

static bool option_tag(const char *value, void *field, GError **error)
{
    return parse_number(value, 0, INT_MAX, field) ||
           fail(error, STATUS_BAD_INPUT, "'%s' is not a tag, which is a whole number from 0", value);
}

static bool option_place(const char *value, void *field, GError **error)
{
    FileLine *place = field;
    const char *file = g_str_has_prefix(value, "./") ? value + 2 : value;
    const char *colon = strrchr(file, ':');
    int64_t line = 0;
    if (!*file || colon == file || (colon && !parse_number(colon + 1, 1, INT_MAX, &line)))
        return fail(error, STATUS_BAD_INPUT, "'%s' is not a place such as grid.c:88 or grid.c", value);
    g_free(place->file);
    *place = (FileLine){colon ? g_strndup(file, colon - file) : g_strdup(file), (int)line};
    return true;
}

static const Option OPTIONS[] = {
    {"--rank", "LIST", "events on these ranks: 0,2,4-7", option_ranks, offsetof(Listing, filter.ranks)},
    {"--kind", "LIST", "events of these kinds: call,send,receive,match,choice,output...", option_kinds,
     offsetof(Listing, filter.kinds)},
    {"--call", "NAME", "events that belong to this MPI call", option_call, offsetof(Listing, filter.call)},
    {"--tag", "N", "events about messages with this tag", option_tag, offsetof(Listing, filter.tag)},
    {"--at", "FILE:LINE", "events with this line, or this FILE, in any frame", option_place,
     offsetof(Listing, filter.place)},
    {"--events", "FROM-TO", "events with these numbers; either end may be left out", option_events,
     offsetof(Listing, filter.events)},
    {"--findings", NULL, "only the findings", option_flag, offsetof(Listing, only_findings)},
    {"--summary", NULL, "account for messages, hosts, communicators and barriers, in place of the events",
     option_flag, offsetof(Listing, summary)},
    {"--payloads", NULL, "print what each message holds", option_flag, offsetof(Listing, payloads)},
    {"--routes", NULL, "print each message's way through the network", option_flag,
     offsetof(Listing, routes)},
    {0},
};

static const Syntax SYNTAX = {
    .name = "show",
    .usage = "[options] TRACE",
    .summary = "Prints the events and findings in a trace from `mpistep run --trace`, or in a recording.\n"
               "Filters combine.",
    .options = OPTIONS,
    .examples = "  mpistep show --rank 0 --kind match run.trace\n"
                "  mpistep show --at grid.c:88 --kind send --payloads run.trace",
};

static bool show(char **words, Listing *listing, GError **error)
{
    g_auto(GStrv) operands = options_parse(&SYNTAX, words, listing, error);
    if (!operands)
        return false;
    if (g_strv_length(operands) != 1)
        return fail(error, STATUS_BAD_INPUT, "show takes one trace: mpistep show %s", SYNTAX.usage);
    if (listing->summary && !trace_filter_takes_all(&listing->filter))
        return fail(error, STATUS_BAD_INPUT, "--summary accounts for the whole run, so it takes no filter");
    g_autoptr(Trace) trace = trace_open_or_play(operands[0], error);
    if (!trace || !filter_fits_run(&listing->filter, trace_run(trace), error))
        return false;
    listing_print(stdout, trace, listing);
    return listing_flush(error) && trace_check(trace, error);
}

Status command_show(char **words, GError **error)
{
    Listing listing = {.filter = TRACE_FILTER_ALL};
    const bool shown = show(words, &listing, error);
    trace_filter_clear(&listing.filter);
    return shown ? STATUS_CLEAN : (Status)(*error)->code;
}
