#include "random.h"

/* For a given hash this is a bijection of the value, so one wrong byte always shows. */
uint64_t hash_combine(uint64_t hash, uint64_t value)
{
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = (hash + 1) * golden_ratio + value;
    for (int round = 0; round < 2; round++)
        mixed = (mixed ^ (mixed >> 31)) * golden_ratio;
    return mixed ^ (mixed >> 32);
}

uint64_t hash_bytes(uint64_t hash, const unsigned char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = hash_combine(hash, bytes[i]);
    return hash;
}

Random random_branch(const Random *parent, uint64_t key)
{
    return (Random){hash_combine(parent->state, key + 1)};
}

uint64_t random_next(Random *random)
{
    random->state = hash_combine(random->state, 0);
    return random->state;
}

int random_below(Random *random, int limit)
{
    return (int)(random_next(random) % (uint64_t)limit);
}

int random_between(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

bool random_one_in(Random *random, int odds)
{
    return random_below(random, odds) == 0;
}

int random_divisor(Random *random, int number, int at_most)
{
    int divisor = random_between(random, 1, at_most);
    while (number % divisor != 0)
        divisor--;
    return divisor;
}

void random_permutation(Random *random, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        int place = random_below(random, i + 1);
        order[i] = i;
        order[i] = order[place];
        order[place] = i;
    }
}

void random_fill(Random *random, unsigned char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (unsigned char)random_next(random);
}
