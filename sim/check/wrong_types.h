/* A datatype that is wrong for its variable is often wrong for the peer too. That is one fault. */
#pragma once

#include "sim/check/checker.h"

/* At the end: makes each such variable the cause in the finding about the two ends. */
void merge_wrong_types(Checker *checker);
