/* Files for tests to read, in a working folder that lasts as long as the group of tests. */
#pragma once

#include <sys/types.h>

int scratch_enter(void **state);
int scratch_leave(void **state);

/* Returns `name`. A negative `length` stands for the whole string. */
char *scratch_write(char *name, const char *bytes, ssize_t length);
