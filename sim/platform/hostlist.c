#include "sim/platform/hostlist.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_NAME = 255, MOST_DIGITS = 18, LONGEST_QUOTE = 60 };

#define BLANKS " \t\n\r"
#define SEPARATORS "," BLANKS

typedef struct {
    int64_t first, last;
    int width; /* that of `first` as written, which is how leading zeros carry over */
} Range;

/* Reads digits and the blanks around them. Returns how many digits, or 0 if they are no number. */
static int read_number(const char **cursor, int64_t *number)
{
    const char *start = *cursor + strspn(*cursor, BLANKS);
    const size_t digits = strspn(start, G_CSET_DIGITS);
    if (digits == 0 || digits > MOST_DIGITS)
        return 0;
    *number = g_ascii_strtoll(start, NULL, 10);
    *cursor = start + digits + strspn(start + digits, BLANKS);
    return digits;
}

/* From the "[" or "," before a range to the "," or "]" after it. */
static bool read_range(const char **cursor, Range *range)
{
    ++*cursor;
    range->width = read_number(cursor, &range->first);
    if (range->width == 0)
        return false;
    range->last = range->first;
    if (**cursor == '-') {
        ++*cursor;
        if (!read_number(cursor, &range->last))
            return false;
    }
    return **cursor == ',' || **cursor == ']';
}

/* How many names a part of a list stands for, up to one past MOST_HOSTS, and the length of the longest. */
typedef struct {
    int64_t names;
    size_t length;
} Extent;

/* Both move past what they measure, and return NULL or what is wrong with it. */
static const char *measure_brackets(const char **cursor, Extent *extent)
{
    if ((*cursor)[1 + strcspn(*cursor + 1, "[]")] != ']')
        return "a [ is not closed";
    for (Range range; **cursor != ']';) {
        if (!read_range(cursor, &range))
            return "brackets hold numbers and ranges, as in cn[01-16,20]";
        if (range.last < range.first)
            return "a range runs backwards";
        const size_t digits = g_snprintf(NULL, 0, "%0*" PRId64, range.width, range.last);
        extent->names = MIN(extent->names + range.last - range.first + 1, MOST_HOSTS + 1);
        extent->length = MAX(extent->length, digits);
    }
    ++*cursor;
    return NULL;
}

static const char *measure_item(const char **cursor, Extent *extent)
{
    *extent = (Extent){.names = 1};
    while (**cursor && !strchr(SEPARATORS, **cursor)) {
        if (**cursor == ']')
            return "a ] has no [ before it";
        Extent part = {0};
        if (**cursor == '[') {
            const char *problem = measure_brackets(cursor, &part);
            if (problem)
                return problem;
        } else {
            part = (Extent){.names = 1, .length = strcspn(*cursor, "[]" SEPARATORS)};
            *cursor += part.length;
        }
        extent->names = MIN(extent->names * part.names, MOST_HOSTS + 1);
        extent->length += part.length;
    }
    return extent->length > LONGEST_NAME ? "a name is longer than 255 characters" : NULL;
}

static bool refuse(const char *item, const char *problem, GError **error)
{
    const size_t length = strcspn(item, "\n");
    return fail(error, STATUS_BAD_INPUT, "bad hostlist \"%.*s%s\": %s", (int)MIN(length, LONGEST_QUOTE), item,
                length > LONGEST_QUOTE ? "..." : "", problem);
}

static const char *skip_separators(const char *cursor)
{
    return cursor + strspn(cursor, SEPARATORS);
}

static bool check_list(const char *list, int64_t names, GError **error)
{
    for (const char *cursor = skip_separators(list); *cursor; cursor = skip_separators(cursor)) {
        const char *item = cursor;
        Extent extent;
        const char *problem = measure_item(&cursor, &extent);
        if (problem)
            return refuse(item, problem, error);
        names += extent.names;
        if (names > MOST_HOSTS)
            return refuse(item, "it goes past the limit of 1048576 hosts", error);
    }
    return true;
}

