#include "sim/rank/keys.h"

#include "sim/base/export.h"
#include "sim/rank/context.h"
#include "sim/rank/images.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_SHARED_KEYS = 4 };

typedef struct {
    pthread_key_t key;
    void (*destructor)(void *);
} SharedKey;

/* A rank's nth key is the nth of these, if it asks for the same destructor. */
static SharedKey shared[MOST_SHARED_KEYS];
static int shared_count;

PER_RANK static int own_count;
PER_RANK static void *values[MOST_SHARED_KEYS];

void keys_leave(void)
{
    for (int i = 0; i < own_count; i++)
        values[i] = pthread_getspecific(shared[i].key);
}

void keys_enter(void)
{
    for (int i = 0; i < own_count; i++)
        pthread_setspecific(shared[i].key, values[i]);
}

static bool can_share(const void *caller, void (*destructor)(void *))
{
    return own_count < MOST_SHARED_KEYS && images_hold(caller) && !images_hold((void *)destructor) &&
           (own_count == shared_count || shared[own_count].destructor == destructor) && context_is_rank();
}

EXPORT int pthread_key_create(pthread_key_t *key, void (*destructor)(void *))
{
    if (!can_share(__builtin_return_address(0), destructor))
        return LIBC(pthread_key_create)(key, destructor);
    if (own_count == shared_count) {
        const int error = LIBC(pthread_key_create)(key, destructor);
        if (error)
            return error;
        shared[shared_count++] = (SharedKey){*key, destructor};
    }
    *key = shared[own_count++].key;
    return pthread_setspecific(*key, NULL);
}

EXPORT int pthread_key_delete(pthread_key_t key)
{
    for (int i = 0; i < own_count; i++)
        if (shared[i].key == key)
            return 0;
    return LIBC(pthread_key_delete)(key);
}
