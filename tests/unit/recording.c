/* The reader of recordings, on the sample that tests/samples/recorded.c gave, whole and damaged. */
#include "sim/recording/recording.h"

#include "generated/mpi.h"
#include "sim/recording/fields.h"
#include "sim/recording/outline.h"
#include "tests/unit/support/scratch.h"

#include <setjmp.h>
#include <string.h>
#include <xxhash.h>

#include <cmocka.h>

#ifndef SAMPLES /* the Makefile knows where they are */
#define SAMPLES "tests/samples"
#endif

enum { MUTANTS = 5000 };

static GBytes *samples[2];

static GByteArray *copy_of_sample(int rank)
{
    return g_bytes_unref_to_array(g_bytes_ref(samples[rank]));
}

static LogReader *open_copy(const uint8_t *bytes, size_t size, GError **error)
{
    g_autoptr(GBytes) copy = g_bytes_new(bytes, size); /* of its exact size, for AddressSanitizer */
    return log_open_bytes(copy, "log", error);
}

static const LogCall *skip_to(LogReader *log, CallId id)
{
    const LogCall *call;
    while ((call = log_next(log)) && call->id != id)
        continue;
    assert_non_null(call);
    return call;
}

static void assert_value(LogValue value, const int64_t *expected, size_t size)
{
    assert_int_equal(value.count * sizeof *value.items, size);
    assert_memory_equal(value.items, expected, size);
}

#define assert_items(value, ...) \
    assert_value(value, (int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}))

static void assert_outcome(const LogCall *call, LogOutcome expected)
{
    assert_int_equal(call->outcome_count, 1);
    assert_memory_equal(call->outcomes, &expected, sizeof expected);
}

static void reads_the_receiver(G_GNUC_UNUSED void **state)
{
    g_autoptr(LogReader) log = log_open_bytes(samples[0], "log", NULL);
    assert_int_equal(log_process(log)->ranks, 2);
    assert_items(log_argument(skip_to(log, CALL_Comm_dup), 1), 1, 0, 2, 0);
    g_autofree char *name = log_text(log_argument(log_next(log), 1));
    assert_string_equal(name, "copy");
    for (int tag = 1; tag <= 2; tag++) {
        const LogCall *poll = log_next(log);
        assert_items(log_argument(poll, 1), tag);
        assert_int_equal(poll->misses, 500);
    }

    const LogCall *call = log_next(log);
    assert_items(log_argument(call, 3), MPI_ANY_SOURCE);
    assert_items(log_argument(call, 4), MPI_ANY_TAG);
    assert_outcome(call, (LogOutcome){.source = 1, .bytes = 3 * sizeof(int)});
    assert_int_equal(call->site->depth, 2);
    assert_string_equal(call->site->frames[0].module->path, log_process(log)->program);

    call = skip_to(log, CALL_Waitany);
    assert_items(log_argument(call, 1), LOG_HANDLE_NULL, 2);
    assert_outcome(call, (LogOutcome){.index = 1, .source = 1, .bytes = sizeof(int)});
    assert_items(log_argument(log_next(log), 5), 1, 0);

    assert_int_equal(log_next(log)->id, CALL_Comm_free); /* in a callback of the next */
    assert_int_equal(log_next(log)->id, CALL_Finalize);
    assert_null(log_next(log));
    assert_int_equal(log_ending(log)->kind, LOG_ENDS_EXIT);
    assert_null(log_ending(log)->damage);
}

static void reads_the_sender(G_GNUC_UNUSED void **state)
{
    g_autoptr(LogReader) log = log_open_bytes(samples[1], "log", NULL);
    const int packed[] = {1, 2, 3};
    assert_int_equal(skip_to(log, CALL_Isend)->payloads[0].hash, XXH3_64bits(packed, sizeof packed));
    assert_int_equal(log_next(log)->payloads[0].hash, XXH3_64bits(packed, sizeof *packed));
    assert_items(log_argument(log_next(log), 1), 3, 4);
    assert_int_equal(log_argument(skip_to(log, CALL_Gatherv), 4).count, 0);
}

static void keeps_what_precedes_a_cut(G_GNUC_UNUSED void **state)
{
    g_autoptr(GByteArray) bytes = copy_of_sample(1);
    uint64_t calls = 0;
    for (size_t size = 0; size < bytes->len; size++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(LogReader) log = open_copy(bytes->data, size, &error);
        if (!log) {
            assert_string_equal(error->message, "log is cut off before its first call");
            continue;
        }
        g_auto(LogOutline) outline = log_outline(log);
        assert_true(g_str_has_prefix(outline.damage, "is cut off after "));
        assert_in_range(outline.calls, calls, calls + 1);
        calls = outline.calls;
    }
    assert_int_equal(calls, 12);
}

