/* Processes that the program has started must not outlive its run. */
#pragma once

#include <glib.h>

/* Makes this process inherit them. Returns the children that it has already, such as a shell's `>(tee log)`.
 */
GHashTable *orphans_adopt(void);

/* Kills all children but those. */
void orphans_end(GHashTable *strangers);
