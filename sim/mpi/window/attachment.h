/* The memory that is attached to a dynamic window. Attachments never overlap. */
#pragma once

#include "sim/memory/footprint.h"
#include "sim/mpi/window/win.h"

/* The one that holds the first byte, if attachments hold them all; else NULL. */
Patch *attachment_holding(const Win *win, Footprint *footprint);
