/* The wait-for graph, as the findings view shows it. */
#pragma once

#include "ui/tui/view.h"

/* A cycle first, and then the other ranks, folded by their calls. */
void draw_wait_graph(Pane *pane);
