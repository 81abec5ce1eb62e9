#include "ui/tui/help.h"

#include "ui/tui/actions.h"

enum { KEYS_WIDTH = 12, COLUMN_WIDTH = 39, COMMAND_WIDTH = 16 };

static void draw_heading(Pane *pane, const char *heading)
{
    pane_skip(pane, pane->rows > 0);
    Pen pen = pane_row(pane, 0);
    pen_print(&pen, STYLE_HEADING, " %s", heading);
}

static void draw_entry(Pen *pen, int column, const char *keys, const char *help)
{
    pen_tab(pen, column + 1);
    pen_print(pen, STYLE_KEY, "%s", keys);
    pen_tab(pen, column + KEYS_WIDTH);
    pen_print(pen, STYLE_PLAIN, "%s", help);
}

/* A new string. An action without a key shows its command. */
static char *keys_of(const Action *action, int choice)
{
    if (!action->keys[0][choice])
        return choice ? g_strdup("") : g_strconcat(":", action->name, NULL);
    g_autofree char *forwards = key_label(action->keys[0][choice]);
    g_autofree char *backwards = action->keys[1][choice] ? key_label(action->keys[1][choice]) : NULL;
    return g_strjoin(" ", forwards, backwards, NULL);
}

static void draw_keys(Pane *pane)
{
    int count = 0;
    while (ACTIONS[count].name)
        count++;
    const int columns = MAX(pane->rect.width / COLUMN_WIDTH, 1), rows = (count + columns - 1) / columns;
    for (int row = 0; row < rows; row++) {
        Pen pen = pane_row(pane, 0);
        for (int i = row; i < count; i += rows) {
            g_autofree char *keys = keys_of(&ACTIONS[i], 0);
            draw_entry(&pen, i / rows * COLUMN_WIDTH, keys, ACTIONS[i].help);
        }
    }
}

static void draw_views(Pane *pane)
{
    for (ViewId view = 0; view < VIEW_COUNT; view++) {
        Pen pen = pane_row(pane, 0);
        draw_entry(&pen, 0, (char[]){(char)('1' + view), '\0'}, VIEWS[view]->name);
        for (const ViewAction *action = VIEWS[view]->actions; action && action->key; action++) {
            g_autofree char *key = key_label(action->key), *indented = g_strconcat("  ", key, NULL);
            pen = pane_row(pane, 0);
            draw_entry(&pen, 0, indented, "  ");
            pen_print(&pen, STYLE_PLAIN, "%s (:%s)", action->help, action->name);
        }
    }
}

static void draw_legend(Pane *pane)
{
    static const char *const LEGEND[][2] = {
        {"├──▶●", "a receive takes an eager message: its send's #, its size"},
        {"╞══▶●", "a receive takes a rendezvous message"},
        {"◆  ✗", "a wildcard's match; a finding, or a rank that is stuck"},
        {"├╌╌▶○", "a packet arrives: eager, or request, clear and data"},
        {"├──▶■", "a one-sided operation takes effect at its target"},
        {"┃", "the selected message, from its send to its match"},
        {"│  ┆", "a rank waits in its call; it does not"},
        {"Send→3 t7", "to rank 3 with tag 7; \":61\" after it is the line in main"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LEGEND); i++) {
        Pen pen = pane_row(pane, 0);
        draw_entry(&pen, 0, LEGEND[i][0], LEGEND[i][1]);
    }
}

static void draw_commands(Pane *pane)
{
    for (const Action *action = ACTIONS; action->name; action++) {
        g_autofree char *keys = keys_of(action, 0), *others = keys_of(action, 1);
        Pen pen = pane_row(pane, 0);
        pen_print(&pen, STYLE_KEY, " :%s", action->name);
        pen_tab(&pen, COMMAND_WIDTH);
        if (action->argument)
            pen_print(&pen, STYLE_FAINT, "%s", action->argument);
        else
            pen_print(&pen, STYLE_PLAIN, "%s%s%s", keys, *others ? ", or " : "", others);
    }
}

static void draw(Pane *pane)
{
    draw_keys(pane);
    draw_heading(pane, "Views, and their own keys");
    draw_views(pane);
    draw_heading(pane, "The timeline");
    draw_legend(pane);
    draw_heading(pane, "Commands; a minus, as in :-match, goes backwards");
    draw_commands(pane);
}

static void scroll(Pane *pane, int rows)
{
    pane->top += rows;
}

const View HELP_VIEW = {"help", draw, .scroll = scroll};
