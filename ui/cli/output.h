/* Passes the program's output on in whole lines, so that ranks' lines never mix, and makes events of it. */
#pragma once

#include "sim/event/channel.h"

typedef struct Output Output;

Output *output_new(const Channel *channel, Observer observer);
void output_free(Output *output);

/* Each line that is shown then starts with its rank, as in "[3] ". The events keep the program's own text. */
void output_tag_lines(Output *output);

/* Control characters are then spelt out, but for newlines and tabs. The events keep the program's own text.
 */
void output_make_printable(Output *output);

/* Nothing is shown then, but the events are made. */
void output_hide(Output *output);

/* Empties the pipes into memory, so that the simulator never blocks on them. */
void output_collect(Output *output);

/* Whether a pipe may still bring more, and how much has been collected but not passed on. */
bool output_is_open(const Output *output, int stream);
size_t output_held(const Output *output);

/* Whether a line could be shown on the terminal, and erased, without harm to the program's. */
bool output_leaves_terminal_free(const Output *output);

/* Passes on what has been collected, as this rank's. The events wait for `is_settled`, when the rank has
 * stopped printing: until then, which stream's line came first would depend on timing. */
void output_release(Output *output, int rank, SimTime now, bool is_settled);

/* Passes on the lines that were never finished. */
void output_finish(Output *output, SimTime now);

/* Before a run has begun, standard error holds SimGrid's complaints. A new string. */
char *output_take_errors(Output *output);

/* The errno of the first write that failed, or 0. */
int output_failure(const Output *output);
