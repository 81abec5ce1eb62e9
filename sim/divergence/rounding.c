#include "sim/divergence/rounding.h"

#include "sim/compare/contrast.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { DIGITS_FOR_ROUNDING = 6 };

#define DOUBLE_NOISE 1e-9 /* a difference */
#define FLOAT_NOISE 1e-6  /* a magnitude */
#define USUAL_RANGE 1e30

bool rounding_explains(double difference, double magnitude, size_t width)
{
    return isfinite(difference) &&
           (fabs(difference) <= MAX(rounding_tolerance(width) * magnitude, DOUBLE_NOISE) ||
            (width == sizeof(float) && magnitude <= FLOAT_NOISE));
}

bool real_read(const char *bytes, size_t width, double *value)
{
    float narrow;
    memcpy(width == sizeof narrow ? (void *)&narrow : value, bytes, width);
    if (width == sizeof narrow)
        *value = narrow;
    return *value == 0 || (fabs(*value) > 1 / USUAL_RANGE && fabs(*value) < USUAL_RANGE);
}

static int significant_digits(const Slot *number)
{
    int digits = 0;
    for (size_t i = 0;
         i < number->length && (!i || g_ascii_isdigit(number->start[i]) || number->start[i] == '.'); i++)
        digits += g_ascii_isdigit(number->start[i]) && (digits || number->start[i] != '0');
    return digits;
}

/* What the last of its digits is worth. */
static double last_place(double value, int digits)
{
    return value == 0 ? 0 : pow(10, floor(log10(fabs(value))) - digits + 1);
}

static bool may_be_float(double value, int digits)
{
    return fabs(value) <= FLT_MAX && fabs((float)value - value) <= last_place(value, digits);
}

/* A sum of whole numbers is exact until it outgrows a float's digits. */
static bool is_count(double value)
{
    return value == floor(value) && fabs(value) < 2 / FLT_EPSILON;
}

bool rounding_explains_slots(const Slot *one, const Slot *other)
{
    if (one->kind > SLOT_REAL || other->kind > SLOT_REAL)
        return false;
    const double left = slot_value(one), right = slot_value(other), magnitude = fmax(fabs(left), fabs(right));
    if ((isnan(left) && isnan(right)) || (left == 0 && right == 0)) /* only the sign differs */
        return true;
    if ((one->kind == SLOT_WHOLE && other->kind == SLOT_WHOLE) || (is_count(left) && is_count(right)))
        return false;
    const int digits = MAX(significant_digits(one), significant_digits(other));
    const bool are_floats = may_be_float(left, digits) && may_be_float(right, digits);
    const bool tips_last_digit =
        digits >= DIGITS_FOR_ROUNDING && fabs(left - right) <= 1.5 * last_place(magnitude, digits);
    return tips_last_digit ||
           rounding_explains(left - right, magnitude, are_floats ? sizeof(float) : sizeof(double));
}
