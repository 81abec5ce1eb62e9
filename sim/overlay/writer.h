/* Who writes to the private place. Each library that has the replacements defines this. */
#pragma once

/* The calling rank, or -1. */
int overlay_writer(void);
