#include "ui/tui/view.h"

Pane pane_of(const View *view, Focus *focus, void *state)
{
    return (Pane){.view = view, .focus = focus, .state = state, .selected = -1, .drawn_event = -1};
}

Pen pane_row(Pane *pane, int64_t event)
{
    const int row = pane->rows++;
    Pen pen = rect_pen(pane->rect, -pane->left, row - pane->top);
    pen.origin = pen.x;
    rect_link(pen.row, event);
    if (row == pane->selected) {
        rect_highlight(pen.row);
        pane->selected_event = event;
    }
    return pen;
}

int pane_skip_hidden(Pane *pane, int count)
{
    const int hidden = CLAMP(pane->top - pane->rows, 0, count);
    pane_skip(pane, hidden);
    return hidden;
}

bool pane_is_full(const Pane *pane)
{
    return pane->rows >= pane->top + pane->rect.height;
}

void pane_skip(Pane *pane, int count)
{
    pane->rows += count;
}

void pane_anchor(Pane *pane)
{
    pane->anchor = pane->rows;
}

static void draw_once(Pane *pane, Rect rect)
{
    rect_fill(rect, STYLE_PLAIN, ' ');
    rect_link(rect, 0);
    pane->rect = rect;
    pane->rows = pane->anchor = 0;
    pane->selected_event = 0;
    pane->view->draw(pane);
}

static int top_that_shows(const Pane *pane, int row)
{
    const int height = pane->rect.height;
    const bool is_in_sight = row >= pane->top && row < pane->top + height;
    return is_in_sight ? pane->top : row - height / 3;
}

/* Only a draw tells how long the view is and where its anchor lies, so it may take a second one. */
void pane_draw(Pane *pane, Rect rect)
{
    const bool has_moved = pane->drawn_event != pane->focus->event || pane->drawn_rank != pane->focus->rank;
    pane->drawn_event = pane->focus->event;
    pane->drawn_rank = pane->focus->rank;
    if (has_moved)
        pane->selected = -1;
    draw_once(pane, rect);

    const int wanted = has_moved ? top_that_shows(pane, pane->anchor) : pane->top;
    const int top = MAX(MIN(wanted, pane->rows - pane->rect.height), 0);
    if (top != pane->top) {
        pane->top = top;
        draw_once(pane, rect);
    }
}

void pane_scroll(Pane *pane, int rows)
{
    if (pane->view->scroll) {
        pane->view->scroll(pane, rows);
        return;
    }
    const int from = pane->selected < 0 ? MAX(pane->anchor, pane->top) : pane->selected;
    pane->selected = MAX(MIN(from + rows, pane->rows - 1), 0);
    pane->top = MIN(MAX(pane->top, pane->selected - pane->rect.height + 1), pane->selected);
}
