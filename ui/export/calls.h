/* What is known of a call by the name that a trace gives it. */
#pragma once

#include "sim/event/event.h"

/* NULL for a call that this release does not know. */
const CallTraits *call_traits_named(const char *name);
