/* libc's random numbers, with a state for each rank. The sequences are glibc's own. */
#include "sim/base/export.h"
#include "sim/rank/context.h"
#include "sim/run/run.h"

#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

typedef struct {
    struct random_data random;
    char *random_table;        /* the one in use: ours, or one from initstate() */
    int32_t default_table[32]; /* the size of glibc's */
    struct drand48_data rand48;
} Generators;

/* They are too large to be copied at each switch. */
static Generators *generators(void)
{
    PER_RANK static Generators *own;
    if (!own) {
        own = g_new0(Generators, 1);
        own->random_table = (char *)own->default_table;
        initstate_r(1, own->random_table, sizeof own->default_table, &own->random);
    }
    return own;
}

EXPORT long random(void)
{
    int32_t value;
    random_r(&generators()->random, &value);
    return value;
}

EXPORT int rand(void)
{
    return (int)random();
}

EXPORT void srandom(unsigned seed)
{
    srandom_r(seed, &generators()->random);
}
EXPORT_ALIAS(srand, srandom);

/* Returns the table that was in use, or NULL if the change failed. */
static char *switch_table(char *table, int outcome)
{
    char *previous = generators()->random_table;
    if (outcome != 0)
        return NULL;
    generators()->random_table = table;
    return previous;
}

EXPORT char *initstate(unsigned seed, char *table, size_t size)
{
    return switch_table(table, initstate_r(seed, table, size, &generators()->random));
}

EXPORT char *setstate(char *table)
{
    return switch_table(table, setstate_r(table, &generators()->random));
}

EXPORT void srand48(long seed)
{
    srand48_r(seed, &generators()->rand48);
}

EXPORT unsigned short *seed48(unsigned short seed[3])
{
    seed48_r(seed, &generators()->rand48);
    return generators()->rand48.__old_x;
}

EXPORT void lcong48(unsigned short parameters[7])
{
    lcong48_r(parameters, &generators()->rand48);
}

#define DEFINE_RAND48(Value, name)               \
    EXPORT Value name(void)                      \
    {                                            \
        Value value;                             \
        name##_r(&generators()->rand48, &value); \
        return value;                            \
    }
DEFINE_RAND48(double, drand48)
DEFINE_RAND48(long, lrand48)
DEFINE_RAND48(long, mrand48)

/* What should be unpredictable differs from rank to rank, but not from run to run. Fortran's RANDOM_NUMBER
 * and C++'s random_device take their seeds here. */

static uint32_t next_entropy(void)
{
    PER_RANK static GRand *entropy;
    if (!entropy)
        entropy = g_rand_new_with_seed((uint32_t)run_running_rank());
    return g_rand_int(entropy);
}

EXPORT ssize_t getrandom(void *bytes, size_t size, G_GNUC_UNUSED unsigned flags)
{
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)bytes)[i] = (unsigned char)next_entropy();
    return (ssize_t)size;
}

EXPORT int getentropy(void *bytes, size_t size)
{
    return getrandom(bytes, size, 0) < 0 ? -1 : 0;
}

EXPORT unsigned read_random_device(void *device) __asm__("_ZNSt13random_device9_M_getvalEv");
EXPORT unsigned read_random_device(G_GNUC_UNUSED void *device)
{
    return next_entropy();
}
