/* The actions that decide where the cursor stops: breakpoints and the filter. */
#pragma once

#include "ui/tui/actions.h"

void set_breakpoint(Order order);
void list_breakpoints(Order order);
void set_filter(Order order);
