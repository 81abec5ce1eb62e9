/* The lines around the views. Those that take a pointer cut what they need off the bottom of the rectangle.
 */
#pragma once

#include "ui/tui/debugger.h"

/* The run, and where the cursor is in it. */
void bars_draw_title(const Debugger *debugger, Rect row);
void bars_draw_tabs(Debugger *debugger, Rect row);
void bars_draw_side(const Debugger *debugger, RunIndex run, Rect row);

/* What happens at the cursor. */
void bars_draw_event(const Focus *focus, Rect row);

/* The finding or the difference with its cause, in at most `most` rows; or how the run stands. */
void bars_draw_verdict(const Debugger *debugger, Rect *rect, int most);

/* The prompt, a remark, or the main keys. */
void bars_draw_bottom(const Debugger *debugger, Rect *rect);
