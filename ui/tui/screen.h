/* Composes the screen from the bars and the views, for whatever size there is. */
#pragma once

#include "ui/tui/debugger.h"

void screen_draw(Debugger *debugger);
