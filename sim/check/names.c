#include "sim/check/names.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

char *demangle(const char *symbol, char *buffer, size_t *length, int *status) __asm__("__cxa_demangle");

/* The length of the identifier at `text`, or of the operator's name, such as "operator<<"; else 0. */
static size_t word_length(const char *text)
{
    size_t length = strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
    if (length != strlen("operator") || !g_str_has_prefix(text, "operator"))
        return length;
    if (g_str_has_prefix(text + length, "()") || g_str_has_prefix(text + length, "[]"))
        return length + 2;
    length += strspn(text + length, "<>=-");
    return length + (text[length] == ' ');
}

/* Where the character, the word or the bracketed group at `text` ends. */
static const char *end_of_token(const char *text)
{
    int depth = 0;
    do {
        depth += (strchr("(<[{", *text) != NULL) - (strchr(")>]}", *text) != NULL);
        text += MAX(word_length(text), 1);
    } while (depth > 0 && *text);
    return text;
}

/* Drops the parameters with their qualifiers, and the result type that a template's name starts with. */
static const char *without_signature(const char *demangled)
{
    g_autoptr(GString) name = g_string_new(NULL);
    for (const char *token = demangled, *end; *token; token = end) {
        end = end_of_token(token);
        if (*token == ' ')
            g_string_truncate(name, 0);
        else if (*token == '(' && !g_str_has_prefix(token, "(anonymous"))
            end += g_regex_match_simple("^ (const|volatile|&)", end, 0, 0) ? strcspn(end, ":") : 0;
        else
            g_string_append_len(name, token, end - token);
    }
    return g_intern_string(name->str);
}

const char *name_of_function(const char *name)
{
    /* gfortran's for a main program that has no name; and stock smpif90's for any. */
    static const char *const MAIN_PROGRAMS[] = {"MAIN__", "user_main", "user_main_", NULL};
    return g_intern_string(name && g_strv_contains(MAIN_PROGRAMS, name) ? "the main program" : name);
}

const char *name_of_symbol(const char *symbol)
{
    /* The optimiser names its copies of a function "f.isra.0" and the like. */
    g_autofree char *plain = g_strndup(symbol, strcspn(symbol, "."));
    g_autofree char *demangled = g_str_has_prefix(plain, "_Z") ? demangle(plain, NULL, NULL, NULL) : NULL;
    if (demangled)
        return without_signature(demangled);
    if (g_str_has_prefix(plain, "__") && strstr(plain + 2, "_MOD_")) {
        g_autoptr(GString) name = g_string_new(plain + 2);
        g_string_replace(name, "_MOD_", "::", 1);
        return g_intern_string(name->str);
    }
    return name_of_function(plain);
}

bool name_is_standard(const char *name)
{
    return g_str_has_prefix(name, "std::") || g_str_has_prefix(name, "__gnu_cxx::");
}
