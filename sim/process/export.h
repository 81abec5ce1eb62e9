/* This folder makes each rank behave as a process of its own. libmpistep comes before libc and libsimgrid in
 * the program's search order, so what it exports replaces theirs, for the program alone. */
#pragma once

#include <dlfcn.h>

#define EXPORT __attribute__((visibility("default")))

/* Stock smpicc turns some of libc's names into smpi_ ones by macros. */
#if __has_attribute(copy) /* gcc wants an alias to have its target's attributes */
#define EXPORT_ALIAS(name, of) EXPORT extern __typeof__(of)(name) __attribute__((alias(#of), copy(of)))
#else
#define EXPORT_ALIAS(name, of) EXPORT extern __typeof__(of)(name) __attribute__((alias(#of)))
#endif

/* libc's own function, for a caller that is no rank. */
#define LIBC(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))
