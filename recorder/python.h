/* The lines of a Python program, which say more than its interpreter's frames do. Each of its functions is a
 * module in the log, and a line is an offset in that. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Stores the calling thread's frames as a site's items, and returns how many items. It takes Python's lock,
 * so the writer's must not be held. */
size_t python_frames(int64_t *items, size_t room);
