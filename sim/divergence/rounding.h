/* Whether another order of additions could explain the difference between two numbers.
 *
 * The terms are unknown, so this is a judgement: the last digits may differ, and so may all of a number that
 * is as small as what cancellation leaves. */
#pragma once

#include "sim/divergence/slots.h"

bool rounding_explains_slots(const Slot *one, const Slot *other);

/* Reads a float or a double, by its width. Fails unless it is zero or of a size that programs compute with,
 * as integers and text seldom are. */
bool real_read(const char *bytes, size_t width, double *value);

/* For reals of that width, the larger of which has this magnitude. */
bool rounding_explains(double difference, double magnitude, size_t width);
