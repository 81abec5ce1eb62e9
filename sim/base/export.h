/* Replacing other libraries' functions. libmpistep comes before libc and libsimgrid in the search order of
 * the program and its libraries, so what it exports replaces theirs, for those alone. */
#pragma once

#include <dlfcn.h>

#define EXPORT __attribute__((visibility("default")))

/* Stock smpicc turns some of libc's names into smpi_ ones by macros. */
#if __has_attribute(copy) /* gcc wants an alias to have its target's attributes */
#define EXPORT_ALIAS(name, of) EXPORT extern __typeof__(of)(name) __attribute__((alias(#of), copy(of)))
#else
#define EXPORT_ALIAS(name, of) EXPORT extern __typeof__(of)(name) __attribute__((alias(#of)))
#endif

static inline void *find_replaced(void **cache, const char *name)
{
    return *cache ? *cache : (*cache = dlsym(RTLD_NEXT, name));
}

/* libc's own function. */
#define LIBC(function)                                                \
    __extension__({                                                   \
        static void *replaced;                                        \
        (__typeof__(&(function)))find_replaced(&replaced, #function); \
    })
