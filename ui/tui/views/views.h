/* The views beside the timeline. docs/views.md describes them. */
#pragma once

#include "ui/tui/view.h"

extern const View QUEUES_VIEW, BUFFERS_VIEW, COLLECTIVES_VIEW, TOPOLOGY_VIEW, SOURCE_VIEW, FINDINGS_VIEW,
    OUTPUT_VIEW, WINDOWS_VIEW;
