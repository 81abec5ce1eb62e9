/* Hashes of what calls send: XXH3-64 of the packed bytes, as in a trace. */
#pragma once

#include "recorder/objects.h"

/* Only between these is anything hashed, and are the program's buffers read. */
void payloads_enable(void);
void payloads_disable(void);

/* Writes the RECORD_PAYLOADS of a call that has just been entered, if it has any. */
void payloads_write(const Call *call);

/* What a persistent request, which the call has just made, sends at each start. */
Payload payload_to_keep(const Call *call);
