#include "sim/placement/listing.h"

#include "sim/base/text_file.h"
#include "sim/platform/fabric.h"
#include "sim/platform/hostlist.h"

#include <string.h>

static void clear_mention(void *mention)
{
    g_free(((Mention *)mention)->name);
}

static void start(Listing *listing, const char *path)
{
    *listing = (Listing){.path = path, .mentions = g_array_new(FALSE, FALSE, sizeof(Mention))};
    g_array_set_clear_func(listing->mentions, clear_mention);
}

void listing_clear(Listing *listing)
{
    g_clear_pointer(&listing->mentions, g_array_unref);
}

bool listing_blame(const Listing *listing, int line, GError **error)
{
    if (listing->path && line > 0)
        g_prefix_error(error, "%s:%d: ", listing->path, line);
    else if (listing->path)
        g_prefix_error(error, "%s: ", listing->path);
    return false;
}

static void note_form(Listing *listing, ListingForm form)
{
    listing->form = MAX(listing->form, form);
}

static bool read_count(const char *text, int *count, GError **error)
{
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, 0, MOST_SLOTS, &value, NULL))
        return fail(error, STATUS_BAD_INPUT, "slots must be a whole number from 0 to %d, not '%.40s'",
                    MOST_SLOTS, text);
    *count = (int)value;
    return true;
}

/* [^][USER@]NAME[:SLOTS]. An IPv6 address has more colons than one. */
static bool add_mention(Listing *listing, char *word, Mention mention, GError **error)
{
    mention.is_excluded = *word == '^';
    char *at = strrchr(word, '@');
    char *name = at ? at + 1 : word + mention.is_excluded;
    char *colon = strchr(name, ':');
    if (colon && colon == strrchr(name, ':')) {
        *colon = '\0';
        if (mention.slots != SLOTS_UNSAID)
            return fail(error, STATUS_BAD_INPUT, "the slots of %s are given twice", name);
        if (!read_count(colon + 1, &mention.slots, error))
            return false;
        note_form(listing, listing->path ? FORM_MPICH : FORM_LIST);
    }
    if (!*name)
        return fail(error, STATUS_BAD_INPUT, "a host's name is missing");
    mention.name = g_strdup(name);
    g_array_append_val(listing->mentions, mention);
    return true;
}

static bool add_mentions(Listing *listing, const char *list, int line, int slots, GError **error)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    if (!hostlist_expand(list, words, error))
        return false;
    if (listing->mentions->len + words->len > MOST_HOSTS)
        return fail(error, STATUS_BAD_INPUT, "this goes past the limit of %d hosts", MOST_HOSTS);
    for (guint i = 0; i < words->len; i++) {
        if (!add_mention(listing, words->pdata[i], (Mention){.line = line, .slots = slots}, error))
            return false;
    }
    return true;
}

bool listing_read_list(Listing *listing, const char *list, GError **error)
{
    start(listing, NULL);
    return add_mentions(listing, list, 0, SLOTS_UNSAID, error);
}

/* The KEY=VALUE words at the end of a line. */
typedef struct {
    int slots, most_slots;
} Settings;

static const char *const SLOT_KEYS[] = {"slots", "cpu", "count", NULL};
static const char *const MAXIMUM_KEYS[] = {"max_slots", "slots_max", "max_cpu", "cpu_max",
                                           "max_count", "count_max", NULL};
/* These say how to reach a host or bind to its cores, which a simulation has no need of. */
static const char *const MPICH_KEYS[] = {"binding", "user", "ifhn", NULL};
static const char *const LOGIN_KEYS[] = {"username", "user_name", "port", NULL};

static bool fail_key(const char *key, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const char *const *const lists[] = {SLOT_KEYS, MAXIMUM_KEYS, MPICH_KEYS, LOGIN_KEYS};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_strv_builder_addv(builder, (const char **)lists[i]);
    g_auto(GStrv) keys = g_strv_builder_end(builder);
    return fail_unknown(error, "key", key, (const char *const *)keys);
}

