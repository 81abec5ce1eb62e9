/* The rows of values that the view of windows has for one rank's memory. */
#pragma once

#include "sim/trace/window_index.h"
#include "ui/tui/view.h"

typedef struct {
    bool is_hex;
    int most_rows;     /* around the marked bytes, or else from the start */
    int64_t low, high; /* the bytes to mark */
} ContentsStyle;

void draw_contents(Pane *pane, const WindowIndex *index, const WindowPart *part, ContentsStyle style);
