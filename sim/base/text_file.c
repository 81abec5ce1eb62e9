#include "sim/base/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_FILE = 256 << 20 };

static const char UTF8_MARK[] = "\xef\xbb\xbf";

/* Each step returns NULL, or why the file is of no use. */

/* Not g_file_get_contents(), which would read /dev/zero until memory ran out. */
static const char *read_bytes(const char *path, GString *bytes)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return g_strerror(errno);
    char block[BUFSIZ];
    for (size_t length; bytes->len <= LARGEST_FILE && (length = fread(block, 1, sizeof block, file)) > 0;)
        g_string_append_len(bytes, block, length);
    const char *problem = ferror(file) ? g_strerror(errno) : NULL;
    fclose(file);
    return bytes->len > LARGEST_FILE ? "it is larger than 256 MiB" : problem;
}

static const char *decode(GString *bytes)
{
    if (g_str_has_prefix(bytes->str, "\xff\xfe") || g_str_has_prefix(bytes->str, "\xfe\xff")) {
        size_t length;
        g_autofree char *converted =
            g_convert(bytes->str, bytes->len, "UTF-8", "UTF-16", NULL, &length, NULL);
        if (!converted)
            return "it starts as UTF-16 text but is damaged";
        g_string_append_len(g_string_truncate(bytes, 0), converted, length);
    }
    if (g_str_has_prefix(bytes->str, UTF8_MARK))
        g_string_erase(bytes, 0, strlen(UTF8_MARK));
    return strlen(bytes->str) < bytes->len ? "it is not text (UTF-8, or UTF-16 with a byte-order mark)"
                                           : NULL;
}

static void end_lines_with_newlines(GString *text)
{
    size_t length = 0;
    for (const char *next = text->str; *next; next++) {
        if (*next != '\r')
            text->str[length++] = *next;
        else if (next[1] != '\n')
            text->str[length++] = '\n';
    }
    g_string_truncate(text, length);
    if (length > 0 && text->str[length - 1] != '\n')
        g_string_append_c(text, '\n');
}

char *text_file_read(const char *path, const char *what, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const char *problem = read_bytes(path, text);
    if (!problem)
        problem = decode(text);
    if (problem) {
        fail(error, STATUS_BAD_INPUT, "cannot read the %s %s: %s", what, path, problem);
        return NULL;
    }
    end_lines_with_newlines(text);
    /* A comment in some older encoding is no reason to refuse a file. */
    return g_utf8_make_valid(text->str, text->len);
}
