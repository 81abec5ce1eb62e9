/* Keys for thread-specific data. libc has 1,024, and each rank's libgfortran takes one; so the ranks share
 * keys, and the values are exchanged. */
#pragma once

void keys_leave(void);
void keys_enter(void);
