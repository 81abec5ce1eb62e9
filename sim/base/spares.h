/* Memory for what comes and goes with every message, and for what every message reads. A small block that is
 * given back is kept, and is the next of its size to be taken: that is still in the processor's cache, where
 * malloc() would hand out a cold one once a few ranks have requests pending. It is for one thread only. */
#pragma once

#include <stddef.h>

/* NULL if memory is short. */
void *spare_try_take(size_t size);

/* For sizes that the program does not choose. */
void *spare_take(size_t size);

/* `bytes` may be NULL. */
void spare_give_back(void *bytes);
