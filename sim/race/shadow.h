/* The past of each byte of window memory. All ranks are in one address space, so this serves windows that are
 * shared or that overlap too. It takes room only where the memory has been touched, and little where that was
 * in bulk. */
#pragma once

#include "sim/race/past.h"

void shadow_visit(Span span, TouchVisit *visit);
void shadow_forget(Span span);
