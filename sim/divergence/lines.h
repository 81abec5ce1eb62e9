/* A text, or a list of files' names, as the lines that count: with their masks applied, and without those
 * that are blank or come and go with the clock. */
#pragma once

#include "sim/divergence/masks.h"
#include "sim/divergence/slots.h"

typedef struct {
    const char *start; /* as it was written */
    size_t length;
    size_t number;    /* from 1 */
    uint64_t shape;   /* within this subject */
    unsigned ordinal; /* among the lines of its shape */
    unsigned first_slot, slot_count;
} Line;

typedef struct {
    const Masks *masks;
    const Hosts *hosts;
    uint64_t subject; /* whose masks apply */
    bool is_unordered;

    GArray *lines, *slots;
    GHashTable *counts; /* by shape */
    GPtrArray *blanked;
} Lines;

Lines lines_start(const Masks *masks, const Hosts *hosts, uint64_t subject, bool is_unordered);
void lines_clear(Lines *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lines, lines_clear)

/* The text must outlive the lines. */
void lines_add(Lines *lines, const char *start, size_t length, size_t number);
void lines_add_text(Lines *lines, const char *text, size_t size);

static inline const Line *line_at(const Lines *lines, unsigned index)
{
    return index < lines->lines->len ? &g_array_index(lines->lines, Line, index) : NULL;
}

static inline const Slot *line_slot(const Lines *lines, const Line *line, unsigned index)
{
    return &g_array_index(lines->slots, Slot, line->first_slot + index);
}

/* An order of lines by their shapes and unmasked slots; 0 if those are equal. */
int lines_order(const Lines *one, const Line *left, const Lines *other, const Line *right);
void lines_sort(Lines *lines);

Likeness lines_likeness(const Lines *one, const Line *left, const Lines *other, const Line *right);

/* Masks what differs between two runs of one schedule. */
void lines_learn(Masks *masks, const Lines *one, const Lines *other);
