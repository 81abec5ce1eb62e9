/* The timeline: a lane for each rank, time running down, and an arrow where a receive takes a message. */
#pragma once

#include "ui/tui/view.h"

extern const View TIMELINE_VIEW;
