/* Each rank has its own working directory and file mode mask. */
#pragma once

void directory_enter(void);
