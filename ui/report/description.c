#include "ui/report/description.h"

#include "sim/base/text.h"

#include <inttypes.h>
#include <string.h>

enum { CANDIDATES_SHOWN = 40 }; /* characters */

typedef struct {
    Trace *trace;
    const TraceRecord *record;
    GString *text;
} Phrase;

/* `separator` is left out at the start. */
G_GNUC_PRINTF(3, 4) static void add(const Phrase *phrase, const char *separator, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append(phrase->text, phrase->text->len ? separator : "");
    g_string_append_vprintf(phrase->text, format, arguments);
    va_end(arguments);
}

static void add_text(const Phrase *phrase, const char *separator, TraceText text)
{
    if (text.size)
        g_string_append_len(g_string_append(phrase->text, phrase->text->len ? separator : ""), text.data,
                            text.size);
}

static void add_word(const Phrase *phrase, const char *separator, const char *word)
{
    add_text(phrase, separator, (TraceText){word, word ? strlen(word) : 0});
}

static void add_numbers(const Phrase *phrase, const char *separator, TraceText all)
{
    const char *cut = all.size > CANDIDATES_SHOWN ? memrchr(all.data, ',', CANDIDATES_SHOWN) : NULL;
    add_text(phrase, separator, (TraceText){all.data, cut ? (size_t)(cut - all.data) : all.size});
    add_word(phrase, ",", cut ? "...]" : NULL);
}

static bool is(const char *word, const char *expected)
{
    return g_strcmp0(word, expected) == 0;
}

/* ---- Parts of an envelope ---- */

static void add_bytes(const Phrase *phrase, const char *separator)
{
    add(phrase, separator, "%" PRId64 " byte%s", phrase->record->bytes, plural(phrase->record->bytes));
}

static bool add_amount(const Phrase *phrase)
{
    const TraceType *type = trace_type(phrase->trace, phrase->record->type);
    if (type)
        add(phrase, " ", "%" PRId64 " x %s", phrase->record->count, type->description);
    return type;
}

static void add_peer(const Phrase *phrase, const char *separator, const char *relation)
{
    const int64_t peer = phrase->record->peer;
    if (peer == ANY_RANK || peer == NULL_RANK)
        add(phrase, separator, "%s %s", relation, peer == ANY_RANK ? "any" : "MPI_PROC_NULL");
    else if (peer != NO_RANK)
        add(phrase, separator, "%s %" PRId64, relation, peer);
}

static void add_comm(const Phrase *phrase, const char *separator, const char *relation)
{
    const int64_t comm = phrase->record->comm;
    const char *name = trace_comm_name(phrase->trace, comm);
    if (name)
        add(phrase, separator, "%s%s", relation, name);
    else
        add(phrase, separator, "%s%s %" PRId64, relation, trace_comm_noun(phrase->trace, comm), comm);
}

/* The tag or the collective, and the communicator unless it is the usual one. */
static void add_context(const Phrase *phrase)
{
    const TraceRecord *record = phrase->record;
    if (record->collective)
        add(phrase, ", ", "collective %" PRId64, record->collective);
    else if (record->tag == ANY_TAG)
        add_word(phrase, ", ", "any tag");
    else if (record->tag != NO_TAG)
        add(phrase, ", ", "tag %" PRId64, record->tag);
    if (record->comm && record->comm != WORLD_COMM)
        add_comm(phrase, " ", "on ");
}

static void add_transfer(const Phrase *phrase, bool is_send)
{
    if (!add_amount(phrase) && !is(phrase->record->role, "probe"))
        add_bytes(phrase, " ");
    add_peer(phrase, " ", is_send ? "to" : "from");
    add_context(phrase);
    add_word(phrase, ", ", phrase->record->protocol);
}

static void add_subject(const Phrase *phrase)
{
    add_word(phrase, " ", phrase->record->role);
    if (phrase->record->subject)
        add(phrase, " ", "#%" PRId64, phrase->record->subject);
}

static void add_signal(const Phrase *phrase)
{
    const int64_t number = phrase->record->signal;
    const char *name = number > 0 && number <= INT_MAX ? sigabbrev_np((int)number) : NULL;
    if (name)
        add(phrase, ", ", "SIG%s", name);
    else if (number)
        add(phrase, ", ", "signal %" PRId64, number);
}

