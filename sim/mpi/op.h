/* Reduction operations, predefined and the program's own. */
#pragma once

#include "sim/mpi/arguments.h"

/* A reduction under way holds a reference, since the program may free the handle. */
Op *op_ref(Op *op);
void op_unref(Op *op);

OpInfo op_info(const Op *op);

/* Rejects the call unless a reduction may apply `op` to `type`. */
bool op_accepts(Call *call, const Op *op, const Datatype *type);

/* right = left op right, over `bytes` of packed elements at any alignment. It may run the program's code. */
void op_combine(const Op *op, Datatype *type, const void *left, void *right, int64_t bytes);
