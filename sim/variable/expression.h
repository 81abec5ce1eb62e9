/* Evaluates the DWARF expressions that say where a variable is and how far an array goes. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { MOST_REGISTERS = 32 };

/* A function's frame, as it is while a call that it has made is under way. */
typedef struct {
    uintptr_t module; /* its load address */
    uintptr_t cfa;    /* the canonical frame address */
    uint32_t known;   /* a bit for each register that such a call preserves */
    uintptr_t registers[MOST_REGISTERS];
} FrameState;

typedef struct {
    bool is_known;
    bool is_value; /* the variable is in no memory, and `number` is what it holds */
    uintptr_t number;
} Evaluation;

/* `expression` has EXPRESSION_FORMAT. `object` is the address of the array, if it is one of its bounds. */
Evaluation expression_evaluate(GVariant *expression, const FrameState *frame, uintptr_t object);

/* Reads a word of up to eight bytes at any address, mapped or not. It costs a system call. */
bool peek(uintptr_t address, size_t size, uintptr_t *word);