/* ---- Each kind ---- */

/* A call's peer is a destination, a source, a root or a target. */
static const char *relation_in(Trace *trace, const TraceRecord *call)
{
    if (call->tag == NO_TAG)
        return is(trace_comm_noun(trace, call->comm), "window") ? "target" : "root";
    return call->call && strcasestr(call->call, "send") ? "to" : "from";
}

static void describe_call(const Phrase *phrase)
{
    const TraceRecord *call = phrase->record;
    add_word(phrase, "", call->call);
    const bool has_amount = add_amount(phrase);
    add_peer(phrase, has_amount && call->tag == NO_TAG ? ", " : " ", relation_in(phrase->trace, call));
    add_context(phrase);
    if (call->unlisted)
        add(phrase, ", ", "after %" PRId64 " idle call%s", call->unlisted, plural(call->unlisted));
}

static void describe_return(const Phrase *phrase)
{
    add_word(phrase, "", phrase->record->call);
    if (phrase->record->code)
        add(phrase, ", ", "error code %" PRId64, phrase->record->code);
}

static void describe_send(const Phrase *phrase)
{
    add_transfer(phrase, true);
}

static void describe_receive(const Phrase *phrase)
{
    add_transfer(phrase, false);
}

static void describe_arrival(const Phrase *phrase)
{
    const TraceRecord *arrival = phrase->record;
    if (arrival->packet && !is(arrival->packet, "eager"))
        add(phrase, "", "%s for", arrival->packet);
    add(phrase, " ", "send #%" PRId64, arrival->send);
    add_peer(phrase, " ", "from");
    add_context(phrase);
}

static void describe_match(const Phrase *phrase)
{
    add(phrase, "", "receive #%" PRId64 " takes send #%" PRId64, phrase->record->receive,
        phrase->record->send);
    add_peer(phrase, " ", "from");
    add_context(phrase);
}

static void describe_choice(const Phrase *phrase)
{
    const TraceRecord *choice = phrase->record;
    add(phrase, "", "%s %" PRId64, choice->choice ? choice->choice : "", choice->ordinal);
    if (choice->subject)
        add(phrase, " ", "for #%" PRId64, choice->subject);
    const bool is_among_ranks =
        is(choice->choice, "match") || is(choice->choice, "lock") || is(choice->choice, "atomic");
    if (!is_among_ranks && !is(choice->choice, "completion")) {
        add_word(phrase, ": ", choice->pick ? "yes" : "no");
        return;
    }
    add(phrase, ": ", "%s %" PRId64 " of", is_among_ranks ? "rank" : "request", choice->pick);
    add_numbers(phrase, " ", choice->candidates);
}

static void describe_collective(const Phrase *phrase)
{
    const TraceRecord *collective = phrase->record;
    add_word(phrase, "", collective->call);
    add_text(phrase, ", ", collective->op);
    if (collective->other_stack && collective->other_stack->depth)
        add_word(phrase, ", ", collective->other_stack->frames[0].function);
    if (collective->root != NO_RANK)
        add(phrase, ", ", "root %" PRId64, collective->root);
    add_context(phrase);
}

static void describe_phase(const Phrase *phrase)
{
    const TraceRecord *phase = phrase->record;
    add_word(phrase, "", phase->algorithm);
    if (phase->name)
        add(phrase, " ", "%" PRId64 ": %s", phase->phase, phase->name);
    else
        add_word(phrase, " ", "done");
    add_context(phrase);
}

/* ---- One-sided communication ---- */

static void add_range(const Phrase *phrase, const char *separator, int64_t low, int64_t high)
{
    if (low < high)
        add(phrase, separator, "bytes %" PRId64 "-%" PRId64, low, high - 1);
    if (phrase->record->attachment)
        add(phrase, " ", "of attachment %" PRId64, phrase->record->attachment);
}

static void describe_window(const Phrase *phrase)
{
    const TraceRecord *window = phrase->record;
    add_comm(phrase, "", "");
    add_word(phrase, is(window->step, "attached") || is(window->step, "detached") ? ": " : " ", window->step);
    if (window->attachment)
        add(phrase, ", ", "attachment %" PRId64, window->attachment);
    if (is(window->step, "attached") || (is(window->step, "created") && !is(window->flavour, "dynamic")))
        add_bytes(phrase, ", ");
    if (is(window->step, "created") && window->unit > 1)
        add(phrase, " ", "in units of %" PRId64, window->unit);
}

