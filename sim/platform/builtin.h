/* The platforms that need no file. A source reads NAME[:SPEED][:HOSTS], as in "fat-tree:hdr:256". */
#pragma once

#include "sim/platform/fabric.h"

typedef struct {
    const char *name, *summary;
    int usual_hosts, most_hosts;
    int growth; /* unless a size is given, the hosts are a multiple of this */
    void (*build)(Platform *platform, const Speed *speed, int hosts);
} Builtin;

/* Ends with an empty row. The first is the default. */
extern const Builtin BUILTINS[];

/* The one that a source starts with, or NULL. */
const Builtin *builtin_find(const char *source);

bool builtin_build(Platform *platform, const char *source, int hosts_needed, GError **error);
