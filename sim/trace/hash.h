/* Hashes as a trace holds them: XXH3-64, in hex. Each function returns a new string. */
#pragma once

#include <stdint.h>

char *hash_format(uint64_t hash);

/* NULL unless it is a regular file that can be read. */
char *hash_file(const char *path);
