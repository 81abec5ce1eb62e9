#include "ui/cli/debug_words.h"

#include "sim/trace/header.h"
#include "ui/cli/run_options.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static bool is_trace(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    const bool has_header = descriptor >= 0 && header_read(descriptor).is_trace;
    if (descriptor >= 0)
        close(descriptor);
    return has_header || g_str_has_suffix(path, ".trace");
}

/* How many words an option of this command takes up, itself included; 0 if it is not one of them. */
static int length_of_option(const Syntax *syntax, char **words)
{
    const char *value;
    return options_peek(syntax, words, &value) ? 1 + (value && value == words[1]) : 0;
}

static bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

void debug_words_sort(char **words, const Syntax *syntax, char ***own_words, char ***run_words)
{
    g_autoptr(GStrvBuilder) own = g_strv_builder_new(), for_run = g_strv_builder_new();
    bool has_trace = false;
    while (*words) {
        const bool is_option = **words == '-' && strcmp(*words, "--") != 0;
        if (!is_option && !has_trace && !is_trace(*words))
            break;
        has_trace |= !is_option;
        const int own_length = is_option && !is_help(*words) ? length_of_option(syntax, words) : 1;
        for (int left = own_length ? own_length : MAX(length_of_option(run_options_syntax(), words), 1);
             left > 0; left--)
            g_strv_builder_add(own_length ? own : for_run, *words++);
    }
    g_strv_builder_addv(for_run, (const char **)words);
    *own_words = g_strv_builder_end(own);
    *run_words = g_strv_builder_end(for_run);
}
