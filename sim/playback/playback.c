#include "sim/playback/playback.h"

#include "sim/base/text.h"
#include "sim/mpi/process.h"
#include "sim/playback/cues.h"
#include "sim/playback/hashes.h"
#include "sim/playback/places.h"
#include "sim/playback/take.h"
#include "sim/rank/turns.h"
#include "sim/run/run.h"

#include <signal.h>

/* A log that ends in fewer fruitless polls may be that of a rank which went on to compute. */
enum { POLLS_OF_A_SPIN = 1000 };

const Prompter PLAYBACK_PROMPTER = {cues_choose, cues_relent, cues_verdict, hash_of_send};

typedef struct {
    Part *part;
    GPtrArray *misses; /* copies of the latest calls, while they are all fruitless polls */
    uint64_t miss_count;
    GHashTable *left_out; /* the names of the calls that have been */
    CallId last_call;
    bool is_inside; /* the last call never returned */
} Playing;

/* ---- Copies, which keep what is needed to make a call later or with other arguments ---- */

static LogCall *call_copy(const LogCall *call)
{
    size_t items = 0;
    for (size_t i = 0; i < call->argument_count; i++)
        items += call->arguments[i].count;
    LogCall *copy = g_malloc(sizeof *copy + call->argument_count * sizeof(LogValue) +
                             items * sizeof(int64_t) + call->payload_count * sizeof(LogPayload));
    LogValue *arguments = (LogValue *)(copy + 1);
    int64_t *next = (int64_t *)(arguments + call->argument_count);
    for (size_t i = 0; i < call->argument_count; i++) {
        arguments[i] = (LogValue){call->arguments[i].count, next};
        for (size_t item = 0; item < arguments[i].count; item++)
            *next++ = call->arguments[i].items[item];
    }
    for (size_t i = 0; i < call->payload_count; i++)
        ((LogPayload *)next)[i] = call->payloads[i];
    *copy = *call;
    copy->arguments = arguments;
    copy->payloads = (LogPayload *)next;
    copy->outcome_count = 0;
    return copy;
}

static void replace_argument(LogCall *copy, size_t position, int64_t value)
{
    if (log_argument(copy, position).count)
        *(int64_t *)copy->arguments[position].items = value;
}

/* NULL if the call will do as it is. */
static LogCall *adapt(const Part *part, const LogCall *call)
{
    enum { PEER = 3, REQUIRED = 2, COLOR = 1, INFO = 3, MADE = 4 }; /* positions of arguments */
    LogCall *copy = NULL;
    if (cues_need_no_peer(part) && PLAYED_CALLS[call->id].comm > PEER) {
        replace_argument(copy = call_copy(call), PEER, MPI_PROC_NULL);
    } else if (call->id == CALL_Init_thread) { /* the real library may have given more than we can */
        replace_argument(copy = call_copy(call), REQUIRED,
                         MIN(log_item(log_argument(call, REQUIRED), 0), MPI_THREAD_FUNNELED));
    } else if (call->id == CALL_Comm_split_type && run_playback.is_moved && call->argument_count > MADE) {
        /* The later calls are those of the ranks that shared a host in the recording. */
        const LogValue made = call->arguments[MADE];
        copy = call_copy(call);
        copy->id = CALL_Comm_split;
        replace_argument(copy, COLOR, made.count > MADE_LEADER ? made.items[MADE_LEADER] : MPI_UNDEFINED);
        ((LogValue *)copy->arguments)[INFO] = copy->arguments[MADE];
    }
    return copy;
}

/* ---- Endings ---- */

static _Noreturn void lose(Part *part)
{
    part->call = NULL;
    part->is_lost = true;
    engine_lose_rank(run_engine());
    turn_yield();
    g_assert_not_reached();
}

static bool is_let_go(void *part)
{
    return !((const Part *)part)->is_dying;
}

/* What ends the whole run comes after all else that the logs hold. */
static void let_others_catch_up(Part *part)
{
    for (part->is_dying = true; part->is_dying; turn_yield())
        engine_wait(run_engine(), (Condition){is_let_go, part});
}

static _Noreturn void end_run_with(Part *part, Event event, const char *text)
{
    let_others_catch_up(part);
    event.data = text;
    event.data_size = strlen(text);
    run_emit(&event);
    run_end((EndEvent){.outcome = OUTCOME_STOPPED});
}

static bool is_crash(const LogEnding *ending)
{
    static const int FAULTS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++)
        if (ending->kind == LOG_ENDS_SIGNAL && ending->code == FAULTS[i])
            return true;
    return false;
}

/* ---- Calls ---- */

