#include "sim/check/switches.h"

#include "sim/base/text.h"

static const struct {
    const char *name;
    CheckSet checks;
} GROUPS[] = {
    {"memory", MEMORY_CHECKS},
    {"bounds", CHECK_BIT(CHECK_BOUNDS)},
    {"variable-types", CHECK_BIT(CHECK_VARIABLE_TYPES)},
};

static CheckSet with_parts(Check check)
{
    return CHECK_BIT(check) | (check == FINDING_INVALID_ARGUMENT ? CHECK_BIT(CHECK_BOUNDS) : 0) |
           (check == FINDING_TYPE_MISMATCH ? CHECK_BIT(CHECK_VARIABLE_TYPES) : 0);
}

bool kind_parse(const char *name, FindingKind *kind, GError **error)
{
    if ((*kind = finding_kind_named(name)) != FINDING_KINDS)
        return true;
    const char *nearest = text_nearest(name, FINDING_KIND_NAMES);
    if (nearest)
        return fail(error, STATUS_BAD_INPUT, "'%s' is no kind of finding; did you mean '%s'?", name, nearest);
    return fail(error, STATUS_BAD_INPUT, "'%s' is no kind of finding, such as deadlock or request-leak",
                name);
}

static CheckSet group_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(GROUPS); i++)
        if (g_str_equal(name, GROUPS[i].name))
            return GROUPS[i].checks;
    return 0;
}

static bool parse_list(const char *list, bool takes_groups, CheckSet *checks, GError **error)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    *checks = 0;
    for (char **name = names; *name; name++) {
        FindingKind kind;
        if (g_str_equal(g_strstrip(*name), "all"))
            *checks |= ALL_CHECKS;
        else if (takes_groups && group_named(*name))
            *checks |= group_named(*name);
        else if (kind_parse(*name, &kind, error))
            *checks |= with_parts(kind);
        else
            return false;
    }
    return true;
}

bool kinds_parse(const char *list, CheckSet *kinds, GError **error)
{
    return parse_list(list, false, kinds, error);
}

bool checks_parse(const char *list, CheckSet *checks, GError **error)
{
    return parse_list(list, true, checks, error);
}

bool checks_include(CheckSet disabled, Check check)
{
    return with_parts(check) & ~disabled;
}
