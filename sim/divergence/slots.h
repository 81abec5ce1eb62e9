/* A line of text as a shape, and the slots that fill it: numbers, names of days and months, units and hosts.
 *
 * Spacing is part of neither, since it follows the width of numbers. */
#pragma once

#include "sim/divergence/product.h"

typedef struct Hosts Hosts;

/* From a PRODUCT_HOSTS, which must outlive it. */
Hosts *hosts_new(const Product *names);
void hosts_free(Hosts *hosts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hosts, hosts_free)

typedef enum { SLOT_WHOLE, SLOT_REAL, SLOT_WORD, SLOT_HOST } SlotKind;

typedef struct {
    const char *start;
    size_t length;
    SlotKind kind;
    int host; /* the lowest rank on it */
    bool is_masked;
} Slot;

/* Whether the text starts with the name of a host. `hosts` may be NULL. */
bool slot_read_host(const Hosts *hosts, const char *start, const char *end, Slot *slot);

/* Appends the line's slots, and returns a hash of its shape; 0 for a blank line. */
uint64_t slots_read(const Hosts *hosts, const char *start, const char *end, GArray *slots);

/* Of a number. */
double slot_value(const Slot *slot);

/* The same for all hosts. */
uint64_t slot_hash(const Slot *slot);