static void notices_each_changed_byte(G_GNUC_UNUSED void **state)
{
    g_autoptr(GByteArray) bytes = copy_of_sample(1);
    for (size_t at = sizeof(LogHeader); at < bytes->len; at++) {
        bytes->data[at] ^= 0x10;
        g_autoptr(LogReader) log = open_copy(bytes->data, bytes->len, NULL);
        g_auto(LogOutline) outline = log ? log_outline(log) : (LogOutline){0};
        assert_true(!log || g_str_has_prefix(outline.damage, "is damaged after "));
        bytes->data[at] ^= 0x10;
    }
}

/* Changes a byte of some record, and mends its check, so that the damage reaches the reader's later stages.
 */
static void mutate(GByteArray *bytes, GRand *random)
{
    uint8_t *target = bytes->data + g_rand_int_range(random, sizeof(LogHeader), (int)bytes->len);
    LogBytes rest = {bytes->data + sizeof(LogHeader), bytes->data + bytes->len};
    while (rest.next <= target) {
        const uint8_t *start = rest.next;
        g_autofree LogRecord *record = log_record_take(&rest);
        if (!record)
            return;
        const size_t size =
            rest.next - start - sizeof(uint16_t) - (record->misses ? sizeof record->misses : 0);
        if (target < start + size && target >= start) {
            *target = g_rand_int_range(random, 0, g_rand_boolean(random) ? 12 : 256);
            const uint16_t check = log_check(start, size);
            memcpy((uint8_t *)start + size, &check, sizeof check);
        }
    }
}

static void survives_mutations(G_GNUC_UNUSED void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int whole = 0;
    for (int i = 0; i < MUTANTS; i++) {
        g_autoptr(GByteArray) bytes = copy_of_sample(i % 2);
        for (int changes = g_rand_int_range(random, 1, 5); changes > 0; changes--)
            mutate(bytes, random);
        g_autoptr(LogReader) log = open_copy(bytes->data, bytes->len, NULL);
        g_auto(LogOutline) outline = log ? log_outline(log) : (LogOutline){0};
        whole += log && !outline.damage;
    }
    assert_in_range(whole, MUTANTS / 100, MUTANTS - MUTANTS / 100);
}

/* ---- Folders ---- */

static void write_log(char *name, int rank, size_t size)
{
    scratch_write(name, g_bytes_get_data(samples[rank], NULL),
                  (ssize_t)MIN(size, g_bytes_get_size(samples[rank])));
}

static void assert_problem(const char *expected)
{
    g_autoptr(Recording) recording = recording_open(".", NULL);
    assert_int_equal(recording->ranks, 2);
    assert_int_equal(recording->problems->len, 1);
    assert_string_equal(recording->problems->pdata[0], expected);
    assert_null(recording_read(recording, 1));
}

static void tells_what_is_wrong_with_a_folder(G_GNUC_UNUSED void **state)
{
    write_log("rank-01.log", 1, SIZE_MAX);
    assert_false(recording_exists("."));
    write_log("rank-0.log", 0, SIZE_MAX);
    assert_problem("the log of rank 1 is missing");
    write_log("rank-1.log", 0, SIZE_MAX);
    assert_problem("./rank-1.log is the log of rank 0");
    write_log("rank-1.log", 1, 20);
    assert_problem("./rank-1.log is cut off before its first call");
    scratch_write("rank-1.log", "hello", -1);
    assert_problem("./rank-1.log is not a log of mpistep's recorder");

    const LogHeader newer = {LOG_MAGIC, .version = 99};
    scratch_write("rank-1.log", (const char *)&newer, sizeof newer);
    assert_problem("./rank-1.log has format 99, and this mpistep reads up to 1: use a newer one");
}

static int load_samples(void **state)
{
    for (int rank = 0; rank < 2; rank++) {
        g_autofree char *path = g_strdup_printf(SAMPLES "/version-1.recording/" LOG_NAME, rank);
        g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
        if (!file)
            return -1;
        samples[rank] = g_mapped_file_get_bytes(file);
    }
    return scratch_enter(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_receiver),        cmocka_unit_test(reads_the_sender),
        cmocka_unit_test(keeps_what_precedes_a_cut), cmocka_unit_test(notices_each_changed_byte),
        cmocka_unit_test(survives_mutations),        cmocka_unit_test(tells_what_is_wrong_with_a_folder),
    };
    return cmocka_run_group_tests(tests, load_samples, scratch_leave);
}
