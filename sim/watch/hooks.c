/* What GCC and Clang call in code compiled with -fsanitize=thread. ThreadSanitizer itself is not linked. */
#include "sim/base/export.h"
#include "sim/watch/access.h"

#define HOOK(Result, name, ...)               \
    EXPORT Result __tsan_##name(__VA_ARGS__); \
    EXPORT Result __tsan_##name(__VA_ARGS__)

/* ---- Loads and stores ---- */

#define ACCESS_HOOKS(prefix, size)                 \
    HOOK(void, prefix##read##size, void *address)  \
    {                                              \
        access_check(address, size, MANNER_LOAD);  \
    }                                              \
    HOOK(void, prefix##write##size, void *address) \
    {                                              \
        access_check(address, size, MANNER_STORE); \
    }

#define SIZED_HOOKS(size) ACCESS_HOOKS(, size) ACCESS_HOOKS(unaligned_, size)

SIZED_HOOKS(1)
SIZED_HOOKS(2)
SIZED_HOOKS(4)
SIZED_HOOKS(8)
SIZED_HOOKS(16)

HOOK(void, read_range, void *address, size_t size)
{
    access_check(address, size, MANNER_LOAD);
}

HOOK(void, write_range, void *address, size_t size)
{
    access_check(address, size, MANNER_STORE);
}

HOOK(void, vptr_read, void **address)
{
    access_check(address, sizeof *address, MANNER_LOAD);
}

HOOK(void, vptr_update, void **address, G_GNUC_UNUSED void *table)
{
    access_check(address, sizeof *address, MANNER_STORE);
}

/* Each module's constructor calls the first; Clang calls the others round its own helper code. */
HOOK(void, init, void)
{
}
HOOK(void, ignore_thread_begin, void)
{
}
HOOK(void, ignore_thread_end, void)
{
}

/* ---- Atomics: these hooks stand for the operations, and make each sequentially consistent ---- */

typedef uint8_t Word8;
typedef uint16_t Word16;
typedef uint32_t Word32;
typedef uint64_t Word64;
typedef unsigned __int128 Word128;

#define ORDER G_GNUC_UNUSED int order
#define ORDERS ORDER, G_GNUC_UNUSED int failure_order

/* Without libatomic there is no operation on 16 bytes. */
static bool exchange_if_128(volatile Word128 *object, Word128 *expected, Word128 desired)
{
    static GMutex lock;
    g_mutex_lock(&lock);
    const Word128 old = *object;
    const bool is_equal = old == *expected;
    if (is_equal)
        *object = desired;
    g_mutex_unlock(&lock);
    *expected = old;
    return is_equal;
}

static Word128 load_128(volatile Word128 *object)
{
    Word128 value = 0;
    exchange_if_128(object, &value, 0);
    return value;
}

#define LOAD(object) __atomic_load_n(object, __ATOMIC_SEQ_CST)
#define EXCHANGE_IF(object, expected, desired) \
    __atomic_compare_exchange_n(object, expected, desired, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)

#define UPDATE_HOOK(bits, name, load, exchange_if, result)                                        \
    HOOK(Word##bits, atomic##bits##_##name, volatile Word##bits *object, Word##bits value, ORDER) \
    {                                                                                             \
        access_check(object, sizeof *object, MANNER_ATOMIC_UPDATE);                               \
        Word##bits old = load(object);                                                            \
        while (!exchange_if(object, &old, (Word##bits)(result)))                                  \
            continue;                                                                             \
        return old;                                                                               \
    }

#define COMPARING_HOOK(bits, name, exchange_if)                                                             \
    HOOK(int, atomic##bits##_##name, volatile Word##bits *object, Word##bits *expected, Word##bits desired, \
         ORDERS)                                                                                            \
    {                                                                                                       \
        access_check(object, sizeof *object, MANNER_ATOMIC_UPDATE);                                         \
        return exchange_if(object, expected, desired);                                                      \
    }

#define ATOMIC_HOOKS(bits, load, exchange_if)                                                               \
    UPDATE_HOOK(bits, exchange, load, exchange_if, value)                                                   \
    UPDATE_HOOK(bits, fetch_add, load, exchange_if, old + value)                                            \
    UPDATE_HOOK(bits, fetch_sub, load, exchange_if, old - value)                                            \
    UPDATE_HOOK(bits, fetch_and, load, exchange_if, (old & value))                                          \
    UPDATE_HOOK(bits, fetch_or, load, exchange_if, old | value)                                             \
    UPDATE_HOOK(bits, fetch_xor, load, exchange_if, old ^ value)                                            \
    UPDATE_HOOK(bits, fetch_nand, load, exchange_if, ~(old & value))                                        \
    COMPARING_HOOK(bits, compare_exchange_strong, exchange_if)                                              \
    COMPARING_HOOK(bits, compare_exchange_weak, exchange_if)                                                \
    HOOK(Word##bits, atomic##bits##_compare_exchange_val, volatile Word##bits *object, Word##bits expected, \
         Word##bits desired, ORDERS)                                                                        \
    {                                                                                                       \
        __tsan_atomic##bits##_compare_exchange_strong(object, &expected, desired, order, failure_order);    \
        return expected;                                                                                    \
    }                                                                                                       \
    HOOK(Word##bits, atomic##bits##_load, volatile Word##bits *object, ORDER)                               \
    {                                                                                                       \
        access_check(object, sizeof *object, MANNER_ATOMIC_LOAD);                                           \
        return load(object);                                                                                \
    }                                                                                                       \
    HOOK(void, atomic##bits##_store, volatile Word##bits *object, Word##bits value, ORDER)                  \
    {                                                                                                       \
        __tsan_atomic##bits##_exchange(object, value, order);                                               \
    }

ATOMIC_HOOKS(8, LOAD, EXCHANGE_IF)
ATOMIC_HOOKS(16, LOAD, EXCHANGE_IF)
ATOMIC_HOOKS(32, LOAD, EXCHANGE_IF)
ATOMIC_HOOKS(64, LOAD, EXCHANGE_IF)
ATOMIC_HOOKS(128, load_128, exchange_if_128)

HOOK(void, atomic_thread_fence, ORDER)
{
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

HOOK(void, atomic_signal_fence, ORDER)
{
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
}
