/* This process's log (sim/recording/format.h). Nothing here allocates, so a signal handler may write too.
 * When the log cannot grow, its header says so and all further records are dropped. */
#pragma once

#include "sim/recording/format.h"

#include <stdbool.h>

/* Never replaces a file. On failure errno says why. */
bool writer_open(const char *path);
bool writer_is_open(void);

/* Gives back the room that was set aside; more may still be written. */
void writer_trim(void);

/* Held around all else, and around the recorder's other state. A thread may take it twice. The second gives
 * up after a while, for one that must not hang. */
void writer_lock(void);
bool writer_try_lock(void);
void writer_unlock(void);

/* A record counts from its commit, which returns its offset; to begin another drops one that is unfinished.
 */
void writer_begin(RecordKind kind);
void writer_field(size_t items);
void writer_item(int64_t item);
void writer_items(const int64_t *items, size_t count); /* a whole field, as is the next */
void writer_text(const char *text);
size_t writer_commit(void);

#define WRITE_FIELD(...) \
    writer_items((int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

size_t writer_length(void);

/* Ends the poll whose records start at `offset` with a RECORD_MISS; or, if the same poll is among the misses
 * just before it, takes it back and counts it there. Returns whether it was taken back. */
bool writer_miss(size_t offset);

/* Whether a file of this size is allowed: the signal for a larger one would end the program. */
bool writer_may_fill(size_t size);
