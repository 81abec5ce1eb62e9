/* The line at the bottom in which commands and searches are typed. */
#pragma once

#include "ui/tui/canvas.h"

typedef struct {
    char sign; /* ':' or '/'; 0 while it is closed */
    GString *text;
    size_t caret;       /* in bytes */
    GPtrArray *history; /* earlier lines, each after its sign */
    unsigned recalled;
} Prompt;

void prompt_init(Prompt *prompt);
void prompt_clear(Prompt *prompt);

void prompt_open(Prompt *prompt, char sign, const char *text);

/* Returns the line, as a new string, if the key enters it. `complete` gives a new string for Tab. */
char *prompt_press(Prompt *prompt, int key, char *(*complete)(const char *start));

/* `hint` shows faintly after the text, and may be NULL. */
void prompt_draw(const Prompt *prompt, Rect row, const char *hint);
