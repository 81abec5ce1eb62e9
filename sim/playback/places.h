/* The stacks of a log as call sites of the run. Modules are known by build id, whatever their paths were. */
#pragma once

#include "sim/playback/part.h"

/* 0 for NULL. */
SiteId place_of(Part *part, const LogSite *site);
