/* Every key and command, from the tables that define them. */
#pragma once

#include "ui/tui/view.h"

extern const View HELP_VIEW;