/* Adds every way to finish `name` with the rest of a checked item. Returns the item's end. */
static const char *expand_rest(const char *cursor, GString *name, GPtrArray *names)
{
    const size_t literal = strcspn(cursor, "[" SEPARATORS);
    g_string_append_len(name, cursor, literal);
    cursor += literal;
    if (*cursor != '[') {
        g_ptr_array_add(names, g_strdup(name->str));
        return cursor;
    }
    const size_t stem = name->len;
    const char *rest = strchr(cursor, ']') + 1;
    const char *end = rest;
    for (Range range; *cursor != ']' && read_range(&cursor, &range);) {
        for (int64_t number = range.first; number <= range.last; number++) {
            g_string_append_printf(g_string_truncate(name, stem), "%0*" PRId64, range.width, number);
            end = expand_rest(rest, name, names);
        }
    }
    return end;
}

bool hostlist_expand(const char *list, GPtrArray *names, GError **error)
{
    if (!check_list(list, names->len, error))
        return false;
    g_autoptr(GString) name = g_string_new(NULL);
    for (const char *cursor = skip_separators(list); *cursor; cursor = skip_separators(cursor))
        cursor = expand_rest(cursor, g_string_truncate(name, 0), names);
    return true;
}

/* Names that differ only in one number. */
typedef struct {
    const char *prefix;
    size_t prefix_length;
    const char *suffix;
} Family;

/* The family of `name` in which the number is the place where it first differs from `next`. */
static Family family_of(const char *name, const char *next)
{
    size_t length = 0;
    while (name[length] && name[length] == next[length])
        length++;
    while (length > 0 && g_ascii_isdigit(name[length - 1]))
        length--;
    return (Family){name, length, name + length + strspn(name + length, G_CSET_DIGITS)};
}

/* Whether `name` is in the family, and if so its number as a range of one. */
static bool family_has(const Family *family, const char *name, Range *range)
{
    if (strncmp(name, family->prefix, family->prefix_length) != 0)
        return false;
    const char *cursor = name + family->prefix_length;
    range->width = read_number(&cursor, &range->first);
    if (range->width == 0)
        return false;
    range->last = range->first;
    return strcmp(cursor, family->suffix) == 0;
}

static bool continues(const Range *range, const Range *next)
{
    return next->first == range->last + 1 &&
           next->width == g_snprintf(NULL, 0, "%0*" PRId64, range->width, next->first);
}

static void append_range(GString *list, const Range *range, char terminator)
{
    g_string_append_printf(list, "%0*" PRId64, range->width, range->first);
    if (range->last > range->first)
        g_string_append_printf(list, "-%0*" PRId64, range->width, range->last);
    g_string_append_c(list, terminator);
}

/* Appends one item for as many of the first names as it can hold, and returns how many. */
static int append_item(GString *list, const char *const *names, int count)
{
    const Family family = family_of(names[0], count > 1 ? names[1] : "");
    Range range, next;
    if (count == 1 || !family_has(&family, names[0], &range) || !family_has(&family, names[1], &next)) {
        g_string_append(list, names[0]);
        return 1;
    }
    g_string_append_printf(list, "%.*s[", (int)family.prefix_length, family.prefix);
    int taken = 1;
    for (; taken < count && family_has(&family, names[taken], &next); taken++) {
        if (continues(&range, &next)) {
            range.last++;
        } else {
            append_range(list, &range, ',');
            range = next;
        }
    }
    append_range(list, &range, ']');
    g_string_append(list, family.suffix);
    return taken;
}

char *hostlist_compress(const char *const *names, int count)
{
    GString *list = g_string_new(NULL);
    for (int done = 0; done < count;) {
        if (done > 0)
            g_string_append_c(list, ',');
        done += append_item(list, names + done, count - done);
    }
    return g_string_free(list, FALSE);
}
