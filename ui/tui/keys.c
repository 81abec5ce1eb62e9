#include "ui/tui/keys.h"

#include <string.h>

static const struct {
    int key;
    const char *name;
} NAMES[] = {
    {PRESS_TAB, "Tab"},      {PRESS_BACK_TAB, "S-Tab"},      {PRESS_ENTER, "Enter"},
    {PRESS_ESCAPE, "Esc"},   {PRESS_BACKSPACE, "Backspace"}, {PRESS_UP, "Up"},
    {PRESS_DOWN, "Down"},    {PRESS_LEFT, "Left"},           {PRESS_RIGHT, "Right"},
    {PRESS_PAGE_UP, "PgUp"}, {PRESS_PAGE_DOWN, "PgDn"},      {PRESS_HOME, "Home"},
    {PRESS_END, "End"},      {PRESS_WHEEL_UP, "WheelUp"},    {PRESS_WHEEL_DOWN, "WheelDown"},
    {' ', "Space"},
};

char *key_label(int key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        if (NAMES[i].key == key)
            return g_strdup(NAMES[i].name);
    return key < ' ' ? g_strdup_printf("C-%c", key + 'a' - 1) : g_strdup_printf("%c", key);
}

static bool parse_click(const char *position, Press *press)
{
    g_auto(GStrv) numbers = g_strsplit(position, ",", 2);
    gint64 x, y;
    if (g_strv_length(numbers) != 2 || !g_ascii_string_to_signed(numbers[0], 10, 0, G_MAXINT16, &x, NULL) ||
        !g_ascii_string_to_signed(numbers[1], 10, 0, G_MAXINT16, &y, NULL))
        return false;
    *press = (Press){PRESS_CLICK, (int)x, (int)y};
    return true;
}

static bool parse_name(const char *name, Press *press)
{
    if (g_str_has_prefix(name, "Click "))
        return parse_click(name + strlen("Click "), press);
    if (strcmp(name, "lt") == 0)
        press->key = '<';
    if (g_str_has_prefix(name, "C-") && g_ascii_isalpha(name[2]) && !name[3])
        press->key = CONTROL(name[2]);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        if (g_ascii_strcasecmp(NAMES[i].name, name) == 0)
            press->key = NAMES[i].key;
    return press->key;
}

GArray *keys_parse(const char *script, GError **error)
{
    g_autoptr(GArray) presses = g_array_new(FALSE, FALSE, sizeof(Press));
    g_autofree char *valid = g_utf8_make_valid(script, -1);
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        Press press = {0};
        const char *end = *next == '<' && g_ascii_isalpha(next[1]) ? strchr(next, '>') : NULL;
        g_autofree char *name = end ? g_strndup(next + 1, end - next - 1) : NULL;
        if (!name) {
            press.key = (int)g_utf8_get_char(next);
        } else if (parse_name(name, &press)) {
            next = end;
        } else {
            fail(error, STATUS_BAD_INPUT, "<%s> is not a key such as <Enter>, <Down>, <C-d> or <Click 10,4>",
                 name);
            return NULL;
        }
        g_array_append_val(presses, press);
    }
    return g_steal_pointer(&presses);
}
