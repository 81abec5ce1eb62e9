/* Type signatures: the sequence of basic types in a message, without their places in memory.
 *
 * A signature is a tree of repetitions and is never expanded, so comparing a million-block type costs
 * no more than its description. Any count is safe: a negative one means none, and lengths stop at INT64_MAX.
 */
#pragma once

#include "generated/basic_types.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Signature Signature;

typedef struct {
    Signature *signature;
    int64_t count;
} Repetition;

/* Both return a new reference. */
Signature *signature_basic(BasicType type);
Signature *signature_sequence(const Repetition *parts, size_t count);

void signature_unref(Signature *signature);

int64_t signature_bytes(const Signature *signature);
int64_t signature_elements(const Signature *signature);

/* Both measure the start of an endless repetition, and return -1 where there is no answer: the bytes end
 * within an element, the signature is empty, or the result is too large. */
int64_t signature_elements_in(const Signature *signature, int64_t bytes);
int64_t signature_bytes_of(const Signature *signature, int64_t elements);

/* The same in external32. The second counts the whole elements, wherever the bytes end. */
int64_t signature_external_bytes_of(const Signature *signature, int64_t elements);
int64_t signature_elements_in_external(const Signature *signature, int64_t bytes);

/* Visits the first `elements` of an endless repetition, in runs of one type. An empty signature has none. */
typedef void ElementVisitor(BasicType type, int64_t count, void *state);
void signature_walk(const Signature *signature, int64_t elements, ElementVisitor *visit, void *state);

/* The type of one element, from 0, of an endless repetition. The signature must not be empty. */
BasicType signature_element(const Signature *signature, int64_t index);

/* It holds MPI_BYTE or MPI_PACKED, which may stand for data of any type. */
bool signature_is_untyped(const Signature *signature);

typedef struct {
    int64_t element; /* from 0 */
    BasicType left, right;
} SignatureDifference;

/* Finds the first element at which the two differ. False if one is a prefix of the other. */
bool signature_differ(Repetition left, Repetition right, SignatureDifference *difference);

/* "MPI_DOUBLE" */
const char *basic_type_name(BasicType type);
