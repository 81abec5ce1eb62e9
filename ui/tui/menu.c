#include "ui/tui/menu.h"

typedef struct {
    char *label;
    MenuChoice choose;
    int index;
} MenuItem;

static void clear_item(void *item)
{
    g_free(((MenuItem *)item)->label);
}

void menu_open(Menu *menu, const char *format, ...)
{
    menu_close(menu);
    va_list arguments;
    va_start(arguments, format);
    *menu =
        (Menu){g_strdup_vprintf(format, arguments), g_array_new(FALSE, FALSE, sizeof(MenuItem)), .top = 0};
    va_end(arguments);
    g_array_set_clear_func(menu->items, clear_item);
}

void menu_add(Menu *menu, MenuChoice choose, int index, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const MenuItem item = {g_strdup_vprintf(format, arguments), choose, index};
    va_end(arguments);
    g_array_append_val(menu->items, item);
}

void menu_close(Menu *menu)
{
    g_clear_pointer(&menu->title, g_free);
    g_clear_pointer(&menu->items, g_array_unref);
}

static void pick(Menu *menu, int position, Debugger *debugger)
{
    if (position >= (int)menu->items->len)
        return;
    const MenuItem item = g_array_index(menu->items, MenuItem, position);
    menu_close(menu);
    item.choose(debugger, item.index);
}

void menu_press(Menu *menu, Press press, Debugger *debugger)
{
    const int key = press.key, count = (int)menu->items->len;
    if (key == 'j' || key == PRESS_DOWN || key == PRESS_WHEEL_DOWN || key == PRESS_TAB)
        menu->selected = (menu->selected + 1) % count;
    else if (key == 'k' || key == PRESS_UP || key == PRESS_WHEEL_UP || key == PRESS_BACK_TAB)
        menu->selected = (menu->selected + count - 1) % count;
    else if (key == PRESS_ENTER)
        pick(menu, menu->selected, debugger);
    else if (key >= '1' && key <= '9')
        pick(menu, key - '1', debugger);
    else if (key == PRESS_CLICK && rect_holds(menu->list, press.x, press.y))
        pick(menu, menu->top + press.y - menu->list.y, debugger);
    else if (key == PRESS_ESCAPE || key == 'q' || key == CONTROL('c') || key == PRESS_CLICK)
        menu_close(menu);
}

/* Returns the inside. */
static Rect draw_box(Rect box, const char *title)
{
    static const gunichar CORNERS[] = U"╭╮╰╯";
    const Rect inside = rect_part(box, 1, 1, box.width - 2, box.height - 2);
    rect_fill(box, STYLE_KEY, U'─');
    rect_fill(rect_part(box, 0, 1, box.width, inside.height), STYLE_KEY, U'│');
    rect_fill(inside, STYLE_PLAIN, ' ');
    for (int i = 0; i < 4; i++)
        rect_fill(rect_part(box, i % 2 * (box.width - 1), i / 2 * (box.height - 1), 1, 1), STYLE_KEY,
                  CORNERS[i]);
    Pen pen = rect_pen(rect_part(box, 2, 0, box.width - 4, 1), 0, 0);
    pen_print(&pen, STYLE_STRONG, " %s ", title);
    return inside;
}

void menu_draw(Menu *menu, Rect screen)
{
    const int count = (int)menu->items->len;
    int width = text_columns(menu->title);
    for (int i = 0; i < count; i++)
        width = MAX(width, text_columns(g_array_index(menu->items, MenuItem, i).label));
    width = MIN(width + 8, screen.width);
    const int height = MIN(count + 2, screen.height);
    menu->list = draw_box(
        rect_part(screen, (screen.width - width) / 2, screen.height - height, width, height), menu->title);
    menu->top = MIN(MAX(menu->top, menu->selected - menu->list.height + 1), menu->selected);
    for (int i = menu->top; i < count; i++) {
        Pen pen = rect_pen(menu->list, 0, i - menu->top);
        pen_print(&pen, STYLE_KEY, "%s%c ", i == menu->selected ? "▸" : " ", i < 9 ? '1' + i : ' ');
        pen_print(&pen, STYLE_PLAIN, "%s", g_array_index(menu->items, MenuItem, i).label);
        if (i == menu->selected)
            rect_highlight(pen.row);
    }
}
