/* Reads a call's arguments. They may be invalid: MPI is asked only about handles that are known to be good,
 * and an array is read only as far as MPI itself would. */
#pragma once

#include "recorder/calls.h"

#include <stddef.h>

/* The position of the first such parameter from `start` on, or -1. */
int argument_find(const Call *call, Meaning meaning, int start);

/* How many items an argument has: none if its pointer is null. */
size_t argument_length(const Call *call, int position);
int64_t argument_item(const Call *call, int position, size_t index); /* as MPICH has it */

/* Whether this rank sends or receives for all others, in a collective with a root. */
bool argument_is_root(const Call *call);

/* Whether every count would fit the call's ordinary twin. */
bool arguments_fit_int(const Call *call);

/* Adds a field for each to the record that is being written. */
void arguments_write(const Call *call);

/* Our values for MPICH's. */
int64_t our_constant(Meaning meaning, int64_t value);
int our_error_class(int code);
