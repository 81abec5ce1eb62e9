/* All that the user can do, in one table, which gives the keys, the `:` commands and the help. */
#pragma once

#include "ui/tui/debugger.h"

typedef struct {
    Debugger *debugger;
    Tab *tab;
    Focus *focus;
    int direction;        /* 1 or -1 */
    const char *argument; /* "" if there is none */
} Order;

typedef struct {
    int keys[2][2];       /* forwards and backwards: a key, and another for the same; 0 for none */
    const char *name;     /* of its command; "-name" goes backwards */
    const char *argument; /* an example; or NULL if it takes none. Its key then opens the prompt */
    const char *help;
    void (*run)(Order order);
} Action;

extern const Action ACTIONS[]; /* ends with an empty row */

void actions_run_key(Debugger *debugger, int key);
void actions_run_named(Debugger *debugger, const char *name, const char *argument);
void actions_run_line(Debugger *debugger, const char *line);

/* For the prompt: a new string that takes a command's name as far as it is certain; and an example of the
 * argument that is due, or NULL. */
char *actions_complete(const char *start);
const char *actions_hint(const char *line);
