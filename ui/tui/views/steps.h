/* The steps of one rank in a collective, as the collectives view lists them. */
#pragma once

#include "ui/models/progress.h"
#include "ui/tui/view.h"

/* A row for each phase and for each of its steps. */
void draw_steps(Pane *pane, const Participant *participant);

/* Whom the phase that starts at `event` talks to: "←2→4"; "→*" for several; "·" for nobody. */
void pen_peers(Pen *pen, Style style, Trace *trace, EventNumber event);
