/* What the files of this folder share. */
#pragma once

#include <simgrid/forward.h>

sg_host_t host_of_rank(int rank);
