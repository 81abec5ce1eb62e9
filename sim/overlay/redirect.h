/* The real path to hand to libc in place of the program's: that same one unless its writes are private, else
 * one within *entry, or NULL with errno set. `flags` are those of the *at() calls, or of open(). */
#pragma once

#include "sim/overlay/entry.h"

const char *overlay_to_read(FileEntry *entry, int folder, const char *path, int flags);
const char *overlay_to_change(FileEntry *entry, int folder, const char *path, int flags);
const char *overlay_to_create(FileEntry *entry, int folder, const char *path);
const char *overlay_to_open(FileEntry *entry, int folder, const char *path, int flags);

/* The flags that fopen() would open a file with. */
int overlay_flags_of_mode(const char *mode);

/* Exports a function under its large-file name too, whose types differ in name alone. */
#define EXPORT_AS(name, of) __asm__(".globl " #name "\n.set " #name ", " #of)
