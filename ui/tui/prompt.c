#include "ui/tui/prompt.h"

#include "ui/tui/keys.h"

void prompt_init(Prompt *prompt)
{
    *prompt = (Prompt){.text = g_string_new(NULL), .history = g_ptr_array_new_with_free_func(g_free)};
}

void prompt_clear(Prompt *prompt)
{
    g_string_free(prompt->text, TRUE);
    g_ptr_array_unref(prompt->history);
}

static void set_text(Prompt *prompt, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    prompt->caret = g_string_assign(prompt->text, valid)->len;
}

void prompt_open(Prompt *prompt, char sign, const char *text)
{
    prompt->sign = sign;
    prompt->recalled = prompt->history->len;
    set_text(prompt, text);
}

static void recall(Prompt *prompt, int direction)
{
    for (unsigned i = prompt->recalled + direction; i < prompt->history->len; i += direction) {
        const char *line = prompt->history->pdata[i];
        if (*line == prompt->sign) {
            prompt->recalled = i;
            set_text(prompt, line + 1);
            return;
        }
    }
    if (direction > 0)
        prompt_open(prompt, prompt->sign, "");
}

static void erase(Prompt *prompt, size_t from, size_t to)
{
    g_string_erase(prompt->text, from, to - from);
    prompt->caret = from;
}

static size_t start_of_word(const Prompt *prompt)
{
    size_t start = prompt->caret;
    while (start && prompt->text->str[start - 1] == ' ')
        start--;
    while (start && prompt->text->str[start - 1] != ' ')
        start--;
    return start;
}

static void edit(Prompt *prompt, int key)
{
    const char *text = prompt->text->str, *caret = text + prompt->caret;
    const size_t before = prompt->caret ? g_utf8_prev_char(caret) - text : 0;
    const size_t after = (*caret ? g_utf8_next_char(caret) : caret) - text;
    if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        prompt->caret = key == PRESS_LEFT ? before : after;
    } else if (key == PRESS_HOME || key == CONTROL('a')) {
        prompt->caret = 0;
    } else if (key == PRESS_END || key == CONTROL('e')) {
        prompt->caret = prompt->text->len;
    } else if (key == PRESS_UP || key == PRESS_DOWN) {
        recall(prompt, key == PRESS_UP ? -1 : 1);
    } else if (key == PRESS_BACKSPACE) {
        erase(prompt, before, prompt->caret);
    } else if (key == CONTROL('w') || key == CONTROL('u')) {
        erase(prompt, key == CONTROL('w') ? start_of_word(prompt) : 0, prompt->caret);
    } else if (key < PRESS_UP && g_unichar_isprint(key)) {
        g_string_insert_unichar(prompt->text, prompt->caret, key);
        prompt->caret += g_unichar_to_utf8(key, NULL);
    }
}

char *prompt_press(Prompt *prompt, int key, char *(*complete)(const char *start))
{
    if (key == PRESS_ENTER) {
        if (prompt->text->len)
            g_ptr_array_add(prompt->history, g_strdup_printf("%c%s", prompt->sign, prompt->text->str));
        prompt->sign = 0;
        return g_strdup(prompt->text->str);
    }
    if (key == PRESS_ESCAPE || key == CONTROL('c') || (key == PRESS_BACKSPACE && !prompt->text->len)) {
        prompt->sign = 0;
    } else if (key == PRESS_TAB && prompt->sign == ':') {
        g_autofree char *completed = complete(prompt->text->str);
        set_text(prompt, completed);
    } else {
        edit(prompt, key);
    }
    return NULL;
}

void prompt_draw(const Prompt *prompt, Rect row, const char *hint)
{
    g_autofree char *head = g_strndup(prompt->text->str, prompt->caret);
    const int caret = 1 + text_columns(head), shift = MAX(caret + 2 - row.width, 0);
    Pen pen = rect_pen(row, -shift, 0);
    pen_print(&pen, STYLE_KEY, "%c", prompt->sign);
    pen_print(&pen, STYLE_PLAIN, "%s", prompt->text->str);
    if (hint)
        pen_print(&pen, STYLE_FAINT, "  %s", hint);
    rect_highlight(rect_part(row, caret - shift, 0, 1, 1));
}
