/* The words of a race in window memory. */
#pragma once

#include "sim/race/touch.h"

/* The two touches race from this address on. `later` is the one that has come second in this run. */
void race_report(const Touch *earlier, Touch *later, uintptr_t address);
