/* Reads and writes a real file through a view.
 *
 * Spans that lie close together share their system calls: the whole stretch is read, and for a write changed
 * and written back. That needs no lock, since only one rank runs at a time. */
#pragma once

#include "sim/io/view.h"

/* Both return how many bytes they have moved, or -1 with errno set. A read stops where the file ends. */
int64_t disk_read(int descriptor, ViewCursor cursor, void *data);
int64_t disk_write(int descriptor, ViewCursor cursor, const void *data);
