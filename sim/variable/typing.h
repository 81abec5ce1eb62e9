/* Whether a buffer's variable has the types that its datatype says. Where the program may have meant it, or
 * the variable cannot be told, it has. */
#pragma once

#include "sim/mpi/arguments.h"
#include "sim/variable/storage.h"

typedef enum { TYPING_SOUND, TYPING_WRONG_SIGN, TYPING_WRONG } TypingVerdict;

typedef struct {
    TypingVerdict verdict;
    char *text; /* new, unless it is sound: "n is long int, but the datatype has MPI_INT there" */
} Typing;

/* `given` is the address that the program passed, in `storage`. */
Typing typing_of(Levels *levels, const Storage *storage, uintptr_t given, const Buffer *buffer);
