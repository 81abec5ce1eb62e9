/* A copy of a shared object, which the dynamic linker takes for a different one and so gives its own data.
 *
 * A copy is a file in memory with one more segment, which holds a new dynamic section: it needs other copies
 * in place of the libraries, and has no constructors or destructors, as those are for its rank to run. Once
 * it is loaded, its code and constants are exchanged for pages that all copies share. */
#pragma once

#include "sim/loader/elf_file.h"

typedef struct {
    int descriptor;
    char *name; /* for dlopen(); no other copy ever has the same */
} Copy;

/* Copies name each other, so all get their names before any is written. */
bool copy_create(Copy *copy, GError **error);

/* `needed` lists what is to be loaded with it, in the order of the search for symbols. `renamed` maps the
 * names of libraries, as the original has them, to those that they will be loaded by. */
bool copy_write(const Copy *copy, ElfFile *original, const GPtrArray *needed, GHashTable *renamed,
                GError **error);

/* After dlopen(), and before any of its code runs. */
bool copy_share_pages(const Copy *copy, ElfFile *original, const struct link_map *loaded, GError **error);