const char *epoch_title(const char *epoch)
{
    static const char *const TITLES[][2] = {{"fence", "fence epoch"},        {"access", "access epoch"},
                                            {"exposure", "exposure epoch"},  {"shared", "shared lock"},
                                            {"exclusive", "exclusive lock"}, {"lock-all", "lock on all"}};
    for (size_t i = 0; i < G_N_ELEMENTS(TITLES); i++)
        if (is(epoch, TITLES[i][0]))
            return TITLES[i][1];
    return "epoch";
}

static void describe_epoch(const Phrase *phrase)
{
    const TraceRecord *epoch = phrase->record;
    const bool is_lock = strstr(epoch_title(epoch->epoch), "lock");
    add_word(phrase, "", epoch_title(epoch->epoch));
    if (epoch->entered)
        add(phrase, " ", "#%" PRId64, epoch->entered);
    if (is(epoch->step, "admitted")) {
        add_peer(phrase, " ", is_lock ? "granted by" : "admitted by");
    } else {
        add_word(phrase, " ", !is_lock ? epoch->step : is(epoch->step, "opened") ? "asked" : "released");
        add_peer(phrase, ", ", "target");
    }
    if (epoch->candidates.size)
        add_numbers(phrase, " for ", epoch->candidates);
    add_context(phrase);
}

static void describe_access(const Phrase *phrase)
{
    const TraceRecord *access = phrase->record;
    add_word(phrase, "", access->access);
    add_amount(phrase);
    add_peer(phrase, " ", is(access->access, "get") ? "from" : "to");
    add_range(phrase, ", ", access->low, access->high);
    add_text(phrase, ", ", access->op);
    add_context(phrase);
}

static void describe_effect(const Phrase *phrase)
{
    const TraceRecord *effect = phrase->record;
    add_word(phrase, "", effect->access);
    add(phrase, " ", "#%" PRId64, effect->subject);
    if (is(effect->step, "taken")) {
        add_peer(phrase, " ", "of");
        add_word(phrase, " ", effect->writes ? "writes" : "reads");
        add_range(phrase, " ", effect->low, effect->high);
        add_context(phrase);
    } else {
        add(phrase, " ", "is complete at the %s", is(effect->step, "local") ? "origin" : "target");
    }
}

static void describe_contents(const Phrase *phrase)
{
    const TraceRecord *contents = phrase->record;
    add_range(phrase, "", contents->offset,
              (int64_t)((uint64_t)contents->offset + (uint64_t)contents->bytes));
    add_context(phrase);
}

static void describe_obstacle(const Phrase *phrase)
{
    const TraceRecord *obstacle = phrase->record;
    add(phrase, "", "rank %" PRId64, obstacle->culprit);
    if (is(obstacle->fault, "lock"))
        add_peer(phrase, " ", "has locked target");
    else
        add(phrase, " ", "has not called MPI_Win_%s", obstacle->fault ? obstacle->fault : "");
    add_context(phrase);
}

/* ---- Interference, output and endings ---- */

static void describe_steer(const Phrase *phrase)
{
    const TraceRecord *steer = phrase->record;
    if (steer->send)
        add(phrase, "", "send #%" PRId64, steer->send);
    add_text(phrase, " ", steer->text);
    add_word(phrase, ", ", steer->illegal ? "outside MPI's guarantees" : NULL);
}

static void describe_output(const Phrase *phrase)
{
    TraceText line = phrase->record->text;
    line.size -= line.size && line.data[line.size - 1] == '\n';
    add_word(phrase, "", phrase->record->descriptor == 1 ? "stdout:" : "stderr:");
    add_text(phrase, " ", line);
}

/* A misuse, an error or a refusal. */
static void describe_trouble(const Phrase *phrase)
{
    add_word(phrase, "", phrase->record->call);
    add_text(phrase, ": ", phrase->record->text);
    add_word(phrase, ", ", phrase->record->fatal ? "fatal" : NULL);
}

/* A leak, or something pending. */
static void describe_leftover(const Phrase *phrase)
{
    add_subject(phrase);
    g_string_append_c(phrase->text, ':');
    add_transfer(phrase, is(phrase->record->role, "send"));
    add_word(phrase, ", ", phrase->record->awaited ? "awaited" : NULL);
}