static bool read_setting(Listing *listing, const char *word, Settings *settings, GError **error)
{
    const char *equals = strchr(word, '=');
    if (!equals)
        return fail(error, STATUS_BAD_INPUT, "expected KEY=VALUE or the end of the line, not '%.40s'", word);
    g_autofree char *key = g_strdelimit(g_ascii_strdown(word, equals - word), "-", '_');
    int *count = g_strv_contains(SLOT_KEYS, key)      ? &settings->slots
                 : g_strv_contains(MAXIMUM_KEYS, key) ? &settings->most_slots
                                                      : NULL;
    if (count) {
        note_form(listing, FORM_OPEN_MPI);
        return *count == SLOTS_UNSAID ? read_count(equals + 1, count, error)
                                      : fail(error, STATUS_BAD_INPUT, "%s is given twice", key);
    }
    if (!g_strv_contains(MPICH_KEYS, key))
        return g_strv_contains(LOGIN_KEYS, key) || fail_key(key, error);
    note_form(listing, FORM_MPICH);
    return true;
}

static bool read_settings(Listing *listing, char *words, int *slots, GError **error)
{
    Settings settings = {SLOTS_UNSAID, SLOTS_UNSAID};
    for (char *rest, *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (!read_setting(listing, word, &settings, error))
            return false;
    }
    if (settings.most_slots != SLOTS_UNSAID && settings.most_slots < settings.slots)
        return fail(error, STATUS_BAD_INPUT, "slots=%d is more than max_slots=%d", settings.slots,
                    settings.most_slots);
    *slots = settings.slots != SLOTS_UNSAID ? settings.slots : settings.most_slots;
    return true;
}

/* A new string in which words are one space apart, with none around "=" or ":". */
static char *tidy(const char *line)
{
    GString *words = g_string_new(NULL);
    for (bool is_after_blank = false; *line; line = g_utf8_next_char(line)) {
        const gunichar character = g_utf8_get_char(line);
        const bool is_blank = g_unichar_isspace(character);
        if (!is_blank && is_after_blank && words->len > 0 && !strchr("=:", *line) &&
            !strchr("=:", words->str[words->len - 1]))
            g_string_append_c(words, ' ');
        if (!is_blank)
            g_string_append_unichar(words, character);
        is_after_blank = is_blank;
    }
    return g_string_free(words, FALSE);
}

static bool read_line(Listing *listing, const char *line, int number, GError **error)
{
    g_autofree char *words = tidy(line);
    const char *equals = strchr(words, '=');
    int slots = SLOTS_UNSAID;
    if (equals) {
        char *gap = memrchr(words, ' ', equals - words);
        if (!gap)
            return fail(error, STATUS_BAD_INPUT, "expected a host and a blank before '%.40s'", words);
        *gap = '\0';
        if (!read_settings(listing, gap + 1, &slots, error))
            return false;
    }
    return add_mentions(listing, words, number, slots, error);
}

/* Blanks out the comments of one line. *opened is the line on which an unfinished block comment began. */
static void blank_comments(char *line, int number, int *opened)
{
    for (; *line; line++) {
        if (!*opened && (*line == '#' || g_str_has_prefix(line, "//"))) {
            *line = '\0';
            return;
        }
        if (g_str_has_prefix(line, *opened ? "*/" : "/*")) {
            *opened = *opened ? 0 : number;
            *line++ = ' ';
            *line = ' ';
        } else if (*opened) {
            *line = ' ';
        }
    }
}

bool listing_read_file(Listing *listing, const char *path, GError **error)
{
    start(listing, path);
    g_autofree char *text = text_file_read(path, "hostfile", error);
    if (!text)
        return false;
    int comment_opened = 0;
    char *rest = text;
    for (int number = 1; rest; number++) {
        char *line = strsep(&rest, "\n");
        blank_comments(line, number, &comment_opened);
        if (*line && !read_line(listing, line, number, error))
            return listing_blame(listing, number, error);
    }
    if (!comment_opened)
        return true;
    fail(error, STATUS_BAD_INPUT, "this /* comment is not closed");
    return listing_blame(listing, comment_opened, error);
}