/* These exchange no message that another call could receive. */
static bool can_be_left_out(const char *name)
{
    return g_regex_match_simple(
        "^MPI_(Win_|File_|Grequest_|R?put|R?get|R?accumulate|Fetch_|Compare_|Cancel|.*_free$)", name,
        G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void leave_out(Playing *playing, const LogCall *call, const char *reason)
{
    Part *part = playing->part;
    part->has_gap = true;
    if (call->has_returned && g_hash_table_contains(playing->left_out, call->name))
        return;
    const bool goes_on = call->has_returned && can_be_left_out(call->name);
    part_say(part, ASIDE_GAP, call->id, "%s %s, so %s", call->name, reason,
             goes_on ? "it is left out" : "the rest of the rank's log is left out");
    if (!goes_on)
        lose(part);
    g_hash_table_add(playing->left_out, (char *)call->name);
}

/* Returns whether it was a poll that found something. */
static bool make_call(Playing *playing, const LogCall *call)
{
    Part *part = playing->part;
    site_dictate(part->site = place_of(part, call->site));
    playing->last_call = call->id;
    part->call = call;
    g_autofree LogCall *adapted = adapt(part, call);
    const bool has_failed = call->has_returned ? call->error : part->foresight.ending == LOG_ENDS_MPI_ERROR;
    Take take = {adapted ? adapted : call, part->handles, has_failed, .follows_gap = part->has_gap};
    cues_prepare(part);
    if (!call->is_modelled || !PLAYED_CALLS[call->id].play) {
        take.obstacle = "is not modelled in a recording";
    } else if (cues_skip_cancel(part)) {
        part_say(part, ASIDE_NONE, call->id, "MPI_Cancel came too late in the recording, so it is left out");
    } else {
        hashes_prepare(part);
        PLAYED_CALLS[take.call->id].play(&take);
    }
    take_finish(&take);
    cues_finish(part);
    part->call = NULL;
    if (take.obstacle)
        leave_out(playing, call, take.obstacle);
    return take.has_found;
}

/* One of each stands for all. */
static void count_misses(Playing *playing, const LogCall *call)
{
    if (!call->misses) {
        g_ptr_array_set_size(playing->misses, 0);
        playing->miss_count = 0;
        return;
    }
    g_ptr_array_add(playing->misses, call_copy(call));
    playing->miss_count += MIN(call->misses, UINT32_MAX);
    process_self()->unlisted_calls += call->misses - 1;
    engine_skip_polls(run_engine(), call->misses - 1);
}

static void play_unreturned(Playing *playing, const LogCall *call)
{
    playing->is_inside = true;
    playing->part->site = place_of(playing->part, call->site);
    if (!playing->part->foresight.is_damaged)
        part_say(playing->part, ASIDE_LOG_ENDS, call->id, "the log ends inside %s", call->name);
    if (call->id == CALL_Abort)
        let_others_catch_up(playing->part);
    make_call(playing, call);
    if (!CALL_TRAITS[call->id].polls)
        playing->miss_count = 0;
}

static void spin(Playing *playing)
{
    playing->part->is_spinning = true;
    for (unsigned i = 0; !make_call(playing, playing->misses->pdata[i]);)
        i = (i + 1) % playing->misses->len;
}

static void play_calls(Playing *playing)
{
    LogReader *log = playing->part->log;
    g_autoptr(GPtrArray) unreturned = g_ptr_array_new_with_free_func(g_free);
    uint64_t calls = 0;
    for (const LogCall *call; (call = log_next(log));) {
        if (++calls == playing->part->foresight.first_overlap) {
            playing->part->site = place_of(playing->part, call->site);
            playing->part->has_gap = true;
            part_say(playing->part, ASIDE_GAP, call->id,
                     "threads call MPI at the same time, so the rest of the rank's log is left out");
            lose(playing->part);
        } else if (call->has_returned) {
            make_call(playing, call);
            count_misses(playing, call);
        } else {
            g_ptr_array_add(unreturned, call_copy(call));
        }
    }
    if (unreturned->len && is_crash(log_ending(log))) {
        playing->is_inside = true;
        playing->last_call = ((const LogCall *)unreturned->pdata[0])->id;
        return;
    }
    /* A callback's call comes before the one that ran it; but an error handler aborts after the error. */
    const bool aborts = unreturned->len && ((const LogCall *)unreturned->pdata[0])->id == CALL_Abort;
    for (unsigned i = 0; i < unreturned->len; i++)
        play_unreturned(playing, unreturned->pdata[(i + aborts) % unreturned->len]);
}

static _Noreturn void end_unfinished(Playing *playing, const LogEnding *ending)
{
    Part *part = playing->part;
    if (ending->damage) {
        part_say(part, ASIDE_GAP, playing->last_call, "the log %s", ending->damage);
        lose(part);
    }
    if (!playing->is_inside)
        part_say(part, ASIDE_LOG_ENDS, playing->last_call, "the log ends after %s",
                 playing->last_call ? CALL_TRAITS[playing->last_call].name : "no call");
    if (playing->miss_count >= POLLS_OF_A_SPIN)
        spin(playing);
    lose(part);
}

ExitEvent playback_play(void)
{
    Part *part = part_of(turn_self());
    site_dictate(0);
    if (part->rank == 0) {
        part_say(part, ASIDE_NONE, CALL_NONE, "a recording: messages are known by size and hash only");
        part_say(part, ASIDE_NONE, CALL_NONE, "times, and the phases of collectives, are mpistep's model");
    }
    if (!part->log) {
        part_say(part, ASIDE_NONE, CALL_NONE, "there is no log");
        lose(part);
    }
    g_autoptr(GPtrArray) misses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) left_out = g_hash_table_new(g_str_hash, g_str_equal);
    Playing playing = {part, misses, .left_out = left_out};
    play_calls(&playing);

    const LogEnding *ending = log_ending(part->log);
    const SiteId site = place_of(part, ending->site);
    const CallId inside = playing.is_inside ? playing.last_call : CALL_NONE;
    if (is_crash(ending))
        end_run_with(part, (Event){EVENT_CRASH, .crash = {CRASH_SIGNAL, ending->code, site, inside}}, "");
    if (ending->kind == LOG_ENDS_MPI_ERROR)
        end_run_with(part, (Event){EVENT_ERROR, .error = {inside, inside ? part->site : site, true}},
                     ending->text);
    if (ending->kind == LOG_ENDS_ABORT)
        end_run_with(part, (Event){EVENT_ABORT, .abort = {ending->code, site}}, "");
    if (ending->kind == LOG_ENDS_EXIT)
        return (ExitEvent){ending->code, .site = site};
    if (process_self()->stage != STAGE_FINALIZED || ending->damage)
        end_unfinished(&playing, ending);
    return (ExitEvent){0};
}
