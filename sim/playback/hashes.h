/* A played message has no data, so its event gets the hash that was recorded. One inside a collective gets
 * that of its sender's contribution. */
#pragma once

#include "sim/playback/part.h"

/* Comes before each call of the running rank. */
void hashes_prepare(Part *part);

uint64_t hash_of_send(const TransferInfo *send);
