/* Contrasts two texts word by word. Spacing is passed over, since it follows the width of numbers. */
#include "sim/compare/contrast.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 255, DIGITS_FOR_ROUNDING = 6 };

typedef struct {
    const char *start, *next, *end;
} Scanner;

typedef struct {
    size_t length; /* 0 if there is no number */
    long double value;
    bool is_real;
    int digits; /* significant */
} Number;

static bool is_in_word(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

static bool is_at_word_start(const Scanner *scanner)
{
    return scanner->next == scanner->start || !is_in_word(scanner->next[-1]);
}

static void skip_spaces(Scanner *scanner)
{
    while (scanner->next < scanner->end && (g_ascii_isspace(*scanner->next) || !*scanner->next))
        scanner->next++;
}

/* Copies what could be a host's name or a number, without a full stop or a dash after it. */
static size_t peek_word(const Scanner *scanner, char word[LONGEST_WORD + 1], const char *punctuation)
{
    size_t length = 0;
    for (const char *c = scanner->next; c < scanner->end && length < LONGEST_WORD; c++) {
        if (!*c || !(is_in_word(*c) || strchr(punctuation, *c)))
            break;
        word[length++] = *c;
    }
    while (length && !is_in_word(word[length - 1]))
        length--;
    word[length] = '\0';
    return length;
}

static bool skip_hosts(const RunPair *runs, Scanner *good, Scanner *bad)
{
    char pair[2 * (LONGEST_WORD + 1)];
    const size_t good_length = peek_word(good, pair, ".-"),
                 bad_length = peek_word(bad, pair + good_length + 1, ".-");
    pair[good_length] = ' ';
    if (!good_length || !g_hash_table_contains(runs->host_pairs, pair))
        return false;
    good->next += good_length;
    bad->next += bad_length;
    return true;
}

static Number peek_number(const Scanner *scanner)
{
    char word[LONGEST_WORD + 1], *end;
    peek_word(scanner, word, ".-+");
    Number number = {.value = strtold(word, &end)};
    if (!isfinite(number.value) && is_in_word(*end)) /* "info" */
        return (Number){0};
    number.length = end - word;
    number.is_real = strcspn(word, ".eE") < number.length;
    for (const char *c = word; *c && c < end && g_ascii_tolower(*c) != 'e'; c++)
        number.digits += g_ascii_isdigit(*c) && (number.digits || *c != '0');
    return number;
}

/* Rounding can also tip the last digit that is printed. */
static long double tolerance_of(const Number *good, const Number *bad)
{
    const int digits = MAX(good->digits, bad->digits);
    const long double size = MAX(fabsl(good->value), fabsl(bad->value));
    const long double last_digit = powl(10, floorl(log10l(size)) - digits + 1) / size;
    return fmaxl(rounding_tolerance(sizeof(double)), digits >= DIGITS_FOR_ROUNDING ? 1.5L * last_digit : 0);
}

static bool take_numbers(Contrast *contrast, Scanner *good, Scanner *bad, const SimTime times[RUNS])
{
    const Number left = peek_number(good), right = peek_number(bad);
    if (!left.length || !right.length)
        return false;
    if (left.length != right.length || memcmp(good->next, bad->next, left.length) != 0)
        contrast_add_numbers(contrast,
                             (NumberPair){{left.value, right.value},
                                          left.is_real || right.is_real,
                                          tolerance_of(&left, &right)},
                             times);
    good->next += left.length;
    bad->next += right.length;
    return true;
}

Contrast contrast_strings(const RunPair *runs, const TraceText texts[RUNS], const SimTime times[RUNS])
{
    Scanner good = {texts[GOOD].data, texts[GOOD].data, texts[GOOD].data + texts[GOOD].size};
    Scanner bad = {texts[BAD].data, texts[BAD].data, texts[BAD].data + texts[BAD].size};
    Contrast contrast = {0};
    bool names_hosts = false;
    for (;;) {
        skip_spaces(&good);
        skip_spaces(&bad);
        if (good.next == good.end || bad.next == bad.end)
            break;
        const bool starts_word = is_at_word_start(&good) && is_at_word_start(&bad);
        if (starts_word && skip_hosts(runs, &good, &bad)) {
            names_hosts = true;
        } else if (!starts_word || !take_numbers(&contrast, &good, &bad, times)) {
            if (*good.next != *bad.next)
                break;
            good.next++;
            bad.next++;
        }
    }
    const bool only_spacing_differs = !contrast.differing && !names_hosts;
    if (good.next < good.end || bad.next < bad.end || only_spacing_differs)
        contrast_add_other(&contrast);
    return contrast;
}

Contrast contrast_texts(const RunPair *runs, const Act *good, const Act *bad)
{
    return contrast_strings(runs, (TraceText[RUNS]){{good->text, good->bytes}, {bad->text, bad->bytes}},
                            (SimTime[RUNS]){good->time, bad->time});
}
