#include "ui/report/recorded.h"

#include "sim/base/rankset.h"
#include "sim/base/text.h"
#include "sim/recording/outline.h"
#include "ui/report/notice.h"

#include <stdio.h>
#include <string.h>

enum { MOST_REMARKS = 12, MOST_NAMES = 6 };

typedef struct {
    char *text;
    RankSet ranks;
} Remark;

typedef struct {
    uint64_t calls;
    GPtrArray *remarks; /* in the order of their first ranks */
    GHashTable *by_text;
} Tally;

static void free_remark(void *pointer)
{
    Remark *remark = pointer;
    g_free(remark->text);
    rankset_clear(&remark->ranks);
    g_free(remark);
}

static void add_remark(Tally *tally, int rank, const char *opening, const char *rest)
{
    g_autofree char *text = g_strconcat(opening, rest, NULL);
    Remark *remark = g_hash_table_lookup(tally->by_text, text);
    if (!remark) {
        remark = g_new0(Remark, 1);
        remark->text = g_steal_pointer(&text);
        g_hash_table_insert(tally->by_text, remark->text, remark);
        g_ptr_array_add(tally->remarks, remark);
    }
    rankset_add(&remark->ranks, rank);
}

static char *list_names(char **names)
{
    GString *list = g_string_new(names[0]);
    const unsigned count = g_strv_length(names);
    for (unsigned i = 1; i < MIN(count, MOST_NAMES); i++)
        g_string_append_printf(list, ", %s", names[i]);
    if (count > MOST_NAMES)
        g_string_append_printf(list, " and %u more", count - MOST_NAMES);
    return g_string_free(list, false);
}

static void add_rank(Tally *tally, int rank, LogReader *log)
{
    g_auto(LogOutline) outline = log_outline(log);
    tally->calls += outline.calls;
    if (outline.fate)
        add_remark(tally, rank, outline.fate, "");
    if (outline.damage)
        add_remark(tally, rank, "left a log that ", outline.damage);
    if (outline.has_concurrent_calls)
        add_remark(tally, rank, "called MPI from several threads at once, which is not modelled", "");
    if (*outline.unmodelled) {
        g_autofree char *names = list_names(outline.unmodelled);
        add_remark(tally, rank, "made calls that are not modelled: ", names);
    }
}

static void print_line(const char *opening, const char *text)
{
    g_autofree char *printable = text_printable(text, strlen(text));
    fprintf(stderr, "  %s%s%s\n", opening, *opening ? " " : "", printable);
}

void report_recorded(const Recording *recording)
{
    g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(free_remark);
    g_autoptr(GHashTable) by_text = g_hash_table_new(g_str_hash, g_str_equal);
    Tally tally = {0, remarks, by_text};
    for (int rank = 0; rank < recording->ranks; rank++) {
        g_autoptr(LogReader) log = recording_read(recording, rank);
        if (log)
            add_rank(&tally, rank, log);
    }

    g_autofree char *calls = text_of_count((long long)tally.calls);
    notice("recorded %s call%s of %d rank%s in %s", calls, plural((long long)tally.calls), recording->ranks,
           plural(recording->ranks), recording->folder);
    for (unsigned i = 0; i < recording->problems->len; i++)
        print_line("", recording->problems->pdata[i]);
    for (unsigned i = 0; i < MIN(remarks->len, MOST_REMARKS); i++) {
        const Remark *remark = remarks->pdata[i];
        g_autofree char *ranks = rankset_phrase(&remark->ranks);
        print_line(ranks, remark->text);
    }
    if (remarks->len > MOST_REMARKS)
        fprintf(stderr, "  and %u more of the kind\n", remarks->len - MOST_REMARKS);
    g_autofree char *folder = text_shell_word(recording->folder);
    print_line("check it: mpistep run", folder);
    print_line("step through it: mpistep debug", folder);
}
