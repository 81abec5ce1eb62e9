/* Text files in the forms that editors save. */
#include "sim/base/text_file.h"

#include "tests/unit/support/scratch.h"

#include <setjmp.h>
#include <unistd.h>

#include <cmocka.h>

#define FILE_OF(literal) scratch_write("text", literal, sizeof(literal) - 1)

static void assert_reads(const char *path, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = text_file_read(path, "sample", &error);
    assert_string_equal(text ? text : error->message, expected);
}

static void line_endings_become_newlines(void **state G_GNUC_UNUSED)
{
    assert_reads(FILE_OF("a\r\nb\rc\n\r\nd"), "a\nb\nc\n\nd\n");
    assert_reads(FILE_OF(""), "");
}

static void encodings_become_utf8(void **state G_GNUC_UNUSED)
{
    assert_reads(FILE_OF("\xef\xbb\xbfn\n"), "n\n");
    assert_reads(FILE_OF("\xff\xfen\0\xe9\0\r\0\n\0"), "n\u00e9\n");
    assert_reads(FILE_OF("\xfe\xff\0n\0\xe9"), "n\u00e9\n");
    assert_reads(FILE_OF("# \xe9\n"), "# \ufffd\n");
}

static void pipes_are_read(void **state G_GNUC_UNUSED)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], "piped", 5), 5);
    close(ends[1]);
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", ends[0]);
    assert_reads(path, "piped\n");
    close(ends[0]);
}

static void other_files_are_refused(void **state G_GNUC_UNUSED)
{
    assert_reads("missing", "cannot read the sample missing: No such file or directory");
    assert_reads(".", "cannot read the sample .: Is a directory");
    assert_reads(FILE_OF("\xff\xfen"),
                 "cannot read the sample text: it starts as UTF-16 text but is damaged");
    assert_reads(FILE_OF("a\0b"),
                 "cannot read the sample text: it is not text (UTF-8, or UTF-16 with a byte-order mark)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_endings_become_newlines),
        cmocka_unit_test(encodings_become_utf8),
        cmocka_unit_test(pipes_are_read),
        cmocka_unit_test(other_files_are_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
