#include "ui/tui/view.h"

#include "ui/tui/views/timeline.h"
#include "ui/tui/views/views.h"

const View *const VIEWS[VIEW_COUNT] = {
    [VIEW_TIMELINE] = &TIMELINE_VIEW,       [VIEW_QUEUES] = &QUEUES_VIEW,     [VIEW_BUFFERS] = &BUFFERS_VIEW,
    [VIEW_COLLECTIVES] = &COLLECTIVES_VIEW, [VIEW_TOPOLOGY] = &TOPOLOGY_VIEW, [VIEW_SOURCE] = &SOURCE_VIEW,
    [VIEW_FINDINGS] = &FINDINGS_VIEW,       [VIEW_OUTPUT] = &OUTPUT_VIEW,     [VIEW_WINDOWS] = &WINDOWS_VIEW,
};
