#include "sim/library/tuning.h"

#include "sim/base/status.h"
#include "sim/library/profile.h"
#include "sim/schedule/script.h"

#include <string.h>

static void note_file(Tuning *tuning, const char *path)
{
    if (!tuning->files)
        tuning->files = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(tuning->files, g_strdup(path));
}

bool tuning_set_library(const char *word, void *tuning, GError **error)
{
    Tuning *self = tuning;
    Library *library = profile_load(word, error);
    if (!library)
        return false;
    if (profile_names_file(word))
        note_file(self, word);
    if (self->library)
        memcpy(library->overrides, self->library->overrides, sizeof library->overrides);
    g_free(self->library);
    self->library = library;
    return true;
}

static void set_override(Tuning *tuning, CollectiveKind kind, Override override, const Algorithm *script)
{
    if (!tuning->library)
        tuning->library = g_new0(Library, 1);
    tuning->library->overrides[kind] = override;
    script_free(tuning->scripts[kind]);
    tuning->scripts[kind] = script;
}

/* With COLL_KINDS, the file says which collective it serves. */
static bool set_script(Tuning *tuning, CollectiveKind kind, const char *path, GError **error)
{
    note_file(tuning, path);
    const Algorithm *script = script_load(path, &kind, error);
    if (script)
        set_override(tuning, kind, (Override){.kind = OVERRIDE_SCRIPT}, script);
    return script;
}

static bool set_algorithm(Tuning *tuning, const char *choice, GError **error)
{
    g_auto(GStrv) halves = g_strsplit(choice, "=", 2);
    CollectiveKind kind;
    Method method;
    if (g_strv_length(halves) < 2 && g_str_has_suffix(choice, ".lua"))
        return set_script(tuning, COLL_KINDS, choice, error);
    if (g_strv_length(halves) < 2)
        return fail(error, STATUS_BAD_INPUT,
                    "'%s' is not COLLECTIVE=NAME, as in bcast=pipeline,segment=64KiB", choice);
    if (!collective_parse(g_strstrip(halves[0]), &kind, error))
        return false;
    if (g_str_has_suffix(g_strstrip(halves[1]), ".lua"))
        return set_script(tuning, kind, halves[1], error);
    if (!library_parse_method(kind, halves[1], &method, error))
        return false;
    set_override(tuning, kind, (Override){OVERRIDE_METHOD, method}, NULL);
    return true;
}

/* A comma starts a parameter, unless a collective or a file follows it. */
static char **split_choices(const char *text)
{
    g_autofree char *collectives = g_strjoinv("|", (char **)COLLECTIVE_NAMES);
    g_autofree char *boundary = g_strdup_printf(",(?=\\s*(?:%s)\\s*=|[^,=]*\\.lua(?:,|$))", collectives);
    return g_regex_split_simple(boundary, text, G_REGEX_RAW, 0);
}

bool tuning_set_algorithms(const char *text, void *tuning, GError **error)
{
    g_auto(GStrv) choices = split_choices(text);
    if (!*choices)
        return set_algorithm(tuning, text, error);
    for (char **choice = choices; *choice; choice++)
        if (!set_algorithm(tuning, *choice, error))
            return false;
    return true;
}

char *tuning_rebase_algorithms(const char *text, char *(*rebase)(const void *base, const char *path),
                               const void *base)
{
    g_auto(GStrv) choices = split_choices(text);
    for (char **choice = choices; *choice; choice++) {
        char *file = strchr(*choice, '=') ? g_strstrip(strchr(*choice, '=') + 1) : *choice;
        if (!g_str_has_suffix(file, ".lua"))
            continue;
        g_autofree char *old = *choice, *path = rebase(base, file);
        *choice = g_strdup_printf("%.*s%s", (int)(file - old), old, path);
    }
    return g_strjoinv(",", choices);
}

void tuning_set_eager_limit(Tuning *tuning, int64_t limit)
{
    tuning->eager_limits = (EagerLimits){true, limit, limit};
}

EagerLimits tuning_eager_limits(const Tuning *tuning)
{
    return tuning->eager_limits.are_set || !tuning->library ? tuning->eager_limits
                                                            : tuning->library->eager_limits;
}

void tuning_clear(Tuning *tuning)
{
    g_clear_pointer(&tuning->library, g_free);
    g_clear_pointer(&tuning->files, g_ptr_array_unref);
    for (CollectiveKind kind = 0; kind < COLL_KINDS; kind++)
        g_clear_pointer(&tuning->scripts[kind], script_free);
}
