/* For reading a report's JSON. A key that is missing gives NULL, false or 0. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

static inline const char *key_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static inline bool key_holds(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static inline json_int_t key_count(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}
