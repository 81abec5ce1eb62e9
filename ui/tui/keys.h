/* Keys, by code and by name. A key that types a character has that character's code. */
#pragma once

#include "sim/base/status.h"

#define CONTROL(letter) ((letter)&0x1f)

enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 0x1b,
    PRESS_BACKSPACE = 0x7f,
    PRESS_UP = 0x110000, /* past Unicode */
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_BACK_TAB,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_CLICK,
};

typedef struct {
    int key;
    int x, y; /* of a click */
} Press;

/* A new string: "n", "Enter", "C-d". */
char *key_label(int key);

/* Reads "nn:goto 7<Enter><Click 10,4>" into a new array of Press. <lt> is the character "<". */
GArray *keys_parse(const char *script, GError **error);
