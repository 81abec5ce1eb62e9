/* Random numbers and hashes that are the same on every platform and under every MPI. */
#ifndef PROPERTY_RANDOM_H
#define PROPERTY_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))
#define PICK(random, array) ((array)[random_below(random, LENGTH(array))])

/* Draw at most once in an expression: C leaves the order of evaluation to the compiler. */
typedef struct {
    uint64_t state;
} Random;

uint64_t hash_combine(uint64_t hash, uint64_t value);
uint64_t hash_bytes(uint64_t hash, const unsigned char *bytes, size_t size);

/* An independent stream for each key. The parent does not advance. */
Random random_branch(const Random *parent, uint64_t key);

uint64_t random_next(Random *random);
int random_below(Random *random, int limit);
int random_between(Random *random, int low, int high);
bool random_one_in(Random *random, int odds);
int random_divisor(Random *random, int number, int at_most);
void random_permutation(Random *random, int *order, int count);
void random_fill(Random *random, unsigned char *bytes, size_t size);

#endif