static void describe_exit(const Phrase *phrase)
{
    const TraceRecord *exit = phrase->record;
    add(phrase, "", "status %" PRId64, exit->code);
    add_word(phrase, ", ", is(exit->stage, "before-init") ? "before MPI_Init" : NULL);
    add_word(phrase, ", ", is(exit->stage, "running") ? "without MPI_Finalize" : NULL);
}

static void describe_abort(const Phrase *phrase)
{
    add(phrase, "", "code %" PRId64, phrase->record->code);
}

static void describe_crash(const Phrase *phrase)
{
    const TraceRecord *crash = phrase->record;
    add_word(phrase, "", is(crash->fault, "signal") ? NULL : crash->fault);
    add_signal(phrase);
    if (crash->call)
        add(phrase, " ", "in %s", crash->call);
    add_text(phrase, ": ", crash->text);
}

static void describe_stuck(const Phrase *phrase)
{
    const TraceRecord *stuck = phrase->record;
    add_word(phrase, "", is(stuck->state, "finalizing") ? "waiting" : stuck->state);
    add_word(phrase, " in ", stuck->call);
    if (stuck->polls)
        add(phrase, ", ", "%" PRId64 " poll%s", stuck->polls, plural(stuck->polls));
}

static void describe_end(const Phrase *phrase)
{
    add_word(phrase, "", phrase->record->outcome);
    add_signal(phrase);
}

char *describe_event(Trace *trace, const TraceRecord *record)
{
    static void (*const DESCRIBERS[EVENT_KINDS])(const Phrase *) = {
        [EVENT_CALL] = describe_call,
        [EVENT_RETURN] = describe_return,
        [EVENT_SEND] = describe_send,
        [EVENT_RECEIVE] = describe_receive,
        [EVENT_ARRIVAL] = describe_arrival,
        [EVENT_MATCH] = describe_match,
        [EVENT_CANCEL] = add_subject,
        [EVENT_CHOICE] = describe_choice,
        [EVENT_COLLECTIVE] = describe_collective,
        [EVENT_PHASE] = describe_phase,
        [EVENT_WINDOW] = describe_window,
        [EVENT_EPOCH] = describe_epoch,
        [EVENT_ACCESS] = describe_access,
        [EVENT_EFFECT] = describe_effect,
        [EVENT_CONTENTS] = describe_contents,
        [EVENT_OBSTACLE] = describe_obstacle,
        [EVENT_STEER] = describe_steer,
        [EVENT_OUTPUT] = describe_output,
        [EVENT_MISUSE] = describe_trouble,
        [EVENT_ERROR] = describe_trouble,
        [EVENT_LEAK] = describe_leftover,
        [EVENT_EXIT] = describe_exit,
        [EVENT_ABORT] = describe_abort,
        [EVENT_CRASH] = describe_crash,
        [EVENT_REFUSAL] = describe_trouble,
        [EVENT_PENDING] = describe_leftover,
        [EVENT_STUCK] = describe_stuck,
        [EVENT_END] = describe_end,
    };
    g_autoptr(GString) text = g_string_new(NULL);
    DESCRIBERS[record->kind](&(Phrase){trace, record, text});
    return text_printable(text->str, text->len);
}

char *describe_members(Trace *trace, int64_t comm)
{
    Database *database = trace_database(trace);
    GString *list = g_string_new(NULL);
    const int second_group = trace_second_group(trace, comm);
    sqlite3_stmt *row = DATABASE_QUERY(
        database,
        "SELECT rank, rank - 1 = lag(rank) OVER w, rank + 1 = lead(rank) OVER w, member = ?2 FROM members"
        " WHERE comm = ?1 WINDOW w AS (PARTITION BY member < ?2 ORDER BY member) ORDER BY member",
        value_number(comm), value_number(second_group));
    while (database_step(database, row)) {
        const bool continues = sqlite3_column_int(row, 1), is_continued = sqlite3_column_int(row, 2);
        const char *separator = continues ? "-" : sqlite3_column_int(row, 3) ? " | " : ",";
        if (!continues || !is_continued)
            g_string_append_printf(list, "%s%d", list->len ? separator : "", sqlite3_column_int(row, 0));
    }
    return g_string_free(list, FALSE);
}
