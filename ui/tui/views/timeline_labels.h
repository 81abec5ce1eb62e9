/* The few words that the timeline has room for. */
#pragma once

#include "ui/tui/canvas.h"
#include "ui/tui/focus.h"

/* A new string for an event that is no arrow: "Isend→3 t7". It adds to the essentials what fits `width`. */
char *label_of(Focus *focus, int64_t event, int width);
Style label_style(const Focus *focus, int64_t event);

/* A new string for the shaft of an arrow: "8K", "clear"; with the number of its send if `width` is ample. */
char *label_of_arrow(const Focus *focus, const Brief *arrow, int width);
