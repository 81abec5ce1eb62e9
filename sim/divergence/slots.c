#include "sim/divergence/slots.h"

#include <string.h>

enum { LONGEST_NAME = 255, LONGEST_NUMBER = 400 };

struct Hosts {
    GHashTable *ranks; /* by name */
    size_t longest;
};

Hosts *hosts_new(const Product *names)
{
    Hosts *hosts = g_new(Hosts, 1);
    *hosts = (Hosts){g_hash_table_new(g_str_hash, g_str_equal), 0};
    int rank = 0;
    for (const char *name = names->data; name < names->data + names->size; name += strlen(name) + 1, rank++) {
        if (!g_hash_table_contains(hosts->ranks, name))
            g_hash_table_insert(hosts->ranks, (char *)name, GINT_TO_POINTER(rank));
        hosts->longest = MAX(hosts->longest, MIN(strlen(name), LONGEST_NAME));
    }
    return hosts;
}

void hosts_free(Hosts *hosts)
{
    g_hash_table_unref(hosts->ranks);
    g_free(hosts);
}

bool slot_read_host(const Hosts *hosts, const char *start, const char *end, Slot *slot)
{
    if (!hosts || !g_ascii_isalpha(*start))
        return false;
    char name[LONGEST_NAME + 1];
    const size_t most = strnlen(start, MIN(hosts->longest, (size_t)(end - start)));
    memcpy(name, start, most);
    for (size_t length = most; length; length--) {
        void *rank;
        name[length] = '\0';
        if ((start + length == end || !g_ascii_isalnum(start[length])) &&
            g_hash_table_lookup_extended(hosts->ranks, name, NULL, &rank)) {
            *slot = (Slot){start, length, SLOT_HOST, .host = GPOINTER_TO_INT(rank)};
            return true;
        }
    }
    return false;
}

/* ---- Words ---- */

/* Each word is between spaces. */
static const char CALENDAR[] =
    " monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun"
    " january february march april may june july august september october november december"
    " jan feb mar apr jun jul aug sep oct nov dec ";
static const char UNITS[] =
    " ns us µs ms s nsec usec msec sec secs second seconds min minute minutes h hour hours am pm"
    " b kb mb gb tb kib mib gib tib flops kflops mflops gflops tflops ";
static const char NON_NUMBERS[] = " nan inf infinity ";

static bool is_among(const char *start, const char *end, const char *list)
{
    char word[sizeof " wednesday "] = " ";
    const size_t length = end - start;
    if (!length || length + sizeof "  " > sizeof word)
        return false;
    for (size_t i = 0; i < length; i++)
        word[i + 1] = g_ascii_tolower(start[i]);
    word[length + 1] = ' ';
    return strstr(list, word);
}

static const char *skip(const char *at, const char *end, GAsciiType type)
{
    while (at < end && g_ascii_table[(guchar)*at] & type)
        at++;
    return at;
}

/* ---- Numbers ---- */

static const char *skip_sign(const char *at, const char *end)
{
    return at + (at < end && (*at == '-' || *at == '+'));
}

/* Fortran writes 1.5D+03, and 1.5-103 where three digits leave no room for the letter. */
static const char *skip_exponent(const char *at, const char *end, bool has_point)
{
    const bool has_letter =
        at < end && (g_ascii_tolower(*at) == 'e' || (has_point && g_ascii_tolower(*at) == 'd'));
    const char *digits = skip_sign(at + has_letter, end), *after = skip(digits, end, G_ASCII_DIGIT);
    const bool has_sign = digits > at + has_letter;
    const bool is_exponent =
        has_letter ? after > digits && (has_point || has_sign) : has_point && has_sign && after - digits == 3;
    return is_exponent ? after : at;
}

/* Directly after a letter or a digit, a dash or a full stop only separates, as in 2020-01-31 and out.3. */
static bool read_number(const char *start, const char *end, bool is_attached, Slot *slot)
{
    const char *body = is_attached ? start : skip_sign(start, end), *after = skip(body, end, G_ASCII_DIGIT);
    SlotKind kind = SLOT_REAL;
    if (end - body > 2 && body[0] == '0' && body[1] == 'x') {
        after = skip(body + 2, end, G_ASCII_XDIGIT);
        kind = SLOT_WORD;
    } else if (after < end && *after == '.' && (after > body || !is_attached) &&
               skip(after + 1, end, G_ASCII_DIGIT) > after + 1) {
        after = skip_exponent(skip(after + 1, end, G_ASCII_DIGIT), end, true);
    } else if (after > body) {
        const char *digits_end = after;
        after = skip_exponent(after, end, false);
        kind = after > digits_end ? SLOT_REAL : SLOT_WHOLE;
    } else {
        after = skip(body, end, G_ASCII_ALPHA);
        if (!is_among(body, after, NON_NUMBERS))
            return false;
    }
    *slot = (Slot){start, after - start, .kind = kind};
    return true;
}

double slot_value(const Slot *slot)
{
    char text[2 * LONGEST_NUMBER + 1], *next = text;
    for (size_t i = 0; i < MIN(slot->length, LONGEST_NUMBER); i++) {
        const char c = slot->start[i];
        if (i && (c == '-' || c == '+') && g_ascii_isdigit(slot->start[i - 1]))
            *next++ = 'e';
        *next++ = (char)(g_ascii_tolower(c) == 'd' ? 'e' : c);
    }
    *next = '\0';
    return g_ascii_strtod(text, NULL);
}

uint64_t slot_hash(const Slot *slot)
{
    return slot->kind == SLOT_HOST ? SLOT_HOST : XXH3_64bits(slot->start, slot->length);
}

/* ---- Lines ---- */

/* The slot's length is set even if this is no slot, but part of the shape. */
static bool read_word(const char *start, const char *end, bool follows_slot, Slot *slot)
{
    const char *after = start;
    while (after < end && (g_ascii_isalpha(*after) || (guchar)*after > SCHAR_MAX)) /* any letter of UTF-8 */
        after++;
    if (after > start) {
        *slot = (Slot){start, after - start, .kind = SLOT_WORD};
        return is_among(start, after, CALENDAR) || (follows_slot && is_among(start, after, UNITS));
    }
    while (after < end && *after == '*') /* a number too wide for its Fortran format */
        after++;
    *slot = (Slot){start, MAX(after - start, 1), .kind = SLOT_WORD};
    return slot->length > 1;
}

uint64_t slots_read(const Hosts *hosts, const char *start, const char *end, GArray *slots)
{
    uint64_t shape = 0;
    bool is_slot = false;
    Slot slot;
    for (const char *at = start; (at = skip(at, end, G_ASCII_SPACE)) < end; at += slot.length) {
        const bool is_attached = at > start && g_ascii_isalnum(at[-1]);
        is_slot = slot_read_host(hosts, at, end, &slot) || read_number(at, end, is_attached, &slot) ||
                  read_word(at, end, is_slot, &slot);
        if (is_slot)
            g_array_append_val(slots, slot);
        shape = XXH3_64bits_withSeed(at, is_slot ? 0 : slot.length, shape);
    }
    return shape;
}
